// The gallery's pages, in the order of the index. Each one's code is fetched when it is opened.

import type { Listing } from "./page.js";

export const PAGES: readonly Listing[] = [
  {
    id: "playback",
    group: "Playing",
    title: "Playback",
    text: "A compressed clip, sampled at any time. Sampling keeps no state, so playing backwards or jumping about costs the same as playing forwards.",
    source: "examples/playback/playback.cc",
    load: () => import("./pages/playback.js"),
  },

  // Proof

  // Your own
];
