// The lie of the land, which all scenes share: hills around a round dais with steps.

import { MathUtils } from "three";

export interface Circle {
  readonly x: number;
  readonly z: number;
  readonly radius: number;
}

/** Where actors may go. */
export const ARENA: Circle = { x: 0, z: -2.5, radius: 11 };
/** Its top, from which the steps go down all round. */
export const DAIS: Circle = { x: 0, z: -7, radius: 3.9 };
export const STEPS = { count: 4, rise: 0.15, tread: 0.55 } as const;
export const DAIS_HEIGHT = STEPS.count * STEPS.rise;
export const DAIS_FOOT = DAIS.radius + (STEPS.count - 1) * STEPS.tread;
/** The way to the next scene. */
export const GATE: Circle = { x: 0, z: -9.8, radius: 0.7 };

export function distanceTo(circle: Circle, x: number, z: number): number {
  return Math.hypot(x - circle.x, z - circle.z);
}

/** Smooth, from -1 to 1, with about one swell in each six units. */
export function swell(x: number, z: number): number {
  return (Math.sin(x + 1.3 * Math.sin(z * 0.7)) + Math.sin(z * 1.1 + Math.sin(x * 0.8 + 2))) / 2;
}

/** The height of the earth, without the dais. */
export function earthAt(x: number, z: number): number {
  const { smoothstep } = MathUtils;
  const knoll = (atX: number, atZ: number) => Math.exp(-((x - atX) ** 2 + (z - atZ) ** 2) / 13);
  const near = 0.22 * swell(x * 0.45, z * 0.45) + 1.3 * knoll(-8, 0) + knoll(8, -1);
  // The camera comes from +Z, so that side stays low.
  const far = smoothstep(distanceTo(ARENA, x, z), 12, 45) * smoothstep(-z, -12, 4);
  const valley = 0.25 + smoothstep(Math.abs(x), 3, 35);
  const hills = far * valley * (3 + 2.4 * swell(x * 0.11, z * 0.11));
  return near * smoothstep(distanceTo(DAIS, x, z), DAIS_FOOT + 0.3, DAIS_FOOT + 5.5) + hills;
}

/** The height of what one stands on. */
export function heightAt(x: number, z: number): number {
  const climbed = Math.ceil((DAIS_FOOT - distanceTo(DAIS, x, z)) / STEPS.tread);
  return climbed > 0 ? Math.min(climbed, STEPS.count) * STEPS.rise : earthAt(x, z);
}

/** 1 on the path that leads to the dais, and 0 off it. */
export function pathAt(x: number, z: number): number {
  const across = z > DAIS.z ? Math.abs(x - 0.9 * Math.sin(z * 0.35)) : Number.POSITIVE_INFINITY;
  const off = Math.min(across, distanceTo(DAIS, x, z) - DAIS_FOOT + 0.7);
  return 1 - MathUtils.smoothstep(off, 0.8, 2);
}
