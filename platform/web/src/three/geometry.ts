import { BufferAttribute, BufferGeometry } from "three";
import type { MeshPart } from "../index.js";

/** three.js takes four joints for a vertex. Of more, the heaviest share the whole weight. */
function addSkin(geometry: BufferGeometry, { influences, joints, weights }: MeshPart): void {
  const vertexCount = weights.length / influences;
  const skinIndex = new Uint16Array(vertexCount * 4);
  const skinWeight = new Float32Array(vertexCount * 4);
  const slots = Array.from({ length: influences }, (_, slot) => slot);
  const kept = Math.min(influences, 4);
  for (let vertex = 0; vertex < vertexCount; vertex++) {
    const first = vertex * influences;
    const weightOf = (slot = 0) => weights[first + slot] ?? 0;
    if (influences > kept) slots.sort((a, b) => weightOf(b) - weightOf(a) || a - b);
    let sum = 0;
    for (let i = 0; i < kept; i++) sum += weightOf(slots[i]);
    for (let i = 0; i < kept; i++) {
      skinIndex[vertex * 4 + i] = joints[first + (slots[i] ?? 0)] ?? 0;
      skinWeight[vertex * 4 + i] = weightOf(slots[i]) / (sum || 1);
    }
  }
  geometry.setAttribute("skinIndex", new BufferAttribute(skinIndex, 4));
  geometry.setAttribute("skinWeight", new BufferAttribute(skinWeight, 4));
}

function addMorphTargets(geometry: BufferGeometry, { morphTargets, positions }: MeshPart): void {
  const changes = (of: "positions" | "normals") =>
    morphTargets.map(
      (target) => new BufferAttribute(target[of] ?? new Float32Array(positions.length), 3),
    );
  geometry.morphTargetsRelative = true;
  geometry.morphAttributes.position = changes("positions");
  if (morphTargets.some(({ normals }) => normals))
    geometry.morphAttributes.normal = changes("normals");
}

export function createGeometry(part: MeshPart): BufferGeometry {
  const geometry = new BufferGeometry();
  geometry.setIndex(new BufferAttribute(part.indices, 1));
  geometry.setAttribute("position", new BufferAttribute(part.positions, 3));
  if (part.normals) geometry.setAttribute("normal", new BufferAttribute(part.normals, 3));
  if (part.tangents) geometry.setAttribute("tangent", new BufferAttribute(part.tangents, 4));
  if (part.uvs) geometry.setAttribute("uv", new BufferAttribute(part.uvs, 2));
  if (part.influences > 0) addSkin(geometry, part);
  if (part.morphTargets.length > 0) addMorphTargets(geometry, part);
  return geometry;
}
