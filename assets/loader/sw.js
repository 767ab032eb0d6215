// The service worker. The build defines FILES: every file of this release, with its hash.
// Workbox installs all of them or fails, and a new release waits until the page asks for it.

import { clientsClaim } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

// Chat apps add their own parameters to a link, and it must still open offline.
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/.*/] });

// The first visit then needs no reload to load its remaining files offline.
clientsClaim();

self.addEventListener("message", ({ data }) => {
  if (data === "activate") self.skipWaiting();
});
