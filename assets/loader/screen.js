// The first screen: a line of status, a progress bar, and a way to try again.

import { language, texts } from "./texts.js";

const PATIENCE_MS = 45000;

const part = (name) => document.getElementById(`splash-${name}`);
const splash = document.getElementById("splash");
let patience;
let failed = false;

export const isReady = () => document.documentElement.hasAttribute("data-ready");

export function open() {
  document.documentElement.lang = language;
  part("tagline").textContent = texts.tagline;
  part("retry").textContent = texts.retry;
  part("retry").addEventListener("click", retry);
}

export function showProgress(status, fraction) {
  if (failed) return;
  show(status);
  splash.removeAttribute("data-problem");
  part("retry").hidden = true;
  part("progress").value = Math.max(part("progress").value, fraction);
  clearTimeout(patience);
  patience = setTimeout(() => showProblem("slow"), PATIENCE_MS);
}

// The first problem stays, since later ones are its consequences. Only "slow" can pass.
export function showProblem(problem) {
  if (failed || isReady()) return;
  failed = problem !== "slow";
  show(problem);
  splash.setAttribute("data-problem", problem);
  part("retry").hidden = problem === "unsupported";
}

function show(status) {
  // Writing the same words again would make a screen reader repeat them.
  if (part("status").textContent !== texts[status]) part("status").textContent = texts[status];
}

// A release that cannot start cannot offer its own update, so trying again takes a waiting one.
function retry() {
  const reload = () => location.reload();
  Promise.resolve()
    .then(() => navigator.serviceWorker.getRegistration())
    .then((registration) => {
      navigator.serviceWorker.addEventListener("controllerchange", reload);
      registration.waiting.postMessage("activate");
    })
    .catch(reload);
}
