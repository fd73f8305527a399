import type { Weather } from "./daylight.js";

/** Colours are sRGB. Where there are two, things vary between them. */
export interface Colors {
  readonly ground: readonly [number, number];
  readonly path: number;
  readonly stone: readonly [number, number];
  readonly mountain: number;
  readonly needles: readonly [number, number];
  readonly leaves: readonly [number, number];
  /** What settles on top of things: moss, leaves or snow. */
  readonly cover: number;
  readonly grass: number;
  readonly flower: number;
  readonly gate: number;
}

/** What the page adds to a packed scene. None of it is animation. */
export interface Place {
  readonly partition: string;
  /** The actor's name in the scene. */
  readonly foe: string;
  /** Of its body, in metres. */
  readonly foeRadius: number;
  readonly seed: number;
  /** The share of the trees that are pines. */
  readonly pines: number;
  readonly tufts: number;
  readonly weather: Weather;
  readonly colors: Colors;
}

export const ROOT_PARTITION = "base";

export const PLACES: readonly [Place, ...Place[]] = [
  {
    partition: "scene1",
    foe: "orc",
    foeRadius: 0.6,
    seed: 3,
    pines: 0.6,
    tufts: 900,
    weather: {
      zenith: 0x5fa6e6,
      horizon: 0xdcebe9,
      sun: 0xffe6bd,
      toSun: [-0.75, 0.62, 0.45],
      shade: 0xa9c8ff,
      bounce: 0x8d8a58,
    },
    colors: {
      ground: [0x588f4a, 0x93ae58],
      path: 0xc4a672,
      stone: [0xa39c90, 0xc7bca8],
      mountain: 0x4d759c,
      needles: [0x27664d, 0x4b8a4d],
      leaves: [0x6da53f, 0xb0c24a],
      cover: 0x86a84e,
      grass: 0x8db658,
      flower: 0xfff3cf,
      gate: 0xffd98a,
    },
  },
  {
    partition: "scene2",
    foe: "goblin",
    foeRadius: 0.35,
    seed: 11,
    pines: 0.2,
    tufts: 900,
    weather: {
      zenith: 0x8a7fc4,
      horizon: 0xffcfa0,
      sun: 0xffd9b0,
      toSun: [0.85, 0.55, 0.45],
      shade: 0xb9bcf5,
      bounce: 0x9a6a48,
    },
    colors: {
      ground: [0x7f8c4c, 0xb8a258],
      path: 0xb08f6c,
      stone: [0x99918f, 0xbdb0a4],
      mountain: 0x6a5590,
      needles: [0x3c5a44, 0x5d7040],
      leaves: [0xc9432a, 0xf2ab32],
      cover: 0xd2853a,
      grass: 0xcdad52,
      flower: 0xd9482b,
      gate: 0x8fd8ff,
    },
  },
  {
    partition: "scene3",
    foe: "troll",
    foeRadius: 1,
    seed: 29,
    pines: 1,
    tufts: 120,
    weather: {
      zenith: 0x4a6cb8,
      horizon: 0xf0d5dc,
      sun: 0xffe2bc,
      toSun: [-0.7, 0.62, 0.55],
      shade: 0xa3c2f7,
      bounce: 0xb4bfdc,
    },
    colors: {
      ground: [0xcbd8ea, 0xeef2f8],
      path: 0xb9c0cf,
      stone: [0x757d90, 0x9ba1b0],
      mountain: 0x4d5c94,
      needles: [0x1f4a50, 0x35685f],
      leaves: [0x35685f, 0x4b7a70],
      cover: 0xeef3fa,
      grass: 0xa8987c,
      flower: 0xb8323c,
      gate: 0x6fe8c8,
    },
  },
];
