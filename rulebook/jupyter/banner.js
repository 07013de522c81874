// The view of `Banner`.

// Running a chapter leaves JupyterLab at its last cell. The reader was at the top, so stay there.
const SETTLING_MS = 20_000;

function holdStill(el) {
  const page = el.closest(".jp-WindowedPanel-outer");
  // A button that is being pressed must not be pulled from under the pointer.
  if (!page || page.matches(":active")) return;
  const released = new AbortController();
  const options = { signal: released.signal, capture: true, passive: true };
  page.scrollTop = 0;
  page.addEventListener("scroll", () => (page.scrollTop = 0), options);
  for (const type of ["wheel", "pointerdown", "keydown", "touchstart"]) {
    window.addEventListener(type, () => released.abort(), options);
  }
  // A screen reader sends none of those.
  page.addEventListener("focusin", ({ target }) => target.closest(".rb-demo") && released.abort(), options);
  setTimeout(() => released.abort(), SETTLING_MS);
}

/** ipywidgets notices a restart only in the tab that asked for it, and a shutdown never. */
function disconnectWhenKernelEnds(manager, signal) {
  const session = manager.context?.sessionContext;
  if (!session) return;
  const watch = (source, hasEnded) => {
    const check = (_, news) => hasEnded(news) && manager.disconnect();
    source.connect(check);
    signal.addEventListener("abort", () => source.disconnect(check));
  };
  watch(session.iopubMessage, ({ header }) => header.msg_type === "shutdown_reply");
  watch(session.statusChanged, (status) => ["autorestarting", "dead"].includes(status));
  watch(session.kernelChanged, () => true);
}

/** Drawn as a cell's output is, or JupyterLab would ask before it let the button run. */
function showButton(model, el) {
  const renderer = model.widget_manager.rendermime.createRenderer("text/html");
  renderer.renderModel({ data: { "text/html": model.get("button") }, metadata: {}, trusted: true });
  el.replaceChildren(renderer.node);
}

export default {
  render({ model, el, signal }) {
    el.innerHTML = '<p class="rb-start rb-live">This chapter is live. Try the controls.</p>';
    model.on("comm_live_update", () => showButton(model, el));
    disconnectWhenKernelEnds(model.widget_manager, signal);
    const attached = new ResizeObserver(() => {
      if (!el.isConnected) return;
      attached.disconnect();
      holdStill(el);
    });
    attached.observe(el.firstChild);
  },
};
