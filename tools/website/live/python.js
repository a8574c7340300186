// A page's one Python. Nothing is downloaded until the first `call`.
const waiting = new Map(); // for each call that has had no reply, how to settle it
let worker = null, isReady = false, share = 0, lastId = 0;

export class LoadError extends Error {}
export class StoppedError extends Error {}

function startWorker() {
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = event => endPython(new LoadError(event.message ?? "its script did not arrive"));
  worker.onmessage = ({ data }) => {
    if (data.failure) return endPython(new LoadError(data.failure));
    if (data.progress) return waiting.get(data.id).onProgress(data.progress, data.isStopping);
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

// Ends the worker, whatever it is doing, and fails its calls. The next call starts a new one.
export function endPython(error = new StoppedError()) {
  if (!worker) return;
  worker.onmessage = worker.onerror = null;
  worker.terminate();
  [worker, isReady, share] = [null, false, 0];
  for (const { reject } of waiting.values()) reject(error);
  waiting.clear();
}

// A busy worker gets no messages, and a static host cannot let it share our memory. But it can
// read a blob, with no network. So we give it a blob's address, which we revoke to say "stop".
function addressUntil(signal) {
  const address = URL.createObjectURL(new Blob(["go on"]));
  signal.addEventListener("abort", () => URL.revokeObjectURL(address));
  return address;
}

// Calls a function of a Python module here. While Python loads, `status` shows how far it has
// got, and after that it shows the words in `doing`. `packages` are fetched from Pyodide first.
// Given `onProgress` and an abort `signal`, the function has one more argument: see worker.js.
export function call(module, name, values, { status, doing = "", packages = [], onProgress, signal }) {
  function showProgress() {
    if (isReady) return say(status, doing, doing ? 0.9 : undefined);
    if (share < 0.95) return say(status, "Downloading Python.", 0.6 * share);
    say(status, "Starting Python.", 0.7);
  }
  return new Promise((resolve, reject) => {
    if (!self.Worker || !self.WebAssembly) throw new LoadError("this browser cannot run it");
    if (!worker) startWorker();
    waiting.set(++lastId, { resolve, reject, showProgress, onProgress });
    showProgress();
    worker.postMessage({ id: lastId, module, name, values, packages, goOn: signal && addressUntil(signal) });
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
