// One BokehJS figure, fitted for moving pictures. All that reaches into Bokeh's insides is here.

// Bokeh prepares these from every new row of data, though nothing here is selected or muted.
const SPARE_GLYPHS = ["selection_glyph", "nonselection_glyph", "muted_glyph", "decimated_glyph"];
const PREPARING = ["set_data", "set_visuals", "after_visuals", "map_data"];

const nothing = () => {};

export class Figure {
  #views;
  #view;
  #document;

  /** Shows the `blank` figure in `stage`. It paints only when told to, and calls `askToPaint` when it should be. */
  static async embed(blank, stage, askToPaint, signal) {
    const { Bokeh, visualViewport: viewport } = window;
    // Bokeh 3.9 never removes its viewport listener, which would keep every closed plot in memory.
    const embed = async () => {
      viewport.addEventListener = (type, listener) => EventTarget.prototype.addEventListener.call(viewport, type, listener, { signal });
      try {
        // Not `embed_item`, which fails if the reader has turned the page meanwhile.
        const models = Bokeh.require("document").Document.from_json(structuredClone(blank.doc));
        return new Figure(await Bokeh.embed.add_document_standalone(models, stage), askToPaint);
      } finally {
        delete viewport.addEventListener;
      }
    };
    // One at a time, so that each listener gets its own figure's signal.
    return (window.rulebookEmbedding = Promise.resolve(window.rulebookEmbedding).then(embed, embed));
  }

  constructor(views, askToPaint) {
    [this.#views, this.#view, this.#document] = [views, views.roots[0], views.roots[0].model.document];
    // Bokeh's own timer would paint a frame late, and often only every other frame.
    this.#view.throttled_paint = Object.assign(async () => askToPaint(), { stop: nothing });
    const { primary, overlays } = this.#view.canvas_view;
    // Bokeh's own is half a pixel out, and leaves a smear of old frames along two edges.
    primary.clear = () => primary.ctx.clearRect(-1, -1, primary.canvas.width + 2, primary.canvas.height + 2);
    // Nothing is drawn on the upper canvas, which would weigh as much as the lower.
    overlays.resize = nothing;
    overlays.canvas.width = overlays.canvas.height = 0;
    overlays.canvas.hidden = true;
    for (const renderer of this.#view.computed_renderer_views) {
      const spares = SPARE_GLYPHS.flatMap((name) => renderer[name] ?? []);
      for (const glyph of spares) for (const step of PREPARING) glyph[step] = nothing;
      // It would rewrite a stylesheet at every paint, to place an element that shows nothing.
      renderer.update_position = nothing;
      // Finding the rows that are out of view has every row prepared again.
      renderer._update_masked_indices = () => renderer.all_indices;
    }
  }

  lookAt([west, south, east, north]) {
    this.#view.model.x_range.setv({ start: west, end: east });
    this.#view.model.y_range.setv({ start: south, end: north });
  }

  /** Bokeh takes the columns in by promises, so they cannot be painted until the caller has returned. */
  fill(source, columns) {
    this.#document.get_model_by_name(source).data = columns;
  }

  paint() {
    this.#view.repaint();
  }

  wipe() {
    this.#view.canvas_view.primary.clear();
  }

  close() {
    const { canvas } = this.#view.canvas_view.primary;
    this.#views.clear();
    canvas.width = canvas.height = 0; // Or its pixels stay until the collector next runs.
    this.#document.clear();
    const { documents } = window.Bokeh;
    documents.splice(documents.indexOf(this.#document), 1);
  }
}
