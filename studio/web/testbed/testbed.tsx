import type { Node } from "../protocol.js";

/** Fills the Testbed tab, beside the tree. `node` is what is selected there, and may be anything. */
export function Testbed(_: { node: Node }) {
  return null;
}
