import { Actor } from "./actor.js";
import { SinewError } from "./error.js";
import { hash, quote } from "./hash.js";
import { type Body, bodyOf, isRefreshed, toSeed } from "./internal/body.js";
import type { Pointer } from "./internal/functions.js";
import { i32 } from "./internal/layout.js";
import { restore, save } from "./internal/snapshots.js";
import { sinew_input } from "./internal/structs.js";
import { Resource } from "./resource.js";
import type { Name } from "./types.js";

/**
 * Where each control stands, by a name such as "key.KeyW", "mouse.left" or "gamepad.left_x". A key
 * is 0 or 1, and a stick from -1 to 1. Those that are left out are at 0.
 */
export type Input = Readonly<Record<string, number | boolean>>;

/** A scene being played: its actors, and the bindings that set their parameters. */
export class Stage extends Resource {
  /** In the scene's order. */
  readonly actors: readonly Actor[];
  readonly #address: Pointer;

  /** @internal */
  constructor(owner: Resource, loader: Pointer, scene: Name, seed: number | bigint) {
    const { runtime } = owner;
    const { c, error } = runtime;
    const allocator = c.sinew_web_allocator();
    const address = runtime.make(
      (out) => c.sinew_stage_create(allocator, loader, hash(scene), toSeed(seed), out, error),
      "open the scene",
      scene,
    );

    super("stage", runtime, owner);
    this.#address = address;
    // Refreshing moves actors and blueprints, so each is found by its index.
    const bodies = new Map<Pointer, Body>();
    this.actors = Array.from({ length: c.sinew_stage_actor_count(address) }, (_, i) => {
      const blueprint = () => c.sinew_stage_blueprint(this.address, i);
      const body = bodies.get(blueprint()) ?? bodyOf(runtime, blueprint);
      bodies.set(blueprint(), body);
      const find = () => i32.read(runtime.view, c.sinew_stage_actors(address) + i * i32.size);
      return new Actor(this, body, find, true);
    });
    this.refresh();
  }

  /** @internal */
  get address(): Pointer {
    this.checkAlive();
    return this.#address;
  }

  /** @internal */
  protected override release(): void {
    this.runtime.c.sinew_stage_destroy(this.#address);
  }

  /** @internal */
  override refresh(): void {
    const { runtime } = this;
    if (!isRefreshed(runtime, runtime.c.sinew_stage_refresh(this.#address, runtime.error))) return;
    runtime.reserveScratch(runtime.c.sinew_stage_scratch_size(this.#address));
  }

  /** By its name in the scene. */
  actor(name: Name): Actor {
    const address = this.runtime.c.sinew_stage_find_actor(this.address, hash(name));
    const actor = this.actors.find((each) => each.address === address);
    if (actor) return actor;
    throw new SinewError("not-found", `The scene has no actor ${quote(name)}.`);
  }

  /** Does `drive`, and then updates every actor. */
  update(seconds: number, input: Input = {}): void {
    const { runtime } = this;
    const { c, error, scratch } = runtime;
    const [inputs, count] = this.#pass(input);
    const step = runtime.ticks(seconds);
    runtime.check(
      c.sinew_stage_update(this.#address, inputs, count, step, scratch.at, scratch.size, error),
      "update a stage",
    );
  }

  /** Only sets the bound parameters, for a game that steps the actors itself. */
  drive(seconds: number, input: Input = {}): void {
    const { runtime } = this;
    const [inputs, count] = this.#pass(input);
    const step = runtime.ticks(seconds);
    const status = runtime.c.sinew_stage_drive(this.#address, inputs, count, step, runtime.error);
    runtime.check(status, "drive a stage");
  }

  #pass(input: Input): [Pointer, number] {
    this.checkAlive();
    const inputs = Object.entries(input).map(([name, value]) => ({
      control: hash(name),
      value: Number(value),
    }));
    return [this.runtime.passAll(sinew_input, inputs), inputs.length];
  }

  /** As an actor's, for all of them and the bindings. */
  save(into?: Uint8Array): Uint8Array {
    const { c } = this.runtime;
    const size = c.sinew_stage_snapshot_size(this.address);
    return save(this.runtime, this.#address, c.sinew_stage_save, size, into);
  }

  /** A snapshot that is refused changes nothing. */
  restore(snapshot: Uint8Array): void {
    restore(this.runtime, this.address, this.runtime.c.sinew_stage_restore, snapshot);
  }
}
