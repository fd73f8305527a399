import type { Placement } from "../types.js";
import type { sinew_location } from "./structs.js";

type Location = ReturnType<typeof sinew_location.read>;

export function toLocation({ position, rotation }: Placement): Location {
  const [x = Number.NaN, y = Number.NaN, z = Number.NaN] = position;
  return { x, y, z, rotation };
}

export function toPlacement({ x, y, z, rotation }: Location): Placement {
  return { position: [x, y, z], rotation };
}
