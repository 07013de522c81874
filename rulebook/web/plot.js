// Drawings as live Bokeh plots, in JupyterLab, at club night and on the site alike.
import { Camera } from "./camera.js";
import { offerCrosshair } from "./crosshair.js";
import { Figure } from "./figure.js";
import { Grips } from "./grips.js";
import { addPart, mayMove } from "./overlay.js";
import { Playback } from "./playback.js";
import { Scene, between, eased } from "./scene.js";
import { Sketch } from "./sketch.js";

const GLIDE_MS = 260;
// In a wider box, as a game's on a laptop, words and tags grow no bigger.
const WIDEST_FOR_WORDS_PX = 520;

/** A demo's pictures, each in a box of its own inside `parent`. */
export class Plots {
  #parent;
  #send;
  #loadFigure;
  #plots = [];

  /**
   * `send(text)` is given each tap or drag, and resolves once the answer has been shown.
   * `loadFigure(box)` resolves to the blank figure, once BokehJS is there and the box needs it.
   */
  constructor(parent, send, loadFigure) {
    [this.#parent, this.#send, this.#loadFigure] = [parent, send, loadFigure];
  }

  get isDragging() {
    return this.#plots.some((plot) => plot.isDragging);
  }

  show(drawings, isTappable) {
    drawings.forEach((drawing, n) => {
      if (this.#plots[n]) return this.#plots[n].show(drawing, isTappable);
      const box = this.#parent.children[n] ?? addPart(this.#parent, "rb-plot");
      const plot = (this.#plots[n] = new Plot(box, this.#send));
      plot.show(drawing, isTappable);
      this.#loadFigure(box).then((blank) => blank && plot.embed(blank));
    });
    this.#plots.slice(drawings.length).forEach((plot) => plot.forget());
    [...this.#parent.children].forEach((box, n) => box.toggleAttribute("hidden", n >= drawings.length));
  }

  close() {
    this.#plots.forEach((plot) => plot.close());
  }
}

class Plot {
  #box;
  #stage = document.createElement("div");
  #overlay = Object.assign(document.createElement("div"), { className: "rb-overlay" });
  #scene;
  #isTappable;
  #camera;
  #playback;
  #grips;
  #figure;
  #sketch = null;
  // What is on screen: the pieces, and for each source its text and its transforms.
  #pieces = new Map();
  #shown = {};
  #texts = {};
  #glide = null;
  #isForgotten = false;
  #hasFrameComing = false;
  #needsPaint = false;
  #closed = new AbortController();
  #resizing = new ResizeObserver(() => this.#resized());
  #watching = new IntersectionObserver((seen) => this.#comeIntoView(seen.at(-1)), { threshold: [0, 0.4] });

  constructor(box, send) {
    const { signal } = this.#closed;
    const redraw = (how) => this.#redraw(how);
    const keys = addPart(this.#overlay, "rb-keys");
    this.#box = box;
    this.#overlay.dataset.lmSuppressShortcuts = "true"; // Or JupyterLab would take the keys.
    this.#playback = new Playback(this.#overlay, keys, redraw);
    this.#camera = new Camera(box, keys, redraw, signal);
    this.#grips = new Grips(this.#overlay, this.#camera, { send, redraw, release: () => this.#isForgotten || this.#play() });
    // Bokeh's own tap tool drops a touch that wobbles or lingers. This works on the still too.
    const tap = (event) => {
      if (!this.#isTappable || (event.detail && this.#camera.hasMoved)) return;
      const point = this.#camera.pointAt(event);
      // A picture that has just been hidden has no size, and so nothing lies under the tap.
      if (point.every(Number.isFinite)) send(String(point.map((measure) => measure.toFixed(1))));
    };
    box.addEventListener("click", tap, { signal });
    Object.defineProperty(box, "inView", { get: () => this.#camera.bounds, configurable: true });
  }

  get isDragging() {
    return this.#grips.isDragging;
  }

  async embed(blank) {
    const { signal } = this.#closed;
    const askToPaint = () => {
      this.#needsPaint = true;
      this.#redraw();
    };
    if (signal.aborted) return;
    this.#figure = await Figure.embed(blank, this.#box.appendChild(this.#stage), askToPaint, signal);
    if (signal.aborted) return this.close();
    this.#box.append(this.#overlay);
    this.#resized();
    this.#resizing.observe(this.#box);
    this.#watching.observe(this.#box);
    this.#box.querySelector("img")?.remove();
    this.#box.dataset.plotted = "";
  }

  show(drawing, isTappable) {
    const grips = isTappable ? drawing.grips : [];
    [this.#scene, this.#isTappable, this.#texts] = [new Scene(drawing), isTappable, {}];
    // An image's parts are hidden from a screen reader.
    this.#box.role = grips.length || drawing.steps.length || drawing.zooms ? "group" : "img";
    this.#box.ariaLabel = drawing.alt;
    offerCrosshair(this.#box, isTappable);
    this.#grips.load(this.#scene, grips);
    if (this.#camera.isLocked && !this.#isForgotten) this.#playback.load(this.#scene.steps, { isQuiet: true });
    else this.#play();
    this.#redraw();
  }

  /** The next drawing may be another player's, so nothing must glide or pan from this one. */
  forget() {
    this.#playback.finish();
    this.#isForgotten = true;
    this.#figure?.wipe();
  }

  close() {
    this.#closed.abort();
    this.#resizing.disconnect();
    this.#watching.disconnect();
    this.#figure?.close();
    this.#figure = null;
  }

  /** Goes from what is on screen to the scene, by way of any steps that are new. */
  #play() {
    const { bounds, zooms } = this.#scene.drawing;
    const [west, south, east, north] = bounds;
    if (!this.#camera.setTable(bounds, zooms, { cuts: this.#isForgotten })) {
      [this.#isForgotten, this.#needsPaint] = [false, true];
      this.#box.style.setProperty("--aspect", (east - west) / (north - south));
      this.#pieces = new Map();
      if (this.#figure) this.#camera.measure();
    }
    if (this.#playback.load(this.#scene.steps)) this.#camera.follow();
    this.#redraw({ glides: true });
  }

  #resized() {
    this.#camera.measure();
    this.#draw(performance.now());
  }

  #comeIntoView({ isIntersecting, intersectionRatio }) {
    if (!isIntersecting || intersectionRatio >= 0.39) this.#playback.setInView(isIntersecting);
    this.#redraw();
  }

  /** With `glides`, pieces slide from where they are to where they should now be. */
  #redraw({ glides = false } = {}) {
    if (glides && mayMove()) this.#glide = { from: this.#pieces, start: performance.now() };
    if (this.#hasFrameComing) return;
    this.#hasFrameComing = true;
    requestAnimationFrame(() => {
      this.#hasFrameComing = false;
      this.#draw(performance.now());
    });
    // The figure has taken in the new columns by the time of this second call.
    requestAnimationFrame(() => {
      if (this.#needsPaint && !this.#isForgotten) this.#figure?.paint();
      this.#needsPaint = false;
    });
  }

  #draw(now) {
    if (!this.#figure || this.#isForgotten) return;
    if (this.#grips.isDragging) this.#playback.finish();
    const moment = this.#playback.advance(now);
    this.#camera.advance(now, this.#scene.frameAt(moment));
    this.#pieces = this.#scene.piecesAt(moment);
    const isGliding = this.#glideOn(now);
    for (const [name, pose] of this.#grips.held) this.#pieces.get(name).pose = pose;
    this.#grips.place(this.#pieces);
    if (this.#grips.isUnderPointer !== Boolean(this.#sketch)) this.#swapSketch();
    this.#fill(this.#sketch ?? this.#figure, moment);
    const isMoving = isGliding || this.#playback.isRunning || this.#camera.isMoving;
    this.#box.toggleAttribute("data-moving", isMoving);
    if (isMoving) this.#redraw();
  }

  #glideOn(now) {
    const share = this.#glide ? eased((now - this.#glide.start) / GLIDE_MS) : 1;
    const slides = ([name, { pose }]) => this.#glide.from.get(name)?.alpha > 0 && String(this.#glide.from.get(name).pose) !== String(pose);
    const sliding = share < 1 ? [...this.#pieces].filter(slides) : [];
    for (const [name, piece] of sliding) piece.pose = between(this.#glide.from.get(name).pose, piece.pose, share);
    if (!sliding.length) this.#glide = null;
    return sliding.length > 0;
  }

  #swapSketch() {
    this.#sketch?.close();
    this.#sketch = this.#sketch ? null : new Sketch(this.#overlay, this.#camera);
    this.#stage.style.visibility = this.#sketch ? "hidden" : "";
    this.#shown = {};
  }

  /** Only the sources that have changed. */
  #fill(picture, moment) {
    const { bounds, sources, cast } = this.#scene.drawing;
    picture.lookAt(this.#camera.bounds);
    const across = bounds[2] - bounds[0];
    const [width, height] = this.#camera.size;
    // Where a tall table leaves a wide box's sides empty, words shrink most of the way with it.
    const scale = Math.min(Math.min(width, WIDEST_FOR_WORDS_PX) / across, (1.2 * height) / (bounds[3] - bounds[1]));
    const transforms = this.#scene.transforms(this.#pieces, moment, Number(((this.#camera.span * scale) / width).toFixed(4)));
    for (const [name, source] of Object.entries(sources)) {
      const text = (this.#texts[name] ??= JSON.stringify([source, cast[name]]));
      const moves = [name === "labels" && scale, ...[...new Set(cast[name])].map((role) => transforms[role])].join(";");
      if (this.#shown[name]?.text === text && this.#shown[name].moves === moves) continue;
      this.#shown[name] = { text, moves };
      const data = cast[name] ? this.#scene.columns(name, transforms) : source;
      if (name === "labels") data.font = data.size.map((size) => `${(size * scale).toFixed(1)}px`);
      picture.fill(name, data);
    }
  }
}
