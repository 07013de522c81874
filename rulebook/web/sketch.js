// Stands in for the Bokeh figure while a piece is dragged. For any change Bokeh paints its whole
// canvas, which is too much for a slow phone that is also showing answers. SVG paints what changed.

// For each source that is seen, from the bottom up.
const SHAPES = { ground_areas: "polygon", ground_lines: "polyline", piece_areas: "polygon", piece_lines: "polyline", labels: "text" };
const ANCHORS = { left: "start", center: "middle", right: "end" };
const SHEET = `<style>
  svg { display: block; width: 100%; height: 100%; font-family: Helvetica, Arial, sans-serif; stroke-linejoin: round; }
  polygon, polyline { vector-effect: non-scaling-stroke; }
  text { dominant-baseline: central; }
</style><svg preserveAspectRatio="none"></svg>`;

const addShape = (parent, kind) => parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", kind));

export class Sketch {
  #box = Object.assign(document.createElement("div"), { className: "rb-sketch", ariaHidden: "true" });
  #svg;
  #layers;
  #camera;
  #attributes = new WeakMap();

  constructor(overlay, camera) {
    // Out of reach of the page's styles, which would all be tried again on each mark that moves.
    const root = Object.assign(this.#box.attachShadow({ mode: "open" }), { innerHTML: SHEET });
    [this.#svg, this.#camera] = [root.lastChild, camera];
    this.#layers = new Map(Object.keys(SHAPES).map((source) => [source, addShape(this.#svg, "g")]));
    overlay.prepend(this.#box);
  }

  lookAt([west, south, east, north]) {
    this.#set(this.#svg, { viewBox: `${west} ${-north} ${east - west} ${north - south}` });
  }

  fill(source, columns) {
    const [layer, rows] = [this.#layers.get(source), columns.xs ?? columns.x];
    if (!layer) return;
    while (layer.children.length > rows.length) layer.lastChild.remove();
    for (const row of rows.keys()) {
      const mark = layer.children[row] ?? addShape(layer, SHAPES[source]);
      if (source === "labels") this.#write(mark, columns, row);
      else this.#trace(mark, columns, row);
    }
  }

  close() {
    this.#box.remove();
  }

  #trace(shape, { xs, ys, fill, line, width, dash }, row) {
    this.#set(shape, {
      points: xs[row].map((x, n) => `${x},${-ys[row][n]}`).join(" "),
      fill: fill[row],
      stroke: line[row],
      "stroke-width": width[row],
      "stroke-dasharray": dash[row] === "solid" ? "none" : dash[row],
    });
  }

  #write(label, { x, y, text, font, colour, align, style, angle }, row) {
    // A new node for each new text would cost more.
    const words = label.firstChild ?? label.appendChild(new Text());
    if (words.data !== text[row]) words.data = text[row];
    this.#set(label, {
      x: x[row],
      y: -y[row],
      transform: angle[row] ? `rotate(${(-angle[row] * 180) / Math.PI} ${x[row]} ${-y[row]})` : "",
      fill: colour[row],
      "font-size": (parseFloat(font[row]) * this.#camera.span) / this.#camera.size[0],
      "font-weight": style[row],
      "text-anchor": ANCHORS[align[row]],
    });
  }

  /** Setting an attribute has its mark painted again, even if it is the same. */
  #set(element, attributes) {
    const old = this.#attributes.get(element) ?? {};
    for (const [name, value] of Object.entries(attributes)) if (value !== old[name]) element.setAttribute(name, value);
    this.#attributes.set(element, attributes);
  }
}
