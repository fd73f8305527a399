import type { Node } from "../protocol.js";

/** Fills the middle of the Assets tab. It stays mounted as the selection changes. */
export function Preview(_: { node: Node }) {
  return null;
}
