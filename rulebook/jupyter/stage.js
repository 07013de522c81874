// The view of `Stage`. It is served with the scripts of web/ in front of it, as one module.

/** The first plot on the page fetches BokehJS and the blank figure for all of them. */
function bokehFrom(model) {
  if (window.rulebookFigure) return window.rulebookFigure;
  const patience = setTimeout(() => delete window.rulebookFigure, 10_000);
  return (window.rulebookFigure = new Promise((resolve) => {
    model.on("msg:custom", ({ figure }, [source]) => {
      clearTimeout(patience);
      const script = document.createElement("script");
      script.textContent = new TextDecoder().decode(source);
      if (!window.Bokeh) document.head.append(script);
      resolve(figure);
    });
    model.send({ kind: "bokeh" });
  }));
}

/** Go to a rule that this chapter shows, or have the kernel show one that it does not. */
function followRule(event, model) {
  const link = event.target.closest("a[href^='#']");
  if (!link) return;
  event.preventDefault();
  const id = link.getAttribute("href").slice(1);
  const card = link.closest(".jp-Notebook")?.querySelector(`[id="${CSS.escape(id)}"]`);
  if (card) card.scrollIntoView({ block: "center" });
  else model.send({ kind: "rule", text: id });
}

/** A view is drawn before it is put in its place. */
function onceInDemo(el, start) {
  const placing = new ResizeObserver(() => {
    const demo = el.closest(".rb-demo");
    if (!demo) return;
    placing.disconnect();
    start(demo);
  });
  placing.observe(el);
}

/** anywidget drops all that the kernel sends to a widget whose script took over 2 s to load. */
async function keepListening(model) {
  const widget = await model.widget_manager.get_model(model.get("comm_id"));
  widget._handle_comm_msg?.({ content: { data: {} } }).catch(() => {
    const { _handle_comm_msg: receive } = Object.getPrototypeOf(widget.constructor.prototype);
    widget.comm.on_msg(receive.bind(widget));
    widget.comm.send({ method: "request_state" });
  });
}

/** Writes nested `changes` into `whole`. A list, such as a column, is replaced in one piece. */
function apply(changes, whole) {
  for (const [key, value] of Object.entries(changes)) {
    if (value.constructor === Object) apply(value, whole[key]);
    else whole[key] = value;
  }
}

export default {
  initialize: ({ model }) => void keepListening(model),
  render({ model, el }) {
    const waiting = [];
    const tap = (text) => {
      model.send({ kind: "tap", text });
      return new Promise((resolve) => waiting.push(resolve));
    };
    const plots = new Plots(el, tap, () => bokehFrom(model));
    const show = () => {
      const drawings = JSON.parse(model.get("drawings"));
      apply(JSON.parse(model.get("changes")), drawings);
      plots.show(drawings, model.get("is_tappable"));
    };
    model.on("change:taps_answered", () => waiting.splice(0).forEach((resolve) => resolve()));
    el.classList.add("rb-pictures");
    show();
    model.on("change:drawings", show);
    model.on("change:changes", show);
    const echo = () => model.get("echo") && model.send({ kind: "echo", text: model.get("echo") });
    echo();
    model.on("change:echo", echo);

    const closed = new AbortController();
    const follow = (event) => {
      if (!event.target.closest?.(".rb-demo")?.contains(el)) return;
      if (event.target.matches("[data-copy-beside]")) copyBeside(event.target);
      else if (event.target.matches("[data-printout]")) takePrintout(event.target);
      else followRule(event, model);
    };
    document.addEventListener("click", follow, { signal: closed.signal });
    onceInDemo(el, (demo) => {
      tend(demo, closed.signal);
      new MutationObserver(steady(demo, closed.signal)).observe(demo, { childList: true, subtree: true });
    });
    return () => {
      closed.abort();
      plots.close();
    };
  },
};
