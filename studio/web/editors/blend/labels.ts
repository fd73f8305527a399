// Keeps the names of a blend's points off each other.

import type { Offset } from "../use_gesture.js";

export type Side = "above" | "below" | "right" | "left";

interface Rectangle extends Offset {
  readonly halfWidth: number;
  readonly halfHeight: number;
}

const DOT_RADIUS = 8;
/** As in blend.css. */
const MOST_WIDTH = 130;

function overlapOf(a: Rectangle, b: Rectangle): number {
  const along = (p: number, pHalf: number, q: number, qHalf: number) =>
    Math.max(0, Math.min(p + pHalf, q + qHalf) - Math.max(p - pHalf, q - qHalf));
  return along(a.x, a.halfWidth, b.x, b.halfWidth) * along(a.y, a.halfHeight, b.y, b.halfHeight);
}

/** For each point, in pixels, the side on which least of its name is covered or cut off. */
export function sidesOf(
  points: readonly (Offset & { readonly name: string })[],
  { width, height }: { width: number; height: number },
): Side[] {
  const room = { x: width / 2, y: height / 2, halfWidth: width / 2, halfHeight: height / 2 };
  const taken = points.map(({ x, y }) => ({ x, y, halfWidth: DOT_RADIUS, halfHeight: DOT_RADIUS }));
  return points.map(({ x, y, name }) => {
    const size = { halfWidth: Math.min(MOST_WIDTH, 6.4 * name.length + 6) / 2, halfHeight: 8 };
    const [across, up] = [size.halfWidth + DOT_RADIUS, size.halfHeight + DOT_RADIUS];
    const places: [Side, Rectangle][] = [
      ["above", { ...size, x, y: y - up }],
      ["below", { ...size, x, y: y + up }],
      ["right", { ...size, x: x + across, y }],
      ["left", { ...size, x: x - across, y }],
    ];
    const lost = (label: Rectangle) =>
      Math.round(
        taken.reduce((sum, other) => sum + overlapOf(label, other), -overlapOf(label, room)),
      );
    const [side, label] = places.reduce((best, next) =>
      lost(next[1]) < lost(best[1]) ? next : best,
    );
    taken.push(label);
    return side;
  });
}
