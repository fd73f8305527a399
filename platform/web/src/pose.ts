import { Character, Clip, Mask, Skeleton } from "./assets.js";
import type { Pointer } from "./internal/functions.js";
import { f32 } from "./internal/layout.js";
import type { Block } from "./internal/runtime.js";
import {
  sinew_blend_job,
  sinew_blend_layer,
  sinew_float3,
  sinew_local_to_model_job,
  sinew_matrix,
  sinew_sample_job,
  sinew_transform,
} from "./internal/structs.js";
import { Matrices } from "./matrices.js";
import { checked, Resource } from "./resource.js";
import type { Name, Transform } from "./types.js";

/** What a renderer draws: a pose or an actor. */
export interface Posed {
  readonly skeleton: Skeleton;
  /** For each joint, the matrix from its space to the model's. */
  readonly model: Matrices;
  /** A float or weight channel, such as the morph weight "Face/smile". */
  value(channel: Name): number;
}

export interface BlendLayer {
  readonly pose: Pose;
  /** From 0 to 1,000,000. 1 by default. */
  readonly weight?: number;
  readonly mask?: Mask;
}

/** A transform for each joint and a number for each other channel. It starts at rest. */
export class Pose extends Resource implements Posed {
  /** @internal */
  static override readonly name = "Pose";
  readonly skeleton: Skeleton;
  /** It is brought up to date when it is read. */
  readonly model: Matrices;
  /** @internal */
  readonly body: Skeleton | Character;
  /** @internal Of the character's joints, or 0 if it has none. */
  readonly scales: Pointer;
  // The matrices, then any scales, then the pose.
  readonly #block: Block;
  readonly #address: Pointer;
  #modelIsStale = true;

  /** @internal */
  constructor(owner: Resource, body: Skeleton | Character) {
    const { runtime } = owner;
    const { c, error } = runtime;
    const isCharacter = body instanceof Character;
    const skeleton = checked(isCharacter ? body.skeleton : body, Skeleton, runtime);
    const count = skeleton.joints.length;
    const channels = c.sinew_skeleton_channels(skeleton.address);
    const isScaled = isCharacter && c.sinew_character_has_joint_scales(body.address) !== 0;
    const poseOffset = count * (sinew_matrix.size + (isScaled ? sinew_float3.size : 0));
    const poseSize = c.sinew_pose_size(channels);
    const block = runtime.allocate(poseOffset + poseSize);

    super("pose", runtime, owner);
    this.skeleton = skeleton;
    this.body = body;
    this.model = new Matrices(runtime, count, () => this.#updateModel());
    this.#block = block;
    this.scales = isScaled ? block.at + count * sinew_matrix.size : 0;
    if (isScaled) c.sinew_character_get_joint_scales(body.address, this.scales, count, error);
    this.#address = runtime.make(
      (out) => c.sinew_pose_init(channels, block.at + poseOffset, poseSize, out, error),
      "make a pose",
    );
    this.reset();
  }

  /** @internal */
  protected override release(): void {
    this.runtime.free(this.#block);
  }

  /** @internal */
  get address(): Pointer {
    this.checkAlive();
    return this.#address;
  }

  /** @internal The address, for a call that changes the pose. */
  edit(): Pointer {
    this.#modelIsStale = true;
    return this.address;
  }

  #rest(given?: Pose): Pointer {
    if (given !== undefined) return checked(given, Pose, this.runtime).address;
    return this.runtime.c.sinew_skeleton_rest_pose(this.skeleton.address);
  }

  /** Goes back to the skeleton's rest pose. */
  reset(): this {
    const { runtime } = this;
    runtime.check(
      runtime.c.sinew_pose_copy(this.edit(), this.#rest(), runtime.error),
      "reset a pose",
    );
    return this;
  }

  copy(other: Pose): this {
    const { runtime } = this;
    const [to, from] = [this.edit(), checked(other, Pose, runtime).address];
    runtime.check(runtime.c.sinew_pose_copy(to, from, runtime.error), "copy a pose");
    return this;
  }

  /**
   * Becomes a clip's pose at a time, which is clamped to the clip. What the clip does not key comes
   * from `rest`, which may be this pose, and is the skeleton's rest pose by default. An additive
   * clip uses identity.
   */
  sample(clip: Clip, seconds: number, rest?: Pose): this {
    const { runtime } = this;
    const job = runtime.pass(sinew_sample_job, {
      output: this.edit(),
      animation: checked(clip, Clip, runtime).address,
      rest: this.#rest(rest),
      time: runtime.ticks(seconds),
    });
    runtime.check(runtime.c.sinew_sample(job, runtime.error), "sample a clip");
    return this;
  }

  /**
   * Becomes the weighted mean of `layers`, which may include this pose, with the poses of additive
   * clips then laid over it in order. Where weights sum to under 0.1, `rest` makes it up, which is
   * the skeleton's rest pose by default.
   */
  blend(layers: readonly BlendLayer[], additive: readonly BlendLayer[] = [], rest?: Pose): this {
    const { runtime } = this;
    const job = runtime.pass(sinew_blend_job, {
      output: this.edit(),
      layers: this.#passLayers(layers),
      layer_count: layers.length,
      additive_layers: this.#passLayers(additive),
      additive_layer_count: additive.length,
      rest: this.#rest(rest),
    });
    runtime.check(runtime.c.sinew_blend(job, runtime.error), "blend poses");
    return this;
  }

  #passLayers(layers: readonly BlendLayer[]): Pointer {
    const { runtime } = this;
    const described = layers.map(({ pose, weight = 1, mask }) => {
      const [at, count] = mask ? checked(mask, Mask, runtime).weightsFor(this.skeleton) : [0, 0];
      return {
        pose: checked(pose, Pose, runtime).address,
        weight,
        channel_weights: at,
        channel_weight_count: count,
      };
    });
    return runtime.passAll(sinew_blend_layer, described);
  }

  /**
   * A joint's transform in its parent's space, by its name or its index. The name may also be that of
   * a transform channel with no joint.
   */
  transform(joint: Name | number): Transform {
    const { runtime, address, skeleton } = this;
    const { c, error } = runtime;
    const channel = skeleton.channelOf(joint);
    const read = (out: Pointer) =>
      channel < 0
        ? c.sinew_skeleton_get_rest_transform(skeleton.address, skeleton.joint(joint), out, error)
        : c.sinew_pose_get_transform(address, channel, out, error);
    return runtime.get(sinew_transform, read, "read a joint");
  }

  /** Changes the parts that are given. A joint that nothing animates or skins can't be changed. */
  setTransform(joint: Name | number, transform: Partial<Transform>): this {
    const { runtime, skeleton } = this;
    const { c, error } = runtime;
    const whole = runtime.pass(sinew_transform, this.transform(joint));
    sinew_transform.write(runtime.view, whole, transform);
    const channel = skeleton.channelOf(joint);
    runtime.check(c.sinew_pose_set_transform(this.edit(), channel, whole, error), "move a joint");
    return this;
  }

  value(channel: Name): number {
    const { runtime, address } = this;
    const index = this.skeleton.channel(channel);
    const read = (out: Pointer) =>
      runtime.c.sinew_pose_get_value(address, index, out, runtime.error);
    return runtime.get(f32, read, "read", channel);
  }

  setValue(channel: Name, value: number): this {
    const { runtime } = this;
    const { c, error } = runtime;
    const status = c.sinew_pose_set_value(
      this.edit(),
      this.skeleton.channel(channel),
      value,
      error,
    );
    runtime.check(status, "set", channel);
    return this;
  }

  #updateModel(): Pointer {
    const { runtime, address } = this;
    if (this.#modelIsStale) {
      const job = runtime.pass(sinew_local_to_model_job, {
        skeleton: this.skeleton.address,
        pose: address,
        output: this.#block.at,
        output_count: this.model.count,
        joint_scales: this.scales,
        joint_scale_count: this.scales === 0 ? 0 : this.model.count,
      });
      runtime.check(runtime.c.sinew_local_to_model(job, runtime.error), "make a pose's matrices");
      this.#modelIsStale = false;
    }
    return this.#block.at;
  }
}
