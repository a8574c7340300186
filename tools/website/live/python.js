// A page's one Python. Nothing is downloaded until the first `call`.
const waiting = new Map(); // for each call that has had no reply, how to settle it
let worker = null, isReady = false, share = 0, lastId = 0;

export class LoadError extends Error {}

function startWorker() {
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = event => giveUp(event.message ?? "its script did not arrive");
  worker.onmessage = ({ data }) => {
    if (data.failure) return giveUp(data.failure);
    if (data.id) return settle(data);
    isReady ||= Boolean(data.isReady);
    share = data.share ?? 1;
    for (const { showProgress } of waiting.values()) showProgress();
  };
}

function settle({ id, result, error, loadError }) {
  const { resolve, reject } = waiting.get(id);
  waiting.delete(id);
  if (loadError) reject(new LoadError(loadError));
  else if (error) reject(new Error(error));
  else resolve(result);
}

// The next call starts again with a new worker, since the connection may be back by then.
function giveUp(reason) {
  worker.onmessage = worker.onerror = null;
  worker.terminate();
  [worker, isReady, share] = [null, false, 0];
  for (const { reject } of waiting.values()) reject(new LoadError(reason));
  waiting.clear();
}

// Calls a function of bridge.py or asking.py. While Python loads, `status` shows how far it has
// got, and after that it shows the words in `doing`. `packages` are fetched from Pyodide first.
export function call(module, name, values, { status, doing = "", packages = [] }) {
  function showProgress() {
    if (isReady) return say(status, doing, doing ? 0.9 : undefined);
    if (share < 0.95) return say(status, "Downloading Python.", 0.6 * share);
    say(status, "Starting Python.", 0.7);
  }
  return new Promise((resolve, reject) => {
    if (!self.Worker || !self.WebAssembly) throw new LoadError("this browser cannot run it");
    if (!worker) startWorker();
    waiting.set(++lastId, { resolve, reject, showProgress });
    showProgress();
    worker.postMessage({ id: lastId, module, name, values, packages });
  });
}

// `progress` is a share from 0 to 1. Leave it out to hide the bar. We never use the animated bar
// that has no value, because drawing it can take processor time that Python needs.
export function say(status, words, progress) {
  const bar = status.querySelector("progress"), line = status.querySelector("span");
  bar.hidden = progress === undefined;
  bar.value = progress ?? 0;
  if (line.textContent !== words) line.textContent = words; // or a screen reader would repeat it
}

export function explain(error) {
  if (error instanceof LoadError) return `Python could not load (${error.message}).`;
  return `Python stopped with an error (${error.message}).`;
}
