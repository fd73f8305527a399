import { InstancedMesh, Line, Mesh, type Object3D, Points, SkinnedMesh } from "three";

/** Takes an object out of its scene, and frees what it and its descendants have on the GPU. */
export function dispose(root: Object3D): void {
  root.removeFromParent();
  root.traverse((object) => {
    if (object instanceof SkinnedMesh) object.skeleton.dispose();
    if (object instanceof InstancedMesh) object.dispose();
    if (!(object instanceof Mesh || object instanceof Line || object instanceof Points)) return;
    object.geometry.dispose();
    for (const material of [object.material].flat()) {
      material.map?.dispose();
      material.dispose();
    }
  });
}
