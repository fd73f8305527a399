// Morphing and skinning on the CPU: for picking, decals, or a renderer with no vertex shader.

import { Mesh } from "../assets.js";
import type { Pointer } from "../internal/functions.js";
import { f32 } from "../internal/layout.js";
import { checkIndex } from "../internal/runtime.js";
import { sinew_mesh_part, sinew_morph_targets, sinew_vertices } from "../internal/structs.js";
import { type Calls, callsFor, checkLength, choice, reserve } from "./internal/calls.js";
import {
  SINEW_NORMALS_,
  sinew_morph_job,
  sinew_skinning_job,
  sinew_vertex_output,
} from "./internal/structs.js";

/** As in a `MeshPart`. In one that is given to be filled, what is left out is not worked out. */
export interface Vertices {
  /** Three numbers a vertex, in metres. */
  readonly positions: Float32Array;
  readonly normals?: Float32Array | undefined;
  /** Four numbers a vertex. The last is the sign of the bitangent. */
  readonly tangents?: Float32Array | undefined;
}

export interface SkinningOptions {
  /**
   * 16 numbers for each of the mesh's joints, from its space to that of the result: what
   * `makePalette` gives, or one instance of a `Palette`.
   */
  readonly palette: Float32Array;
  /** To morph it first: one for each of the mesh's `morphChannels`. */
  readonly morphWeights?: ArrayLike<number>;
  /**
   * "fast", the default, leaves normals and tangents at whatever length turning gives. "unit" makes
   * that 1. "any-scale" is also right under non-uniform scale, shear and mirroring.
   */
  readonly normalMode?: "fast" | "unit" | "any-scale";
}

/**
 * Adds weighted morph targets to one of a mesh's `parts`, in the mesh's space. There is a weight for
 * each of its `morphChannels`, usually from 0 to 1. Give an earlier result to reuse its memory.
 */
export function morph(
  mesh: Mesh,
  part: number,
  weights: ArrayLike<number>,
  into?: Vertices,
): Vertices {
  const work = new Deformation(mesh, part, into);
  work.morph(weights);
  return work.result();
}

/** Moves each vertex of a part by its joints' matrices. Give an earlier result to reuse its memory. */
export function skin(
  mesh: Mesh,
  part: number,
  options: SkinningOptions,
  into?: Vertices,
): Vertices {
  const { palette, morphWeights, normalMode = "fast" } = options;
  const work = new Deformation(mesh, part, into, palette ?? new Float32Array(0));
  if (morphWeights) work.morph(morphWeights);
  work.skin(choice(SINEW_NORMALS_, normalMode, "A normalMode"));
  return work.result();
}

const ARRAYS = [
  ["positions", 3],
  ["normals", 3],
  ["tangents", 4],
] as const;

/** A part's vertices on their way through the jobs, in the scratch memory. */
class Deformation {
  readonly #calls: Calls;
  readonly #mesh: Pointer;
  readonly #part: number;
  readonly #into: Vertices;
  readonly #palette: Pointer;
  readonly #weights: Pointer;
  readonly #output: Record<keyof Vertices, Pointer> & { count: number };
  /** The mesh's own vertices, until a job has made the output. */
  #input: Partial<ReturnType<typeof sinew_vertices.read>>;

  constructor(mesh: Mesh, part: number, into: Vertices | undefined, palette?: Float32Array) {
    this.#calls = callsFor(mesh, Mesh);
    const { runtime, c, error } = this.#calls;
    this.#mesh = mesh.address;
    this.#part = checkIndex(part, c.sinew_mesh_part_count(this.#mesh), "A part's index");
    const read = (out: Pointer) => c.sinew_mesh_get_vertices(this.#mesh, part, out, error);
    const input = runtime.get(sinew_vertices, read, "read a mesh");
    const { count } = input;
    this.#input = input;
    this.#into = into ?? {
      positions: new Float32Array(count * 3),
      normals: input.normals === 0 ? undefined : new Float32Array(count * 3),
      tangents: input.tangents === 0 ? undefined : new Float32Array(count * 4),
    };
    for (const [name, width] of ARRAYS) {
      if (name !== "positions" && !this.#into[name]) continue;
      checkLength(this.#into[name], input[name] === 0 ? 0 : count * width, `The ${name}`);
    }

    const floats = c.sinew_mesh_joint_count(this.#mesh) * 16;
    if (palette) checkLength(palette, floats, "The palette");
    // A Palette's array is on the module's memory, and reserving may empty it.
    const inPlace = palette?.buffer === runtime.bytes.buffer ? palette.byteOffset : undefined;
    const [matrices, weights, positions, normals, tangents] = reserve(runtime, [
      floats * f32.size,
      c.sinew_mesh_morph_count(this.#mesh) * f32.size,
      count * 3 * f32.size,
      count * 3 * f32.size,
      count * 4 * f32.size,
    ]);
    if (palette && inPlace === undefined) this.#floats(matrices, floats).set(palette);
    this.#palette = inPlace ?? matrices;
    this.#weights = weights;
    this.#output = {
      count,
      positions,
      normals: this.#into.normals?.length ? normals : 0,
      tangents: this.#into.tangents?.length ? tangents : 0,
    };
  }

  #floats(at: Pointer, count: number): Float32Array {
    return new Float32Array(this.#calls.runtime.bytes.buffer, at, count);
  }

  #passVertices(): { input: Pointer; output: Pointer } {
    const { runtime } = this.#calls;
    const input = runtime.pass(sinew_vertices, this.#input);
    this.#input = this.#output;
    return { input, output: runtime.pass(sinew_vertex_output, this.#output) };
  }

  morph(weights: ArrayLike<number>): void {
    const { runtime, c, error } = this.#calls;
    const count = c.sinew_mesh_morph_count(this.#mesh);
    this.#floats(this.#weights, count).set(checkLength(weights, count, "The morph weights"));
    const targets = runtime.pass(sinew_morph_targets, {});
    runtime.check(
      c.sinew_mesh_get_morph_targets(this.#mesh, this.#part, targets, error),
      "read a mesh",
    );
    const job = { ...this.#passVertices(), targets, weights: this.#weights, weight_count: count };
    runtime.check(c.sinew_morph(runtime.pass(sinew_morph_job, job), error), "morph a mesh");
  }

  skin(normalMode: number): void {
    const { runtime, c, error } = this.#calls;
    const read = (out: Pointer) => c.sinew_mesh_get_part(this.#mesh, this.#part, out, error);
    const { influences, joints, weights } = runtime.get(sinew_mesh_part, read, "read a mesh");
    const job = runtime.pass(sinew_skinning_job, {
      ...this.#passVertices(),
      palette: this.#palette,
      palette_count: c.sinew_mesh_joint_count(this.#mesh),
      influences,
      joints,
      weights,
      normal_mode: normalMode,
    });
    runtime.check(c.sinew_skin(job, error), "skin a mesh");
  }

  result(): Vertices {
    for (const [name] of ARRAYS) {
      const array = this.#into[name];
      array?.set(this.#floats(this.#output[name], array.length));
    }
    return this.#into;
  }
}
