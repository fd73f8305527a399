import {
  Bone,
  Box,
  Clapperboard,
  FileBox,
  Film,
  Folder,
  Group,
  Image,
  ListTree,
  type LucideIcon,
  PersonStanding,
  Puzzle,
  Shuffle,
  VenetianMask,
  Workflow,
  Wrench,
} from "lucide-react";
import type { Description, NodeKind, Path } from "../protocol.js";
import { useStudio, useTree } from "../store/hooks.js";
import { nameOf } from "../store/paths.js";

type Look = readonly [icon: LucideIcon, colour: string];

/** By role, type or family. */
const LOOKS = new Map<string, Look>([
  ["container", [Folder, "#c9b27c"]],
  ["source", [FileBox, "#b6bfd0"]],
  ["animation", [Film, "#7ed48a"]],
  ["character", [PersonStanding, "#ffab70"]],
  ["skeleton", [Bone, "#ffab70"]],
  ["channels", [ListTree, "#8792a6"]],
  ["mesh", [Box, "#8792a6"]],
  ["texture", [Image, "#8792a6"]],
  ["mask", [VenetianMask, "#6fd3d0"]],
  ["group", [Group, "#b6bfd0"]],
  ["scene", [Clapperboard, "#f5b942"]],
  ["state_machine", [Workflow, "#c9a2ff"]],
  ["controller", [Shuffle, "#8db8ff"]],
  ["transformation", [Wrench, "#6fd3d0"]],
]);

export function familyOf(type: string, { families }: Description): string | undefined {
  return Object.keys(families).find((family) => families[family]?.includes(type));
}

export function KindIcon({ kind }: { kind: NodeKind | undefined }) {
  const { description } = useStudio();
  const keys = kind ? [kind.role, kind.type, familyOf(kind.type, description) ?? ""] : [];
  const [Icon, colour] = keys.map((key) => LOOKS.get(key)).find(Boolean) ?? [Puzzle, "#8792a6"];
  return <Icon color={colour} />;
}

/** An icon and a path, whose folder gives way first where there is little room. */
export function AssetName({ path }: { path: Path }) {
  const name = nameOf(path);
  return (
    <span className="asset-name">
      <KindIcon kind={useTree().kind(path)} />
      <span className="folder clipped">{path.slice(0, path.length - name.length)}</span>
      <span className="clipped">{name || "Project"}</span>
    </span>
  );
}

/** Selects the node. */
export function AssetLink({ path, onFollow }: { path: Path; onFollow?: (() => void) | undefined }) {
  const { view } = useStudio();
  const follow = () => {
    onFollow?.();
    view.reveal(path);
  };
  return (
    <button
      type="button"
      className="link"
      aria-label={path || "Project"}
      title={path}
      onClick={follow}
    >
      <AssetName path={path} />
    </button>
  );
}
