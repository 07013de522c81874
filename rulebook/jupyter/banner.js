// Running a chapter leaves JupyterLab at its last cell. The reader was at the top, so stay there.
const SETTLING_MS = 20_000;

function holdStill(el) {
  const page = el.closest(".jp-WindowedPanel-outer");
  if (!page) return;
  const released = new AbortController();
  const options = { signal: released.signal, capture: true, passive: true };
  page.scrollTop = 0;
  page.addEventListener("scroll", () => (page.scrollTop = 0), options);
  for (const type of ["wheel", "pointerdown", "keydown", "touchstart"]) {
    window.addEventListener(type, () => released.abort(), options);
  }
  setTimeout(() => released.abort(), SETTLING_MS);
}

export default {
  render({ el }) {
    el.innerHTML = '<p class="rb-start rb-live">This chapter is live. Try the controls.</p>';
    const attached = new ResizeObserver(() => {
      if (!el.isConnected) return;
      attached.disconnect();
      holdStill(el);
    });
    attached.observe(el.firstChild);
  },
};
