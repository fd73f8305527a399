import { Actor } from "./actor.js";
import type { Character, Skeleton } from "./assets.js";
import { hash } from "./hash.js";
import { bodyOf, isRefreshed, toSeed } from "./internal/body.js";
import type { Pointer } from "./internal/functions.js";
import { u64 } from "./internal/layout.js";
import { checkIndex, type Runtime } from "./internal/runtime.js";
import { sinew_blueprint_options } from "./internal/structs.js";
import { Resource } from "./resource.js";
import type { Name } from "./types.js";

/** Assets go by their paths. */
export interface BlueprintOptions {
  /** A character or a skeleton. */
  readonly body: Name;
  /** A clip or any other controller. Without one, actors rest. */
  readonly controller?: Name;
  /** In the order in which they run. */
  readonly transformations?: readonly Name[];
  /** With one, the controller may be another skeleton's. */
  readonly retargeter?: Name;
  /** The masks of levels of detail 1, 2 and so on. */
  readonly details?: readonly Name[];
  /** How many events one step can report, from 1 to 4,096. 16 by default. */
  readonly eventCapacity?: number;
  /** How many meshes can be attached at once, from 1 to 4,096. 4 by default. */
  readonly attachmentCapacity?: number;
  /** Any that the game wants beside the controller's. */
  readonly parameters?: readonly Name[];
  /** Allows `sampleJoint` of "sinew/full", at some cost in each step. */
  readonly sweeps?: boolean;
}

/** To C, 0 means the default, so it cannot be asked for. */
function capacity(options: BlueprintOptions, key: "eventCapacity" | "attachmentCapacity"): number {
  const count = options[key];
  return count === undefined ? 0 : checkIndex(count, 4097, key, 1);
}

/** @internal */
export function passOptions(runtime: Runtime, options: BlueprintOptions): Pointer {
  const { transformations = [], details = [], parameters = [], sweeps = false } = options;
  return runtime.pass(sinew_blueprint_options, {
    body: hash(options.body),
    controller: hash(options.controller ?? 0n),
    transformations: runtime.passAll(u64, transformations.map(hash)),
    transformation_count: transformations.length,
    retargeter: hash(options.retargeter ?? 0n),
    details: runtime.passAll(u64, details.map(hash)),
    detail_count: details.length,
    event_capacity: capacity(options, "eventCapacity"),
    attachment_capacity: capacity(options, "attachmentCapacity"),
    parameters: runtime.passAll(u64, parameters.map(hash)),
    parameter_count: parameters.length,
    sweeps,
  });
}

/** A body and a controller, which any number of actors share. */
export class Blueprint extends Resource {
  /** @internal */
  static override readonly name = "Blueprint";
  readonly skeleton: Skeleton;
  /** Undefined if its body is only a skeleton. */
  readonly character: Character | undefined;
  /** @internal */
  readonly body: Name;
  readonly #address: Pointer;

  /** @internal */
  constructor(owner: Resource, loader: Pointer, options: BlueprintOptions) {
    const { runtime } = owner;
    const { c, error } = runtime;
    const described = passOptions(runtime, options);
    const address = runtime.make(
      (out) => c.sinew_blueprint_create(c.sinew_web_allocator(), loader, described, out, error),
      "make a blueprint of",
      options.body,
    );

    super("blueprint", runtime, owner);
    this.body = options.body;
    this.#address = address;
    const body = bodyOf(runtime, () => this.address);
    this.skeleton = body.skeleton;
    this.character = body.character;
    this.refresh();
  }

  /** @internal */
  get address(): Pointer {
    this.checkAlive();
    return this.#address;
  }

  /** @internal */
  protected override release(): void {
    this.runtime.c.sinew_blueprint_destroy(this.#address);
  }

  /** @internal */
  override refresh(): void {
    const { runtime } = this;
    const { c, error } = runtime;
    if (!isRefreshed(runtime, c.sinew_blueprint_refresh(this.#address, error))) return;
    runtime.reserveScratch(c.sinew_blueprint_scratch_size(this.#address));
    super.refresh();
  }

  /** `seed` decides its random choices, and its turn when poses are made at intervals. */
  createActor(seed: number | bigint = 0): Actor {
    const { runtime } = this;
    const { c, error } = runtime;
    const actor = runtime.make(
      (out) =>
        c.sinew_actor_create(c.sinew_web_allocator(), this.address, toSeed(seed), out, error),
      "make an actor",
    );
    return new Actor(this, this, () => actor, false);
  }
}
