// Tells the styles what kind of page this is just now, by classes on its root.
// Styles could ask with `body:has()`, but then every answer would restyle the whole page.

const KINDS = {
  "rb-game-page": ".rb-bare",
  "rb-in-game": ".rb-bare > :not(.rb-before)",
  "rb-in-puzzle": ".rb-island > .rb-solo",
  "rb-in-course": ".rb-step-foot",
};

export function markLayout() {
  for (const [kind, sign] of Object.entries(KINDS)) {
    document.documentElement.classList.toggle(kind, Boolean(document.querySelector(sign)));
  }
}
