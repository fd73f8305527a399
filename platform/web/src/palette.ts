import { Mesh, Skeleton } from "./assets.js";
import { SinewError } from "./error.js";
import { i32, offsetOf } from "./internal/layout.js";
import { type Block, checkIndex } from "./internal/runtime.js";
import { sinew_matrix, sinew_palette_job } from "./internal/structs.js";
import { Matrices } from "./matrices.js";
import type { Posed } from "./pose.js";
import { checked, Resource } from "./resource.js";

const MODEL = offsetOf(sinew_palette_job, "model");
const INVERSE_BINDS = offsetOf(sinew_palette_job, "inverse_binds");
const OUTPUT = offsetOf(sinew_palette_job, "output");

/** The matrices that skin a mesh, for one or many instances of it, ready for a GPU. */
export class Palette extends Resource {
  /** How many matrices an instance has: one for each of the mesh's joints. */
  readonly jointCount: number;
  readonly instanceCount: number;
  /** From the mesh's space to the model's, for each instance in turn. */
  readonly matrices: Matrices;
  /** @internal */
  readonly mesh: Mesh;
  /** @internal */
  readonly skeleton: Skeleton;
  // The matrices, the job, and then the skeleton's index of each of the mesh's joints.
  readonly #block: Block;
  // Filling one in for each member of a crowd would take longer than running it.
  readonly #job: number;

  /** @internal */
  constructor(owner: Resource, mesh: Mesh, skeleton: Skeleton, instances: number) {
    const { runtime } = owner;
    const { c, error } = runtime;
    const names = c.sinew_mesh_joint_names(checked(mesh, Mesh, runtime).address);
    const bound = checked(skeleton, Skeleton, runtime).address;
    const count = c.sinew_mesh_joint_count(mesh.address);
    const size = checkIndex(instances, 2 ** 31, "A count of instances") * count * sinew_matrix.size;
    const block = runtime.allocate(size + sinew_palette_job.size + count * 2);
    const job = block.at + size;
    const joints = job + sinew_palette_job.size;
    const status = c.sinew_skeleton_bind_joints(bound, names, count, joints, error);
    if (status !== 0) runtime.free(block);
    runtime.check(status, "fit a mesh to a skeleton");

    super("palette", runtime, owner);
    this.jointCount = count;
    this.instanceCount = instances;
    this.matrices = new Matrices(runtime, count * instances, () => {
      this.checkAlive();
      return block.at;
    });
    this.mesh = mesh;
    this.skeleton = skeleton;
    this.#block = block;
    this.#job = job;
    sinew_palette_job.write(runtime.view, job, {
      model_count: skeleton.joints.length,
      joints,
      joint_count: count,
      output_count: count * 16,
    });
  }

  /** @internal */
  protected override release(): void {
    this.runtime.free(this.#block);
  }

  /** Makes one instance's matrices from a pose or an actor. */
  update(posed: Posed, instance = 0): this {
    const { runtime, jointCount } = this;
    const first = checkIndex(instance, this.instanceCount, "An instance's index") * jointCount;
    const output = this.matrices.address + first * sinew_matrix.size;
    if (!checked(posed.skeleton, Skeleton, runtime).matches(this.skeleton)) {
      throw new SinewError("mismatch", "The palette was made for another skeleton.");
    }
    const model = posed.model.address;
    const inverseBinds = runtime.c.sinew_mesh_inverse_binds(this.mesh.address);
    const job = this.#job;
    i32.write(runtime.view, job + MODEL, model);
    i32.write(runtime.view, job + INVERSE_BINDS, inverseBinds);
    i32.write(runtime.view, job + OUTPUT, output);
    runtime.check(runtime.c.sinew_make_palette(job, runtime.error), "make a palette");
    return this;
  }
}
