// The page's end of the one worker that runs Python.
import { asset } from "./assets.js";
import { forgetWhatWasTold, isAllStored, news, storeUnlessOvertaken } from "./device.js";
import { warnOfEngine, withdraw } from "./notice.js";

const LONGEST_HOLD_MS = 1000;

let worker;
let cue;
// While the worker is busy, it is with the first of these.
const waiting = [];
let isBusy = false;

function start() {
  const started = new Worker(asset("worker.js"), { type: "module" });
  started.onmessage = ({ data }) => {
    if (data.isFatal) return fail(data.error);
    withdraw("engine");
    const { request, resolve, reject } = waiting.shift();
    isBusy = false;
    if (data.error) {
      reject(new Error(`This demo failed: ${data.error}`));
    } else {
      const reply = JSON.parse(data.reply);
      if (storeUnlessOvertaken(reply.store)) resolve({ ...reply, isStored: isAllStored() || !Object.keys(reply.store).length });
      else waiting.unshift({ request, resolve, reject });
    }
    sendNext();
  };
  started.onerror = (event) => fail(event.message ?? "its script is missing");
  return started;
}

function fail(cause) {
  worker.terminate();
  worker = null;
  isBusy = false;
  forgetWhatWasTold();
  warnOfEngine();
  const error = new Error(`The engine could not start (${cause}). The text and pictures still stand.`);
  waiting.splice(0).forEach(({ reject }) => reject(error));
}

/** What a reader has just done goes ahead of demos that are only being opened. */
function sendNext() {
  if (isBusy || !waiting.length) return;
  isBusy = true;
  const urgent = waiting.findIndex(({ request }) => request.events?.length);
  if (urgent > 0) waiting.unshift(...waiting.splice(urgent, 1));
  const address = location.origin + location.pathname;
  const [{ request }] = waiting;
  worker.postMessage({ chapter: request.chapter, request: JSON.stringify({ ...request, device: news(), address }) });
}

/** Starting Python takes every core that a phone has, so something more pressing may go first. */
export function holdEngineFor(promise) {
  cue = Promise.race([promise.catch(() => {}), new Promise((resolve) => setTimeout(resolve, LONGEST_HOLD_MS))]);
}

export async function ask(request) {
  await cue;
  return new Promise((resolve, reject) => {
    worker ??= start();
    waiting.push({ request, resolve, reject });
    sendNext();
  });
}
