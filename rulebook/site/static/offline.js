// Has the whole book stored on the device, and moves to a new build when one has been.
import { asset } from "./assets.js";

let isOutdated = false;

/** After a new build has arrived, the next page must be a real load, with the new engine. */
export const needsReloading = () => isOutdated;

function say(text) {
  const line = document.querySelector(".rb-offline") ?? document.createElement("p");
  Object.assign(line, { className: "rb-offline rb-quiet", textContent: text });
  document.querySelector(".bottom-of-page .left-details")?.append(line);
}

function link(rel, href) {
  document.head.append(Object.assign(document.createElement("link"), { rel, href }));
}

const settled = () =>
  new Promise((resolve) => {
    const look = () => (document.querySelector("[aria-busy]") ? setTimeout(look, 500) : resolve());
    setTimeout(look, 1500);
  });

export async function keepOnDevice() {
  link("manifest", asset("../manifest.json"));
  link("apple-touch-icon", asset("roundel-192.png"));
  const workers = navigator.serviceWorker;
  if (!workers) return say("This address cannot keep the book for reading offline: it needs https.");
  const ready = () => say("The whole book is on this device, and works with no signal.");
  const failed = () => say("The book could not be kept for reading offline. Storage may be full or blocked.");
  const wasKept = Boolean(workers.controller);
  if (wasKept) ready();
  workers.addEventListener("controllerchange", () => {
    ready();
    isOutdated = wasKept;
    if (isOutdated && navigator.userActivation?.hasBeenActive === false) location.reload();
  });
  // The page's own demos come first.
  await settled();
  try {
    const { installing } = await workers.register(asset("../service-worker.js"));
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant" && !workers.controller) failed();
    });
  } catch {
    if (!wasKept) failed();
  }
}
