// Runs plain Pyodide away from the page, so that the page never freezes. python.js talks to it.
import { PYODIDE } from "./runtime.js"; // the build writes this file

const EXPECTED_BYTES = 12.9e6; // about what is fetched before Python starts, once unpacked
const plainFetch = fetch;
let received = 0;

async function fetchWithProgress(...request) {
  const response = await plainFetch(...request);
  if (!response.ok) throw new Error(`${response.url} gave error ${response.status}`);
  count(response.clone().body.getReader()).catch(() => {}); // the real reader reports a failure
  return response;
}

async function count(reader) {
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    received += piece.value.length;
    postMessage({ share: Math.min(1, received / EXPECTED_BYTES) });
  }
}

// If its WebAssembly does not arrive or does not compile, Pyodide only logs that, and then waits
// for ever. This promise is rejected in that case.
const brokenWasm = new Promise((_, reject) => {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...parts) => {
    const instance = instantiate(...parts);
    instance.catch(reject);
    return instance;
  };
});

async function start() {
  self.fetch = fetchWithProgress;
  const [pyodide, code] = await Promise.all([
    import(`${PYODIDE}pyodide.mjs`).then(({ loadPyodide }) => loadPyodide({ indexURL: PYODIDE })),
    fetch(new URL("code.zip", import.meta.url)).then(response => response.arrayBuffer()),
  ]);
  self.fetch = plainFetch;
  pyodide.unpackArchive(code, "zip");
  pyodide.pyimport("live.no_ipython").stand_in();
  return pyodide;
}

const started = Promise.race([start(), brokenWasm]);
started.then(() => postMessage({ isReady: true }), error => postMessage({ failure: String(error) }));

class DownloadError extends Error {}

// Pyodide only logs a failed download. Asked again for matplotlib, it would find that loaded and
// never look for the part that is missing. So we name every package that is needed.
async function loadPackages(pyodide, names) {
  const needed = new Set(names), errors = [];
  for (const name of needed) {
    const { depends } = pyodide.lockfile.packages[name.toLowerCase().replace(/[-_.]+/g, "-")];
    depends.forEach(dependency => needed.add(dependency));
  }
  await pyodide.loadPackage([...needed], { messageCallback() {}, errorCallback: error => errors.push(error) });
  if (errors.length) throw new DownloadError(`part of ${names.join(" or ")} did not arrive`);
}

function canRead(address) {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", address, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

// Gives a function for a long call to send its progress with, as JSON. That function returns
// whether the page wants the call to stop, which it says by revoking the address `goOn`.
function progressSender(id, goOn) {
  const canListen = canRead(goOn); // if a browser forbids this, the page will end us instead
  return json => {
    const isStopping = canListen && !canRead(goOn);
    postMessage({ id, progress: JSON.parse(json), isStopping });
    return isStopping;
  };
}

onmessage = async ({ data: { id, module, name, values, packages, goOn } }) => {
  try {
    const pyodide = await started;
    if (packages.length) await loadPackages(pyodide, packages);
    const given = values.map(value => pyodide.toPy(value));
    if (goOn) given.push(progressSender(id, goOn));
    const result = pyodide.pyimport(`live.${module}`)[name](...given);
    postMessage({ id, result: JSON.parse(result) });
  } catch (error) {
    if (error instanceof DownloadError) return postMessage({ id, loadError: error.message });
    postMessage({ id, error: String(error).trim().split("\n").at(-1) });
  }
};
