// Has the whole book stored on the device, and moves to a new build when one has been.
import { asset } from "./assets.js";
import { isAllStored } from "./device.js";
import { button, warn, withdraw } from "./notice.js";

const ROOT = asset("../");
const WORKER = asset("../service-worker.js");
const NOT_KEPT = "The book will not work without a signal:";
const CAUSES = {
  full: "this device’s storage is full.",
  blocked: "this browser blocks its storage, as a private window may.",
  cut: "part of it did not arrive. It will try again when you come back.",
};

let registration;

const buildOf = (page) => page.querySelector("meta[name=rulebook-build]")?.content;

/** A page of another build needs that build's scripts and engine. */
export const isOfThisBuild = (page) => buildOf(page) === buildOf(document);

export async function keepOnDevice() {
  if (!isSecureContext) return say(`${NOT_KEPT} its address must start with https.`);
  try {
    listen(navigator.serviceWorker);
    adopt(await navigator.serviceWorker.getRegistration());
    moveToNewBuild();
  } catch {
    return fail("blocked");
  }
  await demosStarted();
  await fetchLatest();
  // An installed book may stay open for weeks.
  addEventListener("online", fetchLatest);
  document.addEventListener("visibilitychange", () => document.hidden || fetchLatest());
}

/** Call it when a reload would lose nothing. The new build declines while other tabs are open. */
export function moveToNewBuild() {
  if (isAllStored()) registration?.waiting?.postMessage({ ask: "take over" });
}

function listen(workers) {
  // On a first visit, a book further up this host may have the page in its charge.
  let wasKept = workers.controller?.scriptURL === WORKER;
  new BroadcastChannel(`rulebook ${ROOT}`).onmessage = ({ data }) => hear(data);
  workers.addEventListener("controllerchange", () => {
    // Whatever this page has yet to load would come from the new build.
    if (wasKept) return location.reload();
    if (workers.controller.scriptURL !== WORKER) return;
    wasKept = true;
    workers.controller.postMessage({ ask: "check" });
  });
}

function hear({ state, version, isUpdate, count, total }) {
  if (state === "kept") {
    if (navigator.serviceWorker.controller && version !== buildOf(document)) return location.reload();
    withdraw("offline");
    if (!registration?.waiting) say("The whole book is on this device, and works with no signal.");
  } else if (state === "storing") {
    say(`Storing ${isUpdate ? "a new version of the book" : "the book"} on this device: ${count} of ${total} files.`);
  } else if (isUpdate) {
    say(`This version works with no signal, but a newer one could not be stored: ${CAUSES[state]}`);
  } else {
    fail(state);
  }
}

function adopt(found) {
  // One that is not ours belongs to another site, further up this host.
  if (found?.scope !== ROOT || found === registration) return;
  registration = found;
  const watch = () => found.installing?.addEventListener("statechange", offerNewBuild);
  found.addEventListener("updatefound", watch);
  watch();
  offerNewBuild();
  found.active?.postMessage({ ask: "check" });
}

function offerNewBuild() {
  if (!registration.waiting || !registration.active) return;
  const openIt = () => registration.waiting?.postMessage({ ask: "take over", isUrgent: true });
  say("A new version of the book is on this device, and works with no signal. ", button("Open it", openIt));
  if (!navigator.userActivation?.hasBeenActive) moveToNewBuild();
}

async function fetchLatest() {
  try {
    if (registration?.active) await registration.update();
    else adopt(await navigator.serviceWorker.register(WORKER));
  } catch (error) {
    if (!registration?.active) fail(error instanceof TypeError ? "cut" : "blocked");
  }
}

/** The page's own demos get the connection first. */
const demosStarted = () =>
  new Promise((resolve) => {
    const look = () => (document.querySelector("[aria-busy]") ? setTimeout(look, 500) : resolve());
    setTimeout(look, 1500);
  });

function fail(cause) {
  say(`${NOT_KEPT} ${CAUSES[cause]}`);
  warn("offline", `${NOT_KEPT} ${CAUSES[cause]}`);
}

function say(...words) {
  const line = document.querySelector(".rb-offline") ?? document.createElement("p");
  line.className = "rb-offline rb-quiet";
  line.replaceChildren(...words);
  document.querySelector(".bottom-of-page .left-details")?.append(line);
}
