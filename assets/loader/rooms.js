// The libraries that a room needs, as one script. blof.browser.relay loads it when a room opens.

export { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
export { x25519 } from "@noble/curves/ed25519.js";
export { default as mqtt } from "mqtt";

// Pyodide cannot take the subclass of byte array that MQTT.js hands over.
export const asBytes = (hear) => (_topic, payload) => hear(new Uint8Array(payload));
