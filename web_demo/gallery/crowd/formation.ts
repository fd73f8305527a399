// Who stands where in the crowd, and plays what. It is rings, each with one clip.

import { MathUtils } from "three";

export const MOST_MEMBERS = 10_000;
export const CLIPS = ["walk", "wave", "run", "idle"] as const;
export type ClipName = (typeof CLIPS)[number];

const SPACING = 1.25;

export interface Member {
  readonly clip: ClipName;
  /** How far through the clip it starts, from 0 to 1. */
  readonly phase: number;
  readonly ring: number;
  readonly radius: number;
  readonly angle: number;
}

/** From the middle outwards, so that a smaller crowd is the start of a larger one. */
function arrange(count: number): Member[] {
  const members: Member[] = [];
  for (let ring = 0; members.length < count; ring++) {
    const radius = SPACING * (ring + 2);
    const places = Math.floor((2 * Math.PI * radius) / SPACING);
    const clip = CLIPS[ring % CLIPS.length] as ClipName;
    for (let place = 0; place < places && members.length < count; place++) {
      const phase = MathUtils.seededRandom(7919 * members.length);
      members.push({ clip, phase, ring, radius, angle: (2 * Math.PI * place) / places });
    }
  }
  return members;
}

export const MEMBERS: readonly Member[] = arrange(MOST_MEMBERS);
