// One demo on a page: sends what the reader does to the engine, and shows what comes back.
import { inputsOf, linkTo, showInAddress } from "./address.js";
import { loadFigure } from "./assets.js";
import { copy, copyBeside } from "./copy.js";
import { ask } from "./engine.js";
import { bytesOf, download, uploadEvent } from "./files.js";
import { keepingFocus } from "./focus.js";
import { markLayout } from "./layout.js";
import { morph } from "./morph.js";
import { warnOfPictures } from "./notice.js";
import { Plots } from "./plot.js";
import { takePrintout } from "./print.js";
import { Player, settle, step } from "./sliders.js";
import { steady } from "./steady.js";

const WORKING = "Working…";
const UNSEEN = "That tap came before your latest work was on screen, so it was not used.";
const PATIENCE_MS = 200;
// Controls, and what is folded away, wait for the drop.
const FOLLOWS_A_DRAG = ".rb-prompt, .rb-answer, .rb-details:has(> :not(details), > [open])";

function nearing(box, signal) {
  return new Promise((resolve) => {
    const look = (entries) => entries.some((entry) => entry.isIntersecting) && resolve(watcher.disconnect());
    const watcher = new IntersectionObserver(look, { rootMargin: "200px" });
    watcher.observe(box);
    signal.addEventListener("abort", () => watcher.disconnect());
  });
}

export class Demo {
  #form;
  #name;
  #opening;
  #link;
  #unprompted;
  #events = [];
  #plots;
  #whenAnswered = [];
  #player = new Player();
  #isAsking = false;
  #isStale = false;
  #closing = new AbortController();
  #steadied;

  constructor(form) {
    this.#form = form;
    this.#name = form.dataset.demo;
    this.#steadied = steady(form, this.#closing.signal);
    this.#opening = this.#link = inputsOf(this.#name);
    // What was drawn at build time holds until something differs from the defaults.
    if (Object.keys(this.#opening).length) form.dataset.changed = "";
    const figureFor = (box) => nearing(box, this.#closing.signal).then(loadFigure).catch(warnOfPictures);
    this.#plots = new Plots(form.querySelector(".rb-pictures"), (text) => this.#tap(text), figureFor);
    this.#draw(JSON.parse(form.querySelector("script").textContent));
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("input", ({ target }) => this.#input(target));
    form.addEventListener("change", ({ target }) => this.#change(target));
    form.addEventListener("click", ({ target }) => this.#click(target));
    form.addEventListener("click", (event) => event.target.matches("[data-make]") && this.#make(event));
    this.#ask();
  }

  /** Shows it again, as the reader's rules and device now are. */
  refresh() {
    this.#isStale = true;
    this.#ask();
  }

  close() {
    this.#closing.abort();
    this.#player.stop();
    this.#plots.close();
  }

  #input(input) {
    if (input.type.startsWith("text")) input.dataset.typing = "yes";
    if (input.type !== "range") return;
    // Only the latest position of a dragged slider matters.
    if (this.#events.at(-1)?.[0] === input.name) this.#events.pop();
    this.#send(input.name, settle(input));
  }

  async #change(input) {
    delete input.dataset.typing;
    if (input.type === "range" || !input.name) return;
    if (input.type === "file") return this.#send(input.name, await uploadEvent(input));
    this.#send(input.name, input.type === "checkbox" ? String(input.checked) : input.value);
  }

  #click(button) {
    if (!button.matches("button")) return;
    if (button.name) this.#send(button.name, button.value);
    else if ("step" in button.dataset) step(button);
    else if ("play" in button.dataset) this.#player.toggle(button);
    else if ("copyBeside" in button.dataset) copyBeside(button);
    else if ("copy" in button.dataset) this.#copyLink();
  }

  /** Resolves when the engine has nothing left to answer. */
  #tap(text) {
    this.#send("tap", text);
    return new Promise((resolve) => this.#whenAnswered.push(resolve));
  }

  #send(name, event) {
    this.#events.push([name, event]);
    this.#form.dataset.changed = "";
    this.#ask();
  }

  /** Events wait here while the engine starts or is busy, so none is lost. */
  async #ask() {
    this.#form.setAttribute("aria-busy", "true");
    if (this.#isAsking) return;
    this.#isAsking = true;
    const slow = setTimeout(() => this.#showWork(), PATIENCE_MS);
    try {
      do {
        this.#isStale = false;
        const events = this.#events.splice(0);
        const { chapter } = this.#form.dataset;
        const reply = await ask({ chapter, demo: this.#name, open: this.#opening, events });
        this.#opening = null;
        // Taps made meanwhile were meant for what the page showed, and not for this.
        const unseen = reply.isNews ? this.#events.splice(0) : [];
        if (this.#closing.signal.aborted) continue;
        keepingFocus(this.#form, () => this.#show(reply, events.length > 0));
        if (unseen.length) this.#say(UNSEEN, "rb-error");
        this.#steadied();
        this.#unprompted = reply.unprompted;
      } while (this.#events.length || this.#isStale);
    } catch (error) {
      this.#say(error.message, "rb-error");
    } finally {
      clearTimeout(slow);
      delete this.#form.dataset.slow;
      this.#isAsking = false;
      this.#form.removeAttribute("aria-busy");
      this.#whenAnswered.splice(0).forEach((resolve) => resolve());
    }
    if (this.#unprompted) this.#carryOn();
  }

  /** Runs a long job's batches, until it is done or the reader does something. */
  async #carryOn() {
    this.#isAsking = true;
    const isWanted = () => this.#events.length || this.#isStale;
    try {
      while (this.#unprompted && !isWanted() && !this.#closing.signal.aborted) {
        const events = [this.#unprompted];
        this.#unprompted = null;
        const reply = await ask({ chapter: this.#form.dataset.chapter, demo: this.#name, events });
        // The reader may have a menu open.
        delete reply.parts["rb-controls"];
        keepingFocus(this.#form, () => this.#show(reply, false));
        this.#unprompted = reply.unprompted;
      }
    } catch (error) {
      this.#say(error.message, "rb-error");
    }
    this.#isAsking = false;
    this.#unprompted = null;
    if (isWanted()) this.#ask();
  }

  /** Not at once: restyling the page twice for every quick answer would slow it. */
  #showWork() {
    this.#form.dataset.slow = "";
    if (this.#form.matches("[data-live]")) this.#say(WORKING);
  }

  #show(reply, isChanged) {
    const classes = reply.classes.join(" ");
    if (this.#form.className !== classes) {
      this.#form.className = classes;
      markLayout();
    }
    this.#form.dataset.live = "";
    this.#draw(reply.drawings); // First, since a drag ends if its piece has gone.
    for (const [name, html] of Object.entries(reply.parts)) {
      const part = this.#form.querySelector(`.${name}`);
      // Controls that the reader has moved on from must not jump back.
      const waits = this.#plots.isDragging ? !part.matches(FOLLOWS_A_DRAG) : name === "rb-controls" && this.#events.length;
      if (!waits) morph(part, html);
    }
    this.#player.label();
    this.#link = reply.link;
    if (isChanged && !this.#plots.isDragging) showInAddress(this.#name, reply.address);
    if (reply.isStored) this.#say("");
    else this.#say("This browser's storage is full or blocked, so a reload will lose this.", "rb-error");
  }

  #draw(drawings) {
    this.#plots.show(drawings, this.#form.matches(".rb-tappable"));
  }

  async #make(event) {
    event.preventDefault();
    const { target } = event;
    const { make } = target.dataset;
    this.#say(WORKING);
    try {
      const bytes = bytesOf((await ask({ demo: this.#name, make })).file);
      if ("printout" in target.dataset) takePrintout(target, bytes);
      else download(make, bytes);
      this.#say("");
    } catch (error) {
      this.#say(error.message, "rb-error");
    }
  }

  async #copyLink() {
    const link = linkTo(this.#name, this.#link);
    this.#say((await copy(link)) ? "Link copied." : link);
  }

  #say(text, tone = "") {
    const status = this.#form.querySelector(".rb-status");
    Object.assign(status, { textContent: text, className: `rb-status ${tone}` });
  }
}
