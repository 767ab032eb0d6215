// Starts the large downloads at once and counts their bytes. PyScript and Pyodide would ask for
// them one after another and tell nothing of their progress.

import { isInstalled } from "./installed.js";
import { showProblem, showProgress } from "./screen.js";

const SHARE_OF_BAR = 0.85;

const isWasm = (path) => path.endsWith(".wasm");

// `files` maps each path to its versioned URL and size. Returns a function that ends the watch.
export function download(files) {
  const browserFetch = window.fetch;
  const paths = Object.keys(files);
  const total = paths.reduce((sum, path) => sum + files[path].size, 0);
  const started = new Map();
  let received = 0;

  function count(reader) {
    return reader.read().then((chunk) => {
      if (chunk.done) return showProgress(received < total ? "downloading" : "starting", 0);
      received += chunk.value.length;
      showProgress("downloading", (SHARE_OF_BAR * received) / total);
      return count(reader);
    });
  }

  function start(path) {
    return browserFetch(files[path].url).then((response) => {
      if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
      if (!isInstalled()) count(response.clone().body.getReader()).catch(reportFailure);
      if (path.endsWith(".gzip")) return inflated(response);
      return isWasm(path) ? asWasm(response) : response;
    });
  }

  showProgress(isInstalled() ? "starting" : "downloading", 0);
  paths.forEach((path) => {
    const response = start(path);
    response.catch(reportFailure);
    started.set(new URL(path, location.href).href, response);
  });

  compileEarly(started.get(new URL(paths.find(isWasm), location.href).href));

  window.fetch = (input, options) => {
    const url = new URL(input.url || input, location.href).href;
    const response = started.get(url);
    started.delete(url);
    return response || browserFetch(input, options).then(check, reportAndThrow);
  };
  return () => (window.fetch = browserFetch);
}

// The interpreter compiles on other threads while PyScript loads, and Pyodide gets the result.
function compileEarly(response) {
  const compiled = WebAssembly.compileStreaming(response);
  const browserInstantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (_response, imports) => {
    WebAssembly.instantiateStreaming = browserInstantiate;
    return compiled.then((module) =>
      WebAssembly.instantiate(module, imports).then((instance) => ({ module, instance })),
    );
  };
}

function reportFailure() {
  showProblem("download");
}

function check(response) {
  if (!response.ok) reportFailure();
  return response;
}

function reportAndThrow(error) {
  reportFailure();
  throw error;
}

function inflated(response) {
  const plain = new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  return plain.arrayBuffer().then((bytes) => new Response(bytes));
}

// Browsers compile WebAssembly only under its own content type, which some hosts don't send.
function asWasm(response) {
  const type = "application/wasm";
  if (response.headers.get("Content-Type") === type) return response;
  return new Response(response.body, { headers: { "Content-Type": type } });
}
