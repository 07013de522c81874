// Which part of a picture is in view. It follows the scene's frame until the reader zooms.
import { addButton, mayMove, setFace } from "./overlay.js";
import { clamp, eased } from "./scene.js";

const PAN_MS = 550;
const CLOSEST = 8;
const CLOSEST_UNASKED = 4;
const SLOP_PX = 8;
const WHEEL_PX_TO_DOUBLE = 300;
const ZOOM_KEYS = { "+": 1.4, "=": 1.4, "-": 1 / 1.4 };

/** A view is [x, y, span]: its centre, and how much lies across it. */
export class Camera {
  #box;
  #redraw;
  #button;
  #whole;
  #zooms = false;
  #size = [1, 1];
  #view;
  #pan = null;
  #frame = null;
  // A view that the reader chose, or "whole", or nothing to follow the scene.
  #chosen = null;
  #fingers = new Map();
  #takesWheel = false;
  /** Whether the last press moved the view, and so was no tap. */
  hasMoved = false;
  /** While a piece is in hand, the table must stay where it is. */
  isLocked = false;

  constructor(box, keys, redraw, signal) {
    [this.#box, this.#redraw] = [box, redraw];
    this.#button = addButton(keys, () => this.#choose(this.#isZoomed ? "whole" : null));
    const on = (kind, listener, target = box) => target.addEventListener(kind, listener, { signal, passive: false });
    on("pointerdown", (event) => this.#press(event));
    on("pointermove", (event) => this.#slide(event));
    for (const kind of ["pointerup", "pointercancel"]) on(kind, ({ pointerId }) => this.#fingers.delete(pointerId), window);
    on("pointerleave", () => (this.#takesWheel = false));
    // Or two fingers would scroll the page.
    on("touchmove", (event) => this.#fingers.size > 1 && event.cancelable && event.preventDefault());
    on("wheel", (event) => this.#wheel(event));
    on("keydown", (event) => this.#key(event));
  }

  /** West, south, east and north of what is in view. */
  get bounds() {
    const [x, y, span] = this.#view;
    const depth = span / this.#aspect;
    return [x - span / 2, y - depth / 2, x + span / 2, y + depth / 2];
  }

  get span() {
    return this.#view[2];
  }

  get size() {
    return this.#size;
  }

  get isMoving() {
    return Boolean(this.#pan);
  }

  /** Returns whether the view carries on from before. It does not for another table, or if it `cuts`. */
  setTable(bounds, zooms, { cuts }) {
    const isSame = !cuts && String(bounds) === String(this.#whole);
    [this.#whole, this.#zooms] = [bounds, zooms];
    if (!isSame) [this.#view, this.#pan, this.#chosen] = [this.#fitted(bounds), null, null];
    return isSame;
  }

  measure() {
    const { width, height } = this.#box.getBoundingClientRect();
    if (width && height) this.#size = [width, height];
  }

  /** There is something new to watch. A reader who asked for the whole table keeps it. */
  follow() {
    if (this.#chosen !== "whole") this.#chosen = null;
  }

  /** Moves towards where it should be, given the scene's `frame`. */
  advance(now, frame) {
    if (this.isLocked) return void (this.#pan = null);
    this.#frame = frame;
    const goal = this.#goal;
    if (String(goal) !== String(this.#pan?.goal ?? this.#view)) this.#pan = { from: this.#view, goal, start: now };
    if (this.#pan) {
      const { from, start } = this.#pan;
      const share = mayMove() && this.#zooms ? eased((now - start) / PAN_MS) : 1;
      this.#view = share < 1 ? from.map((value, n) => value + (goal[n] - value) * share) : goal;
      if (share === 1) this.#pan = null;
    }
    const isFramed = frame && this.#framed[2] < this.#widest;
    setFace(this.#button, this.#isZoomed ? "whole" : isFramed && "close", this.#isZoomed ? "Whole table" : "Close in");
    const touch = !this.#zooms ? "" : Array.isArray(this.#chosen) ? "none" : "pan-y";
    if (this.#box.style.touchAction !== touch) this.#box.style.touchAction = touch;
  }

  /** The point on the table under a pointer. */
  pointAt({ clientX, clientY }) {
    const [west, south, east, north] = this.bounds;
    const { left, top, width, height } = this.#box.getBoundingClientRect();
    return [west + ((clientX - left) / width) * (east - west), north - ((clientY - top) / height) * (north - south)];
  }

  /** Pixels from the picture's top left. */
  pixelOf([x, y]) {
    const [west, south, east, north] = this.bounds;
    return [((x - west) / (east - west)) * this.#size[0], ((north - y) / (north - south)) * this.#size[1]];
  }

  /** Brings a point that the keyboard has moved to into view. */
  reveal([x, y]) {
    const [west, south, east, north] = this.bounds;
    if (x < west || x > east || y < south || y > north) this.#jump([x, y, this.span]);
  }

  /** The box's shape, which is the table's unless the page's styles say otherwise. */
  get #aspect() {
    const [west, south, east, north] = this.#whole;
    const [table, box] = [(east - west) / (north - south), this.#size[0] / this.#size[1]];
    return this.#size[0] === 1 || Math.abs(box / table - 1) < 0.01 ? table : box;
  }

  get #widest() {
    return this.#fitted(this.#whole)[2];
  }

  get #framed() {
    const [x, y, span] = this.#fitted(this.#frame ?? this.#whole);
    return this.#onTable([x, y, Math.max(span, this.#widest / CLOSEST_UNASKED)]);
  }

  get #goal() {
    return this.#chosen === "whole" ? this.#fitted(this.#whole) : this.#chosen ? this.#onTable(this.#chosen) : this.#framed;
  }

  get #isZoomed() {
    return this.#goal[2] < this.#widest;
  }

  #fitted([west, south, east, north]) {
    return [(west + east) / 2, (south + north) / 2, Math.max(east - west, (north - south) * this.#aspect)];
  }

  #onTable([x, y, asked]) {
    const whole = this.#fitted(this.#whole);
    if (asked > whole[2] * 0.98) return whole;
    const [west, south, east, north] = this.#whole;
    const span = Math.max(asked, whole[2] / CLOSEST);
    const within = (at, low, high, half) => (high - low < 2 * half ? (low + high) / 2 : clamp(at, low + half, high - half));
    return [within(x, west, east, span / 2), within(y, south, north, span / this.#aspect / 2), span];
  }

  #choose(chosen) {
    this.#chosen = chosen;
    this.#redraw();
  }

  #jump(view) {
    [this.#view, this.#pan] = [this.#onTable(view), null];
    this.#choose(this.span < this.#widest ? this.#view : "whole");
  }

  /** Zooms by `factor`, so that the table's point that was under `from` ends under `to`. */
  #zoom(factor, from, to = from) {
    const [held, under] = [this.pointAt(from), this.pointAt(to)];
    const span = clamp(this.span / factor, this.#widest / CLOSEST, this.#widest);
    this.#jump([...[0, 1].map((axis) => held[axis] - ((under[axis] - this.#view[axis]) * span) / this.span), span]);
  }

  #press(event) {
    if (event.isPrimary) this.#fingers.clear();
    if (!this.#fingers.size) this.hasMoved = false;
    if (!this.#zooms || event.button || event.target.closest(".rb-key")) return;
    this.#takesWheel = true;
    this.#fingers.set(event.pointerId, { last: event, pans: !event.target.closest(".rb-grip") });
  }

  #slide(event) {
    const finger = this.#fingers.get(event.pointerId);
    if (!finger || this.isLocked) return;
    const other = [...this.#fingers.values()].find((one) => one !== finger)?.last;
    const gap = (one, two) => Math.hypot(one.clientX - two.clientX, one.clientY - two.clientY);
    const middle = (one) => ({ clientX: (one.clientX + other.clientX) / 2, clientY: (one.clientY + other.clientY) / 2 });
    if (other) {
      this.#zoom(gap(event, other) / (gap(finger.last, other) || 1), middle(finger.last), middle(event));
    } else {
      // Until the reader has zoomed, a finger that goes up or down is scrolling the page.
      const isSideways = Math.abs(event.clientX - finger.last.clientX) > Math.abs(event.clientY - finger.last.clientY);
      const mayPan = event.pointerType !== "touch" || Array.isArray(this.#chosen) || isSideways;
      if (!finger.pans || !this.#isZoomed || !(this.hasMoved || (mayPan && gap(event, finger.last) > SLOP_PX))) return;
      this.#zoom(1, finger.last, event);
    }
    [finger.last, this.hasMoved] = [event, true];
  }

  /** With Ctrl, as a trackpad's pinch comes, or after a click. It scrolls the page once it can zoom no further. */
  #wheel(event) {
    if (!this.#zooms || !(event.ctrlKey || this.#takesWheel) || this.isLocked) return;
    const hasRoom = event.deltaY > 0 ? this.span < this.#widest : this.span > this.#widest / CLOSEST;
    if (hasRoom || event.ctrlKey) event.preventDefault();
    const pixels = clamp(event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 5 : 1), -120, 120);
    // A view that is all but whole counts as whole, so the first notch must get clear of it.
    const factor = 2 ** (-pixels / WHEEL_PX_TO_DOUBLE);
    if (hasRoom) this.#zoom(this.span < this.#widest ? factor : Math.max(factor, 1.03), event);
  }

  #key(event) {
    if (!this.#zooms || !ZOOM_KEYS[event.key] || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const { left, top, width, height } = (event.target.closest(".rb-grip") ?? this.#box).getBoundingClientRect();
    this.#zoom(ZOOM_KEYS[event.key], { clientX: left + width / 2, clientY: top + height / 2 });
  }
}
