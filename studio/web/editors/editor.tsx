import type { Node } from "../protocol.js";

/** Fills the panel under the preview, which is hidden while this renders nothing. */
export function Editor(_: { node: Node }) {
  return null;
}
