import type { Pointer } from "./internal/functions.js";
import type { Runtime } from "./internal/runtime.js";
import {
  sinew_matrix,
  sinew_mesh_part,
  sinew_morph_targets,
  sinew_vertices,
} from "./internal/structs.js";

type Floats = Float32Array<ArrayBuffer>;

/** A copy of a mesh, which outlasts its partition. */
export interface MeshData {
  /** The names of the joints that move it. */
  readonly joints: readonly bigint[];
  /** For each of those, a matrix from the mesh's space to the joint's. */
  readonly inverseBinds: Floats;
  /** The channel that weighs each morph target. */
  readonly morphChannels: readonly bigint[];
  readonly parts: readonly MeshPart[];
}

/** Triangles of one material. */
export interface MeshPart {
  /** Three for a triangle, counter-clockwise from the front. */
  readonly indices: Uint32Array<ArrayBuffer>;
  readonly positions: Floats;
  readonly normals: Floats | undefined;
  /** Four numbers a vertex. The last is the sign of the bitangent. */
  readonly tangents: Floats | undefined;
  /** (0, 0) is the top left of the texture. */
  readonly uvs: Floats | undefined;
  /** Each vertex has this many joints and weights. With 0, all follow the mesh's first joint. */
  readonly influences: number;
  /** Indices into the mesh's joints. */
  readonly joints: Uint16Array<ArrayBuffer>;
  readonly weights: Floats;
  readonly morphTargets: readonly MorphTarget[];
  readonly material: Material;
}

/** What a target adds to each vertex at a weight of 1, as three numbers. */
export interface MorphTarget {
  readonly positions: Floats | undefined;
  readonly normals: Floats | undefined;
  readonly tangents: Floats | undefined;
}

export interface Material {
  readonly name: string;
  /** Linear. */
  readonly baseColor: readonly [red: number, green: number, blue: number, alpha: number];
  readonly doubleSided: boolean;
  /** An image file, whose colours multiply `baseColor`. */
  readonly texture:
    | { readonly mimeType: string; readonly bytes: Uint8Array<ArrayBuffer> }
    | undefined;
}

function floats(runtime: Runtime, at: Pointer, count: number): Floats {
  return new Float32Array(runtime.copy(at, count * 4));
}

/** @internal */
export function readTexture(runtime: Runtime, texture: Pointer): NonNullable<Material["texture"]> {
  const { c } = runtime;
  const bytes = runtime.copy(c.sinew_texture_bytes(texture), c.sinew_texture_size(texture));
  return {
    mimeType: runtime.text(c.sinew_texture_mime_type(texture)),
    bytes: new Uint8Array(bytes),
  };
}

/** A partition lists only the vertices that a target moves, and a GPU wants them all. */
function readMorphTargets(runtime: Runtime, mesh: Pointer, part: number, vertexCount: number) {
  const targets = runtime.get(
    sinew_morph_targets,
    (out) => runtime.c.sinew_mesh_get_morph_targets(mesh, part, out, runtime.error),
    "read a mesh",
  );
  const { buffer } = runtime.bytes;
  return Array.from({ length: targets.target_count }, (_, target): MorphTarget => {
    const [first = 0, end = 0] = new Uint32Array(buffer, targets.starts + target * 4, 2);
    const vertices = new Uint32Array(buffer, targets.vertices + first * 4, end - first);
    const spread = (entries: Pointer) => {
      if (entries === 0) return undefined;
      const all = new Float32Array(vertexCount * 3);
      for (const [i, vertex] of vertices.entries()) {
        all.set(new Float32Array(buffer, entries + (first + i) * 12, 3), vertex * 3);
      }
      return all;
    };
    return {
      positions: spread(targets.positions),
      normals: spread(targets.normals),
      tangents: spread(targets.tangents),
    };
  });
}

function readPart(runtime: Runtime, mesh: Pointer, index: number): MeshPart {
  const { c, error } = runtime;
  const part = runtime.get(
    sinew_mesh_part,
    (out) => c.sinew_mesh_get_part(mesh, index, out, error),
    "read a mesh",
  );
  const vertices = runtime.get(
    sinew_vertices,
    (out) => c.sinew_mesh_get_vertices(mesh, index, out, error),
    "read a mesh",
  );
  const { count } = vertices;
  const optional = (at: Pointer, width: number) =>
    at === 0 ? undefined : floats(runtime, at, count * width);
  return {
    indices: new Uint32Array(runtime.copy(part.indices, part.index_count * 4)),
    positions: floats(runtime, vertices.positions, count * 3),
    normals: optional(vertices.normals, 3),
    tangents: optional(vertices.tangents, 4),
    uvs: optional(part.uvs, 2),
    influences: part.influences,
    joints: new Uint16Array(runtime.copy(part.joints, count * part.influences * 2)),
    weights: floats(runtime, part.weights, count * part.influences),
    morphTargets: readMorphTargets(runtime, mesh, index, count),
    material: {
      name: runtime.text(part.material_name),
      baseColor: part.base_color,
      doubleSided: part.double_sided,
      texture: part.texture === 0 ? undefined : readTexture(runtime, part.texture),
    },
  };
}

/** @internal */
export function readMesh(runtime: Runtime, mesh: Pointer): MeshData {
  const { c } = runtime;
  const jointCount = c.sinew_mesh_joint_count(mesh);
  const inverseBinds = runtime.copy(
    c.sinew_mesh_inverse_binds(mesh),
    jointCount * sinew_matrix.size,
  );
  return {
    joints: runtime.names(c.sinew_mesh_joint_names(mesh), jointCount),
    inverseBinds: new Float32Array(inverseBinds),
    morphChannels: runtime.names(c.sinew_mesh_morph_channels(mesh), c.sinew_mesh_morph_count(mesh)),
    parts: Array.from({ length: c.sinew_mesh_part_count(mesh) }, (_, i) =>
      readPart(runtime, mesh, i),
    ),
  };
}
