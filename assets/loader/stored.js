// What Python left in localStorage under a key, or null.
export function stored(key) {
  try {
    return localStorage.getItem(key);
  } catch (denied) {
    return null;
  }
}
