import { SinewError } from "./error.js";
import { hash, quote } from "./hash.js";
import type { Pointer } from "./internal/functions.js";
import { f32 } from "./internal/layout.js";
import { checkIndex, type Runtime } from "./internal/runtime.js";
import { SINEW_WRAP_, sinew_transform } from "./internal/structs.js";
import { type MeshData, readMesh } from "./mesh_data.js";
import { checked } from "./resource.js";
import type { Name, Transform } from "./types.js";

/**
 * Something in a partition. It needs no disposing and is safe to keep: while its partition is not
 * loaded, whatever needs its data throws "not-found".
 */
export abstract class Asset {
  /** @internal */
  readonly runtime: Runtime;
  readonly #find: () => Pointer;

  /** @internal */
  constructor(runtime: Runtime, find: () => Pointer) {
    this.runtime = runtime;
    this.#find = find;
  }

  /** @internal Lasts until the next unload or reload. */
  get address(): Pointer {
    return this.#find();
  }
}

/** What the C++ calls an Animation, a name that browsers have taken. */
export class Clip extends Asset {
  /** @internal */
  static override readonly name = "Clip";

  /** In seconds. */
  get duration(): number {
    const { c } = this.runtime;
    return c.sinew_ticks_to_seconds(c.sinew_animation_duration(this.address));
  }

  /** What it does at its ends, when an actor plays it. */
  get wrap(): "clamp" | "loop" | "ping-pong" {
    return SINEW_WRAP_[this.runtime.c.sinew_animation_wrap(this.address)] as Clip["wrap"];
  }

  /** Whether its poses are changes to another pose. */
  get isAdditive(): boolean {
    return this.runtime.c.sinew_animation_is_additive(this.address) !== 0;
  }
}

/** A weight for each joint, which confines a layer of a blend. */
export class Mask extends Asset {
  /** @internal */
  static override readonly name = "Mask";

  /** Of a joint or another channel, from 0 to 1. A joint that nothing animates or skins has none. */
  weight(skeleton: Skeleton, joint: Name | number): number | undefined {
    const { runtime } = this;
    const [weights] = this.weightsFor(checked(skeleton, Skeleton, runtime));
    const channel = skeleton.channelOf(joint);
    return channel < 0 ? undefined : f32.read(runtime.view, weights + channel * f32.size);
  }

  /** @internal One for each of the skeleton's channels. */
  weightsFor(skeleton: Skeleton): [at: Pointer, count: number] {
    const { runtime, address } = this;
    const { c } = runtime;
    if (c.sinew_mask_channels_hash(address) !== skeleton.channelsHash) {
      throw new SinewError("mismatch", "The mask is for other channels than the skeleton's.");
    }
    return [c.sinew_mask_weights(address), c.sinew_mask_weight_count(address)];
  }
}

export interface Joint {
  readonly name: bigint;
  /** An earlier joint's index, or -1. */
  readonly parent: number;
  /** In the parent's space. */
  readonly rest: Transform;
}

export class Skeleton extends Asset {
  /** @internal */
  static override readonly name = "Skeleton";
  #joints: readonly Joint[] | undefined;
  #signature: bigint | undefined;
  #epoch = 0;

  /** A reload may have changed what was read. */
  #catchUp(): void {
    if (this.#epoch !== this.runtime.epoch) this.#joints = this.#signature = undefined;
    this.#epoch = this.runtime.epoch;
  }

  get joints(): readonly Joint[] {
    const { runtime, address } = this;
    const { c, error } = runtime;
    this.#catchUp();
    this.#joints ??= Array.from({ length: c.sinew_skeleton_joint_count(address) }, (_, i) => ({
      name: hash(c.sinew_skeleton_joint_name(address, i)),
      parent: c.sinew_skeleton_joint_parent(address, i),
      rest: runtime.get(
        sinew_transform,
        (out) => c.sinew_skeleton_get_rest_transform(address, i, out, error),
        "read a joint",
      ),
    }));
    return this.#joints;
  }

  /** A joint's index, or -1. */
  indexOf(joint: Name): number {
    return this.runtime.c.sinew_skeleton_find_joint(this.address, hash(joint));
  }

  /** Whether its poses have that channel, such as the morph weight "Face/smile". */
  hasChannel(channel: Name): boolean {
    return this.#findChannel(channel) >= 0;
  }

  /** Whether both have the same joints in the same order, so that their matrices correspond. */
  matches(other: Skeleton): boolean {
    return this === other || this.signature === other.signature;
  }

  /** @internal Of its joints' names, in order. */
  get signature(): bigint {
    this.#catchUp();
    this.#signature ??= this.joints.reduce((sum, joint) => hash(sum * 31n + joint.name), 0n);
    return this.#signature;
  }

  /** @internal Signed, as WebAssembly gives it. */
  get channelsHash(): bigint {
    const { c } = this.runtime;
    return c.sinew_channels_hash(c.sinew_skeleton_channels(this.address));
  }

  #findChannel(name: Name): number {
    const { c } = this.runtime;
    return c.sinew_channels_find_channel(c.sinew_skeleton_channels(this.address), hash(name));
  }

  /** @internal */
  channel(name: Name): number {
    const channel = this.#findChannel(name);
    if (channel >= 0) return channel;
    throw new SinewError("not-found", `The skeleton has no channel ${quote(name)}.`);
  }

  /** @internal A joint's channel, or -1 if it has none. A name may also be a channel's with no joint. */
  channelOf(joint: Name | number): number {
    const channel = typeof joint === "number" ? -1 : this.#findChannel(joint);
    if (channel >= 0) return channel;
    return this.runtime.c.sinew_skeleton_joint_channel(this.address, this.joint(joint));
  }

  /** @internal */
  joint(joint: Name | number): number {
    if (typeof joint === "number") return checkIndex(joint, this.joints.length, "A joint's index");
    const index = this.indexOf(joint);
    if (index >= 0) return index;
    throw new SinewError("not-found", `The skeleton has no joint ${quote(joint)}.`);
  }
}

/** All that one node of a source draws. */
export class Mesh extends Asset {
  /** @internal */
  static override readonly name = "Mesh";

  /** The node's. */
  get name(): bigint {
    return hash(this.runtime.c.sinew_mesh_name(this.address));
  }

  /** Copies it out, for a renderer. */
  read(): MeshData {
    return readMesh(this.runtime, this.address);
  }
}

/** A skeleton and the meshes that it moves. */
export class Character extends Asset {
  readonly skeleton: Skeleton = new Skeleton(this.runtime, () =>
    this.runtime.c.sinew_character_skeleton(this.address),
  );

  get meshes(): Mesh[] {
    const { c } = this.runtime;
    return Array.from(
      { length: c.sinew_character_mesh_count(this.address) },
      (_, i) => new Mesh(this.runtime, () => c.sinew_character_mesh(this.address, i)),
    );
  }
}
