import type { Facts, Path } from "../protocol.js";
import { useAnswer, useLatest, useNode, useTree } from "../store/hooks.js";

export type Joints = NonNullable<Facts["joints"]>;

/** Those of a skeleton, or of the one on which the server would show a clip. */
export function useJoints(path: Path | undefined): Joints | undefined {
  const tree = useTree();
  const isSkeleton = (path: Path | undefined) => path !== undefined && tree.fits(path, "skeleton");
  const preview = useAnswer(
    "preview",
    path === undefined || isSkeleton(path) ? undefined : { path },
  );
  const shownOn = useLatest(preview && "key" in preview ? preview.body : undefined);
  const body = useNode(isSkeleton(path) ? path : shownOn);
  const skeleton = useNode(isSkeleton(body?.path) ? body?.path : body?.uses.find(isSkeleton));
  return skeleton?.facts?.joints;
}
