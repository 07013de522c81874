// Taking hold of pieces, by finger, mouse or keyboard. Each has an element of its own over the
// picture, so a finger there drags the piece, and a finger anywhere else scrolls the page.
import { addPart } from "./overlay.js";
import { clamp } from "./scene.js";

const THUMB_PX = 44;
const STALK_PX = 20;
// A piece stops this far inside the picture, so that there is still something to take hold of.
const EDGE_SHARE = 0.025;
// Less than this is a tap that wobbled.
const WOBBLE_PX = { touch: 8, pen: 6, mouse: 3 };
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const TURNS = { l: -1, r: 1 };

const bearing = ([x, y], [toX, toY]) => (Math.atan2(toX - x, toY - y) * 180) / Math.PI;
const tenths = (value) => Math.round(value * 10) / 10;

export class Grips {
  #layer;
  #voice;
  #camera;
  #plot;
  #scene;
  // By address, since a piece's name may change as it moves.
  #grips = new Map();
  #inHand = null;
  // The press under way, and the last one, which its click comes after.
  #press = null;
  #pressed = null;
  // The piece to tell a screen reader of, once its drop is answered.
  #told = null;
  #unsent = new Map();
  #isSending = false;
  #hasDragged = false;
  /** Whether a finger or a key is moving a piece just now. */
  isDragging = false;

  /** `plot` has `send(text)`, which resolves when the answer is on show, `redraw()` and `release()`. */
  constructor(overlay, camera, plot) {
    [this.#camera, this.#plot] = [camera, plot];
    this.#layer = addPart(overlay, "rb-grips");
    this.#voice = addPart(overlay, "rb-voice", { ariaLive: "polite" });
    Object.assign(this.#layer, {
      onpointerdown: (event) => this.#take(event),
      onpointermove: (event) => this.#drag(event),
      onpointerup: (event) => this.#drop(event),
      onpointercancel: (event) => this.#drop(event),
      onclick: (event) => this.#click(event),
      // The keys must go on scrolling the page, and a long press must bring up no menu.
      onmousedown: (event) => event.preventDefault(),
      oncontextmenu: (event) => this.#press && event.preventDefault(),
    });
  }

  get isUnderPointer() {
    return this.isDragging && Boolean(this.#press);
  }

  /** The poses of pieces that are in hand, or whose drop has not been answered, by name. */
  get held() {
    const held = [...this.#grips.values()].filter((grip) => grip.held);
    const headed = ({ piece, turns, held: [x, y, heading] }) => [x, y, turns ? heading : this.#scene.poses.get(piece)[2]];
    return new Map(held.map((grip) => [grip.piece, headed(grip)]));
  }

  load(scene, offered) {
    const old = this.#grips;
    const usable = offered.filter(({ piece }) => scene.poses.has(piece));
    this.#scene = scene;
    this.#grips = new Map(usable.map((grip) => [grip.address, Object.assign(old.get(grip.address) ?? this.#made(), grip)]));
    for (const [address, grip] of old) {
      if (this.#grips.has(address)) continue;
      grip.mount.remove();
      if (grip === this.#inHand) this.#letGo();
    }
    for (const { body, handle, piece, turns } of this.#grips.values()) {
      const hint = `Arrows move it${turns ? ", L and R turn it" : ""}. Shift for less.`;
      if (body.ariaLabel !== piece) body.ariaLabel = piece;
      if (body.ariaDescription !== hint) [body.ariaDescription, handle.hidden] = [hint, !turns];
    }
  }

  /** Lays each grip over its piece, given where the pieces are shown. */
  place(pieces) {
    const [width, height] = this.#camera.size;
    for (const grip of this.#grips.values()) {
      const { pose, alpha } = pieces.get(grip.piece);
      const [x, y] = this.#camera.pixelOf(pose);
      const pixels = (half) => Math.round(Math.max(THUMB_PX / 2, (2 * half * width) / this.#camera.span + 8));
      // The ring hugs a small piece, and the rest of the room for a thumb is unseen.
      const ring = this.#scene.halfSizeOf(grip.piece).map(pixels);
      const [across, ahead] = ring.map((size) => Math.max(size, THUMB_PX));
      grip.body.style.setProperty("--spare", `${(THUMB_PX - Math.min(Math.max(...ring), THUMB_PX)) / 2}px`);
      // The handle is at the tail, clear of the guns' arc, unless that is off the picture.
      const [reach, angle] = [ahead / 2 + STALK_PX + 10, (pose[2] * Math.PI) / 180];
      const [tipX, tipY] = [x - reach * Math.sin(angle), y + reach * Math.cos(angle)];
      const isAhead = tipX < 0 || tipX > width || tipY < 0 || tipY > height;
      if (!this.#press?.isTurning) grip.body.classList.toggle("rb-ahead", isAhead);
      grip.shown = pose;
      Object.assign(grip.body.style, { width: `${across}px`, height: `${ahead}px`, display: alpha > 0 ? "" : "none" });
      grip.mount.style.transform = `translate(${x - across / 2}px, ${y - ahead / 2}px) rotate(${pose[2]}deg)`;
    }
  }

  #made() {
    // Moving the body itself would restyle its ring and handle at every frame.
    const mount = addPart(this.#layer, "rb-mount");
    const body = addPart(mount, "rb-grip", { tabIndex: 0, role: "application", ariaRoleDescription: "movable piece" });
    const grip = { mount, body, handle: addPart(body, "rb-handle"), held: null };
    body.onkeydown = (event) => this.#key(grip, event);
    body.onkeyup = body.onblur = () => this.#inHand === grip && !this.#press && this.#putDown();
    body.onfocus = () => {
      this.#layer.dataset.hint = body.ariaDescription;
      this.#camera.reveal(grip.shown);
    };
    return grip;
  }

  /** Where grips and handles overlap, the one whose middle is nearest is meant. */
  #take(event) {
    if (event.button || !event.isPrimary) return void (this.isDragging || (this.#press = null));
    this.#layer.querySelector(":focus")?.blur(); // With it goes the keyboard's hint.
    const under = this.#layer.getRootNode().elementsFromPoint(event.clientX, event.clientY);
    const gap = ({ part }) => {
      const { left, top, width, height } = part.getBoundingClientRect();
      return Math.hypot(left + width / 2 - event.clientX, top + height / 2 - event.clientY);
    };
    const parts = [...this.#grips.values()].flatMap((grip) => [grip.body, grip.handle].map((part) => ({ grip, part })));
    const [{ grip, part }] = parts.filter(({ part }) => part === event.target || under.includes(part)).sort((a, b) => gap(a) - gap(b));
    const pose = grip.held ?? [...grip.shown.slice(0, 2), this.#scene.poses.get(grip.piece)[2]];
    this.#press = { grip, pose, isTurning: part === grip.handle, from: this.#camera.pointAt(event), event };
    [this.#pressed, this.#hasDragged] = [this.#press, false];
    this.#layer.setPointerCapture(event.pointerId);
  }

  #drag(event) {
    if (event.pointerId !== this.#press?.event.pointerId || this.#camera.hasMoved) return;
    const { grip, pose, isTurning, from, event: first } = this.#press;
    const gone = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
    if (!this.isDragging && gone <= WOBBLE_PX[event.pointerType]) return;
    this.#hasDragged = true;
    const [[x, y, heading], to] = [pose, this.#camera.pointAt(event)];
    const [west, south, east, north] = this.#camera.bounds;
    if (isTurning) return this.#move(grip, [x, y, heading + bearing(pose, to) - bearing(pose, from)]);
    const edge = this.#camera.span * EDGE_SHARE;
    const within = (at, low, high, start) => clamp(at, Math.min(low + edge, start), Math.max(high - edge, start));
    this.#move(grip, [within(x + to[0] - from[0], west, east, x), within(y + to[1] - from[1], south, north, y), heading]);
  }

  #drop({ pointerId }) {
    if (pointerId !== this.#press?.event.pointerId) return;
    this.#press = null;
    if (this.isDragging) this.#putDown();
  }

  /** A tap on a piece is a tap on the picture, unless it chooses which piece the next tap moves. */
  #click(event) {
    const { grip, isTurning } = this.#pressed ?? {};
    const chooses = grip?.is_chosen_by_tap && !isTurning && !this.#hasDragged;
    if (chooses) {
      this.#move(grip, grip.held ?? this.#scene.poses.get(grip.piece));
      this.#putDown();
    }
    if (chooses || this.#hasDragged || !event.detail) event.stopPropagation();
  }

  #key(grip, event) {
    const [way, turn] = [ARROWS[event.key], grip.turns && TURNS[event.key.toLowerCase()]];
    if (!(way || turn) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    const [x, y, heading] = grip.held ?? this.#scene.poses.get(grip.piece);
    const stride = Math.max(0.1, tenths(this.#camera.span / (event.shiftKey ? 300 : 60)));
    if (way) this.#move(grip, [x + way[0] * stride, y + way[1] * stride, heading]);
    else this.#move(grip, [x, y, heading + turn * (event.shiftKey ? 1 : 15)]);
    this.#camera.reveal(grip.held);
  }

  #move(grip, [x, y, heading]) {
    const [west, south, east, north] = this.#scene.drawing.bounds;
    grip.held = [tenths(clamp(x, west, east)), tenths(clamp(y, south, north)), ((Math.round(heading) % 360) + 360) % 360];
    if (this.#inHand !== grip) this.#layer.querySelector(".rb-chosen")?.classList.remove("rb-chosen");
    grip.body.classList.add("rb-chosen");
    [this.#inHand, this.isDragging, this.#camera.isLocked] = [grip, true, true];
    this.#layer.classList.add("rb-dragging");
    this.#plot.redraw();
    if (grip.live_address) this.#send(grip, grip.live_address);
  }

  #letGo() {
    [this.#inHand, this.#press, this.isDragging] = [null, null, false];
    this.#layer.classList.remove("rb-dragging");
    if (!this.#isSending) this.#settle();
  }

  #putDown() {
    const grip = this.#inHand;
    this.isDragging = false;
    this.#send(grip);
    this.#letGo();
    this.#told = grip;
  }

  /** One request is out at a time, and only the newest position follows it. */
  async #send({ address, turns, held }, to = address) {
    this.#unsent.set(address, `${to}@${turns ? held : held.slice(0, 2)}`);
    if (this.#isSending) return;
    this.#isSending = true;
    for (const [next, tap] of this.#unsent) {
      this.#unsent.delete(next);
      await this.#plot.send(tap);
    }
    this.#isSending = false;
    if (!this.isDragging) this.#settle();
  }

  /** The last answer is in, so the pieces go where it says. */
  #settle() {
    for (const grip of this.#grips.values()) grip.held = null;
    this.#camera.isLocked = false;
    this.#plot.release();
    const pose = this.#scene.poses.get(this.#told?.piece);
    if (pose) this.#voice.textContent = `${this.#told.piece} at ${tenths(pose[0])}, ${tenths(pose[1])}${this.#told.turns ? `, heading ${Math.round(pose[2])}` : ""}.`;
  }
}
