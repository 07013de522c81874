// A drawing as a live Bokeh plot, in JupyterLab and on the site alike.

export class Plot {
  #box;
  #drawing;
  #document;
  #views;
  #shown = {};
  #closed = new AbortController();
  #resizing = new ResizeObserver(() => this.#draw());

  /** `onTap(x, y)` is given the drawing's own coordinates. It works on the still too. */
  constructor(box, drawing, onTap) {
    this.#box = box;
    this.show(drawing);
    // Bokeh's own tap tool drops a touch that wobbles or lingers.
    box.addEventListener("click", (event) => onTap(...this.#spot(event)), {
      signal: this.#closed.signal,
    });
  }

  async embed(Bokeh, figure) {
    const stage = this.#box.appendChild(document.createElement("div"));
    const views = await embedded(Bokeh, figure, stage, this.#closed.signal);
    this.#views = views;
    this.#document = views.roots[0].model.document;
    if (this.#closed.signal.aborted) return this.close();
    this.#draw();
    this.#resizing.observe(this.#box);
    this.#box.querySelector("img")?.remove();
    this.#box.dataset.plotted = "";
  }

  show(drawing) {
    const [west, south, east, north] = drawing.bounds;
    this.#drawing = drawing;
    this.#box.style.setProperty("--aspect", (east - west) / (north - south));
    this.#box.setAttribute("role", "img");
    this.#box.setAttribute("aria-label", drawing.alt);
    this.#draw();
  }

  close() {
    this.#closed.abort();
    this.#resizing.disconnect();
    if (!this.#document) return;
    const { primary, overlays } = this.#views.roots[0].canvas_view;
    this.#views.clear();
    // Or their pixels stay until the collector next runs.
    for (const { canvas } of [primary, overlays]) canvas.width = canvas.height = 0;
    this.#document.clear();
    const { documents } = window.Bokeh;
    documents.splice(documents.indexOf(this.#document), 1);
    this.#document = null;
  }

  #draw() {
    if (!this.#document) return;
    const { bounds, sources } = this.#drawing;
    const [west, south, east, north] = bounds;
    const [plot] = this.#document.roots();
    plot.x_range.setv({ start: west, end: east });
    plot.y_range.setv({ start: south, end: north });
    const scale = this.#box.clientWidth / (east - west);
    const font = sources.labels.size.map((size) => `${(size * scale).toFixed(1)}px`);
    for (const [name, data] of Object.entries({ ...sources, labels: { ...sources.labels, font } })) {
      const text = JSON.stringify(data);
      if (this.#shown[name] !== text) this.#document.get_model_by_name(name).data = data;
      this.#shown[name] = text;
    }
  }

  #spot({ clientX, clientY }) {
    const [west, south, east, north] = this.#drawing.bounds;
    const { left, top, width, height } = this.#box.getBoundingClientRect();
    const x = west + ((clientX - left) / width) * (east - west);
    const y = north - ((clientY - top) / height) * (north - south);
    return [x.toFixed(1), y.toFixed(1)];
  }
}

// Bokeh 3.9 never removes its viewport listener, which would keep every closed plot in memory.
// Plots are embedded one at a time, so that each listener gets its own plot's signal.
function embedded(Bokeh, figure, stage, signal) {
  const embed = async () => {
    const viewport = window.visualViewport;
    viewport.addEventListener = (type, listener) =>
      EventTarget.prototype.addEventListener.call(viewport, type, listener, { signal });
    try {
      return await Bokeh.embed.embed_item(structuredClone(figure), stage);
    } finally {
      delete viewport.addEventListener;
    }
  };
  return (window.rulebookEmbedding = Promise.resolve(window.rulebookEmbedding).then(embed, embed));
}
