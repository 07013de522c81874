// Where a demo's inputs are remembered: in the address or, for a kept demo, on the device.

const key = (demo) => `rulebook:kept:${demo}`;
const isInputOf = (demo, name) => name.slice(0, name.lastIndexOf(".")) === demo;

export function recall(demo) {
  const given = [...new URLSearchParams(location.search)].filter(([name]) => isInputOf(demo, name));
  const inputs = Object.fromEntries(given.map(([name, text]) => [name.slice(demo.length + 1), text]));
  try {
    return { inputs, kept: localStorage.getItem(key(demo)) };
  } catch {
    return { inputs };
  }
}

function withInputs(address, demo, inputs) {
  const url = new URL(address);
  for (const name of [...url.searchParams.keys()]) {
    if (isInputOf(demo, name)) url.searchParams.delete(name);
  }
  for (const [name, text] of Object.entries(inputs)) url.searchParams.set(`${demo}.${name}`, text);
  return url;
}

/** Says whether it could. */
export function remember(demo, { address, kept }) {
  try {
    if (kept) localStorage.setItem(key(demo), kept);
    const url = withInputs(location.href, demo, address);
    if (url.href !== location.href) history.replaceState(history.state, "", url);
    return true;
  } catch {
    return !kept;
  }
}

/** A link to one demo as it stands, holding nothing of the page's others. */
export function linkTo(demo, inputs) {
  return withInputs(`${location.origin}${location.pathname}#demo-${demo}`, demo, inputs).href;
}
