// The view of `Stage`: the site's own plots, in a Panel page.

export async function render({ model, el }) {
  const shared = (name) => import(new URL(`web/${name}.js`, location.href).href);
  const [{ Plot }, { offerCrosshair }] = await Promise.all(["plot", "crosshair"].map(shared));
  window.rulebookFigure ??= fetch("figure.json").then((response) => response.json());
  const plots = [];
  const tap = (x, y) => model.is_tappable && model.send_msg(`${x},${y}`);
  const add = (drawing) => {
    const box = el.appendChild(document.createElement("div"));
    box.className = "rb-plot";
    const plot = new Plot(box, drawing, tap);
    window.rulebookFigure.then((figure) => plot.embed(window.Bokeh, figure));
    plots.push({ plot, box });
  };
  const show = () => {
    const drawings = JSON.parse(model.drawings);
    drawings.forEach((drawing, n) => (plots[n] ? plots[n].plot.show(drawing) : add(drawing)));
    plots.forEach(({ box }, n) => {
      box.hidden = n >= drawings.length;
      offerCrosshair(box, model.is_tappable);
    });
  };
  el.classList.add("rb-pictures");
  model.on("drawings", show);
  model.on("is_tappable", show);
  model.on("remove", () => plots.forEach(({ plot }) => plot.close()));
  show();
}
