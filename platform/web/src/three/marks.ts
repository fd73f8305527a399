import type { Object3D } from "three";

/** What createObject() leaves in `userData.sinew`. Hashes are text, as cloning goes through JSON. */
export interface Marks {
  readonly joint?: string;
  readonly mesh?: string;
  readonly morphChannels?: readonly string[];
}

export function marksOf(object: Object3D): Marks | undefined {
  return object.userData.sinew;
}

export function mark(object: Object3D, marks: Marks): void {
  object.userData.sinew = marks;
}
