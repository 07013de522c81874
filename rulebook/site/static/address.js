// A demo's inputs in the page's address, as ?wings.clouds.month=6.
// A notebook's link can have no query, so it gives them after a "#".

const isInputOf = (demo, name) => name.slice(0, name.lastIndexOf(".")) === demo;

export function inputsOf(demo) {
  const given = [location.search, location.hash]
    .flatMap((part) => [...new URLSearchParams(part.slice(1))])
    .filter(([name]) => isInputOf(demo, name));
  return Object.fromEntries(given.map(([name, text]) => [name.slice(demo.length + 1), text]));
}

function withInputs(address, demo, inputs) {
  const url = new URL(address);
  if (url.hash.startsWith(`#${demo}.`) && url.hash.includes("=")) url.hash = "";
  for (const name of [...url.searchParams.keys()]) {
    if (isInputOf(demo, name)) url.searchParams.delete(name);
  }
  for (const [name, text] of Object.entries(inputs)) url.searchParams.set(`${demo}.${name}`, text);
  return url.href;
}

/** Once the page has been painted, which a change of address would hold up. */
export function showInAddress(demo, inputs) {
  const { pathname } = location;
  requestAnimationFrame(() => setTimeout(() => location.pathname === pathname && replace(demo, inputs)));
}

function replace(demo, inputs) {
  const address = withInputs(location.href, demo, inputs);
  try {
    if (address !== location.href) history.replaceState(history.state, "", address);
  } catch {
    // Safari refuses a flood of these. The next change puts it right.
  }
}

/** A link to one demo as it stands, holding nothing of the page's others. */
export function linkTo(demo, inputs) {
  return withInputs(`${location.origin}${location.pathname}#demo-${demo}`, demo, inputs);
}
