import type { Node, Pointer } from "../protocol.js";
import { Problems, problemsAt } from "./problems.js";

export function ItemForm({
  node,
  at,
}: {
  node: Node;
  at: Pointer;
  first?: string[];
  except?: string[];
}) {
  return <Problems problems={problemsAt(node, at)} />;
}
