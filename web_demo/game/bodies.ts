import { ARENA, type Circle, distanceTo } from "./terrain.js";

/** A circle on the ground that may be pushed. */
export interface Body {
  x: number;
  z: number;
  readonly radius: number;
}

/** Moves a body along the line from a circle's centre, to that distance from it. */
function setDistance(body: Body, from: Circle, distance: number): void {
  const angle = Math.atan2(body.x - from.x, body.z - from.z);
  body.x = from.x + distance * Math.sin(angle);
  body.z = from.z + distance * Math.cos(angle);
}

/** Moves a body by a share of its overlap with a circle. */
function pushOut(body: Body, of: Circle, share: number): void {
  const distance = distanceTo(of, body.x, body.z);
  const overlap = body.radius + of.radius - distance;
  if (overlap > 0) setDistance(body, of, distance + share * overlap);
}

/** Keeps two bodies out of each other and of the obstacles, and in the arena. */
export function keepApart(first: Body, second: Body, obstacles: readonly Circle[]): void {
  // The smaller gives way the more.
  pushOut(first, second, second.radius ** 2 / (first.radius ** 2 + second.radius ** 2));
  pushOut(second, first, 1);
  for (const body of [first, second]) {
    for (const obstacle of obstacles) pushOut(body, obstacle, 1);
    if (distanceTo(ARENA, body.x, body.z) > ARENA.radius) setDistance(body, ARENA, ARENA.radius);
  }
}
