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
  {
    id: "your-file",
    group: "Your own",
    title: "Your file",
    text: "The packer itself, compiled to WebAssembly. It gives the same bytes as the tool, and your file never leaves this browser.",
    source: "packer/web/pack_source.cc",
    load: () => import("./pages/your_file.js"),
  },
  {
    id: "precision",
    group: "Your own",
    title: "Precision",
    text: "You state an error, not a bit rate. Each move of the slider packs the file again, here in the browser.",
    source: "examples/features/precision.cc",
    load: () => import("./pages/precision.js"),
  },
  {
    id: "project",
    group: "Your own",
    title: "Project",
    text: "A whole project: its partitions, and any character with any clip that fits. To see yours, start the demo with --project and its folder.",
    source: "web_demo/gallery/pages/project.ts",
    load: () => import("./pages/project.js"),
  },
];
