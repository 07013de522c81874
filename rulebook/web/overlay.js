// The parts that lie over a picture. None of them takes any room on the page.

const ICONS = {
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  again: "M5 12a7 7 0 1 0 2.5-5.4M7 3v4h4",
  step: "M9 6l6 6-6 6",
  skip: "M6 6l7 6-7 6M18 6v12",
  whole: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  close: "M9 4v5H4M15 4v5h5M9 20v-5H4M15 20v-5h5",
};

const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const mayMove = () => !lessMotion.matches;

export const addPart = (parent, className, properties = {}, tag = "div") =>
  parent.appendChild(Object.assign(document.createElement(tag), { className, ...properties }));

/** It is hidden until it is given a face. */
export function addButton(parent, press) {
  const button = addPart(parent, "rb-key", { type: "button", hidden: true }, "button");
  button.onclick = (event) => {
    event.stopPropagation(); // It is no tap on the picture.
    press();
  };
  return button;
}

/** With no `icon`, the button is hidden. */
export function setFace(button, icon, label) {
  if (button.hidden === Boolean(icon)) button.hidden = !icon;
  if (!icon || button.title === label) return;
  button.title = button.ariaLabel = label;
  button.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[icon]}"/></svg>`;
}
