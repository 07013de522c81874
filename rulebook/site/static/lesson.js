// Presenter mode: one demo that fills the page, worked from the keyboard too.
import { Demo } from "./demo.js";
import { keepOnDevice } from "./offline.js";

const form = document.querySelector("form");
const button = (event) => form.querySelector(`.rb-steps [value=${event}]`);
const KEYS = {
  ArrowLeft: () => "back",
  ArrowRight: () => "next",
  " ": () => "reveal",
  PageUp: () => "back",
  // A hand-held clicker has only two buttons.
  PageDown: () => (button("reveal")?.disabled ? "next" : "reveal"),
};

// A control keeps its own keys only if the keyboard led to it, or if it is for typing in.
let isTabbing = false;
addEventListener("pointerdown", () => (isTabbing = false));
addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Tab") isTabbing = true;
  const own = key === " " ? "input, select, button, summary" : "input, select";
  const isTaken = target.matches("[type=text], textarea") || (isTabbing && target.matches(own));
  if (!KEYS[key] || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  target.blur();
  button(KEYS[key]())?.click();
});

new Demo(form);
keepOnDevice();
