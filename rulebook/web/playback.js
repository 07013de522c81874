// Plays a scene's steps, with their captions and the buttons to pause, step, skip and replay.
import { addButton, addPart, mayMove, setFace } from "./overlay.js";

// A hidden tab or a stalled page must not swallow a step.
const LONGEST_FRAME_MS = 100;

export class Playback {
  #steps = [];
  // The keys of the steps that were last played.
  #seen = [];
  #step = 0;
  #ms = 0;
  #last = 0;
  #isRunning = false;
  #stopsAtEnd = false;
  // The step to play from, once the picture is in view.
  #due = null;
  #isInView = false;
  #caption;
  #captioned;
  #buttons;
  #redraw;

  constructor(overlay, keys, redraw) {
    this.#redraw = redraw;
    this.#caption = addPart(overlay, "rb-caption", { ariaLive: "off" });
    const presses = [() => this.finish(), () => this.#stepOn(), () => this.#toggle()];
    // Labelled at once, since the next press may come before the next frame.
    this.#buttons = presses.map((press) => addButton(keys, () => (press(), this.#label(), redraw({ glides: true }))));
    this.#buttons[1].dataset.step = ""; // It may be tapped in quick succession.
  }

  get isOver() {
    return this.#step >= this.#steps.length;
  }

  get isRunning() {
    return this.#isRunning;
  }

  /** Plays from the first step that the reader has not seen. Returns whether there is one. */
  load(steps, { isQuiet = false } = {}) {
    const [seen, wasOver] = [this.#seen, this.isOver];
    const fresh = steps.findIndex(({ key }, n) => key !== seen[n]);
    this.#steps = steps;
    if (isQuiet) return this.finish();
    this.#seen = steps.map(({ key }) => key);
    if (wasOver || this.#step >= steps.length) this.#rest();
    if (fresh < 0) return false;
    if (this.isOver || fresh <= this.#step) this.#due = Math.min(this.#due ?? fresh, fresh);
    this.setInView(this.#isInView);
    return true;
  }

  setInView(isInView) {
    this.#isInView = isInView;
    if (!isInView && (this.#isRunning || this.#due !== null)) this.#rest();
    if (!isInView || this.#due === null) return;
    if (this.#due < this.#steps.length) this.#run(this.#due, 0, false);
    this.#due = null;
    this.#redraw({ glides: true });
  }

  finish() {
    this.#due = null;
    this.#rest();
  }

  /** Moves the clock on, and gives the moment to show. */
  advance(now) {
    if (this.#isRunning) {
      this.#ms += Math.min(Math.max(now - this.#last, 0), LONGEST_FRAME_MS);
      this.#last = now;
      const { ms, moveMs } = this.#steps[this.#step];
      if (this.#stopsAtEnd && this.#ms >= moveMs) this.#isRunning = false;
      else if (this.#ms >= ms) [this.#step, this.#ms] = [this.#step + 1, 0];
      if (this.isOver) this.#rest();
    }
    this.#label();
    return { step: this.#step, ms: mayMove() ? this.#ms : Infinity };
  }

  #run(step, ms, stopsAtEnd) {
    [this.#step, this.#ms, this.#stopsAtEnd, this.#last] = [step, ms, stopsAtEnd, performance.now()];
    this.#isRunning = !this.isOver;
  }

  #rest() {
    [this.#step, this.#ms, this.#isRunning] = [this.#steps.length, 0, false];
  }

  #toggle() {
    if (this.#isRunning && !this.#stopsAtEnd) this.#isRunning = false;
    else if (this.isOver) this.#run(0, 0, false);
    else this.#run(this.#step, this.#ms, false);
  }

  /** Plays to the end of this step or, if it has been seen, of the next. */
  #stepOn() {
    if (this.isOver) return;
    const isSeen = !mayMove() || this.#ms >= this.#steps[this.#step].moveMs || (this.#isRunning && this.#stopsAtEnd);
    this.#run(this.#step + isSeen, isSeen ? 0 : this.#ms, true);
  }

  #label() {
    const [skip, step, play] = this.#buttons;
    const count = this.#steps.length;
    const { caption = "" } = this.#steps[this.#step] ?? {};
    const isPlaying = this.#isRunning && !this.#stopsAtEnd;
    const hasMore = !this.isOver && count > 1;
    if (!hasMore && [skip, step].some((button) => button.matches(":focus"))) play.focus({ preventScroll: true });
    setFace(skip, hasMore && "skip", "Skip to the end");
    setFace(step, hasMore && "step", "One step");
    if (this.isOver) setFace(play, count && "again", "Watch again");
    else setFace(play, isPlaying ? "pause" : "play", isPlaying ? "Pause" : "Carry on");
    if (this.#caption.textContent === caption && this.#captioned === this.#step) return;
    this.#captioned = this.#step;
    // Left to itself it would talk over the ruling.
    this.#caption.ariaLive = this.#buttons.some((button) => button.matches(":focus")) ? "polite" : "off";
    this.#caption.textContent = caption;
    this.#caption.style.setProperty("--done", count > 1 ? (this.#step + 1) / count : 0);
  }
}
