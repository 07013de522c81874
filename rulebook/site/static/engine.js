// The page's end of the one worker that runs Python.
import { asset } from "./assets.js";
import { forgetWhatWasTold, news, store } from "./device.js";

let worker;
const waiting = [];

function start() {
  const started = new Worker(asset("worker.js"), { type: "module" });
  started.onmessage = ({ data }) => {
    if (data.isFatal) return fail(data.error);
    const { resolve, reject } = waiting.shift();
    if (data.error) return reject(new Error(`This demo failed: ${data.error}`));
    const reply = JSON.parse(data.reply);
    resolve({ ...reply, isStored: store(reply.store) });
  };
  started.onerror = (event) => fail(event.message ?? "its script is missing");
  return started;
}

function fail(cause) {
  worker.terminate();
  worker = null;
  forgetWhatWasTold();
  const error = new Error(`The engine could not start (${cause}). The text and pictures still stand.`);
  waiting.splice(0).forEach(({ reject }) => reject(error));
}

/** Requests are answered in order. */
export function ask(request) {
  return new Promise((resolve, reject) => {
    worker ??= start();
    waiting.push({ resolve, reject });
    worker.postMessage(JSON.stringify({ ...request, device: news(), address: location.origin + location.pathname }));
  });
}
