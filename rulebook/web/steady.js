// A thumb often taps twice. The button that it tapped stays where it is when the page answers,
// and the second tap lands on nothing else.

const DOUBLE_TAP_MS = 500;
// As long as it takes to see that a slow answer has come.
const GLANCE_MS = 250;
const HEADER_PX = 64;

const rowOf = (control) => control.closest(".rb-field")?.querySelector(".rb-label");
const identityOf = (button) => (button.value ? button.name + button.value : `${rowOf(button)?.textContent} ${button.textContent}`);

const shield = Object.assign(document.createElement("div"), { className: "rb-shield", onmousedown: () => false });
let lifting;

function cover({ x, y }, until) {
  clearTimeout(lifting);
  if (until <= performance.now()) return shield.remove();
  Object.assign(shield.style, { left: `${x}px`, top: `${y}px` });
  document.body.append(shield);
  lifting = setTimeout(() => shield.remove(), until - performance.now());
}

/** Call it as a click's new page appears. */
export function guardNewPage(click) {
  if (click.detail) cover(click, Math.max(click.timeStamp + DOUBLE_TAP_MS, performance.now() + GLANCE_MS));
}

/** Looks after the taps inside `root`. Call what it returns whenever `root` has been redrawn. */
export function steady(root, signal) {
  let tap;
  let answer;

  function note(event) {
    const control = event.target.closest("button, input, select");
    if (!control || !event.detail) return;
    tap = new Tap(root, control, event);
    if (control.matches("button:not([data-step])")) cover(tap, tap.time + DOUBLE_TAP_MS);
  }

  /** Once a piece or a slider has been moved, the ruling's box may grow but not shrink. A game sizes its own. */
  function holdRuling({ target }) {
    if (target.closest(".rb-plot, .rb-slider, .rb-player")) answer = root.querySelector(":not(.rb-game) > .rb-answer");
    keepHeight();
  }

  const keepHeight = () => answer && (answer.style.minHeight = `${answer.offsetHeight}px`);

  const listening = { capture: true, passive: true, signal };
  root.addEventListener("click", note, listening);
  root.addEventListener("pointerdown", holdRuling, listening);
  addEventListener("scroll", () => tap?.measure(), listening);
  for (const kind of ["pointerdown", "wheel", "keydown"]) {
    addEventListener(kind, ({ target }) => target === shield || (tap = null), listening);
  }
  return () => {
    keepHeight();
    if (!tap) return;
    tap.putBack();
    tap.answered ??= performance.now();
    cover(tap, tap.isSafeToRepeat ? 0 : Math.max(tap.time + DOUBLE_TAP_MS, tap.answered + GLANCE_MS));
  };
}

class Tap {
  #root;
  #control;
  #identity;
  #words;
  #row;
  #tops;

  constructor(root, control, { clientX, clientY }) {
    Object.assign(this, { x: clientX, y: clientY, time: performance.now() });
    this.#root = root;
    this.#control = control;
    this.#identity = identityOf(control);
    this.#words = control.textContent;
    this.#row = rowOf(control)?.textContent;
    this.measure();
  }

  /** The control as it is drawn now, and the label of its row. Either may have gone. */
  #marks() {
    const shown = (selector) => [...this.#root.querySelectorAll(selector)].filter((part) => part.getClientRects().length);
    const isButton = this.#control.matches("button");
    const same = shown(this.#control.localName).filter((one) => (isButton ? identityOf(one) === this.#identity : one === this.#control));
    return [same.find((one) => one === this.#control) ?? same[0], shown(".rb-label").find((label) => label.textContent === this.#row)];
  }

  measure() {
    this.#tops = this.#marks().map((mark, n) => mark?.getBoundingClientRect().top ?? this.#tops?.[n]);
  }

  /** Scrolls by as much as the answer has pushed the control along. */
  putBack() {
    const marks = this.#marks();
    const n = marks.findIndex(Boolean);
    const top = n < 0 ? this.#toTheTabs() : marks[n].getBoundingClientRect().top - this.#tops[n];
    if (Math.abs(top) >= 1) scrollerOf(this.#root).scrollBy({ top, behavior: "instant" });
  }

  /** A page with tabs has turned to another screen, which is read from its top. */
  #toTheTabs() {
    return Math.min(0, (this.#root.querySelector(".rb-tabs")?.getBoundingClientRect().top ?? HEADER_PX) - HEADER_PX);
  }

  /** Is the same button still under the finger, and is it one that a reader may mean to tap again? */
  get isSafeToRepeat() {
    if (!this.#control.matches("button:not([data-step])")) return true;
    const [button] = this.#marks();
    if (button?.textContent !== this.#words || button.matches(".rb-wipes")) return false;
    const { left, right, top, bottom } = button.getBoundingClientRect();
    return left <= this.x && this.x <= right && top <= this.y && this.y <= bottom;
  }
}

function scrollerOf(element) {
  const parent = element.parentElement;
  if (!parent || parent === document.body) return window;
  const scrolls = /auto|scroll/.test(getComputedStyle(parent).overflowY) && parent.scrollHeight > parent.clientHeight + 1;
  return scrolls ? parent : scrollerOf(parent);
}
