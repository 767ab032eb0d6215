// Whether this page comes from the offline copy.
export function isInstalled() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch (absentOrDenied) {
    return false;
  }
}
