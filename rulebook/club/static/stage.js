// The view of `PlotPane`: the site's own plots, in a Panel page.

export async function render({ model, el }) {
  const { Plots } = await import(new URL("web/plot.js", location.href).href);
  window.rulebookFigure ??= fetch("figure.json").then((response) => response.json());
  const waiting = [];
  const tap = (text) => {
    model.send_msg(text);
    return new Promise((resolve) => waiting.push(resolve));
  };
  const plots = new Plots(el, tap, () => window.rulebookFigure);
  const show = () => plots.show(JSON.parse(model.drawings), model.is_tappable);
  el.classList.add("rb-pictures");
  model.on("drawings", show);
  model.on("is_tappable", show);
  model.on("taps_answered", () => waiting.splice(0).forEach((resolve) => resolve()));
  model.on("remove", () => plots.close());
  show();
}
