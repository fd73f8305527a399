import type { Character, Skeleton } from "./assets.js";
import { SinewError } from "./error.js";
import { type ActorEvent, toEvent } from "./event.js";
import { hash } from "./hash.js";
import { type Body, isRefreshed } from "./internal/body.js";
import type { Functions, Pointer } from "./internal/functions.js";
import { i64 } from "./internal/layout.js";
import { toLocation, toPlacement } from "./internal/location.js";
import { checkIndex } from "./internal/runtime.js";
import { restore, save } from "./internal/snapshots.js";
import {
  sinew_event,
  sinew_float3,
  sinew_ground_query,
  sinew_location,
  sinew_machine_state,
  sinew_progress,
  sinew_root_motion,
  sinew_slot_options,
} from "./internal/structs.js";
import { Matrices } from "./matrices.js";
import { Pose, type Posed } from "./pose.js";
import { checked, Resource } from "./resource.js";
import type { Name, Placement, RootMotion, Vector3 } from "./types.js";

export interface MachineState {
  /** The state that the machine is in, or is fading to. */
  readonly name: bigint;
  /** Since it was entered. */
  readonly time: number;
  /** How far it has faded in, from 0 to 1. */
  readonly weight: number;
}

/** How far a controller has come, in its own time. */
export interface Progress {
  /** It runs on through the laps of a loop. */
  readonly time: number;
  /** Of one pass, at the present parameters. It may be Infinity. */
  readonly duration: number;
  readonly loops: boolean;
}

export interface SlotOptions {
  /** In seconds, in place of the slot's own. */
  readonly fadeIn?: number;
  readonly fadeOut?: number;
  /** From 0.001 to 1,000. 1 by default. */
  readonly speed?: number;
  /** Keeps the last pose until it is stopped. */
  readonly holds?: boolean;
}

/** The ground above or below a point of the world, or undefined if there is none. */
export type Ground = (
  x: number,
  y: number,
  z: number,
) => { readonly height: number; readonly normal?: Vector3 } | undefined;

const UP: Vector3 = [0, 1, 0];
const ENDLESS = 1n << 61n;

/** One playing character. Controllers, slots and state machines go by their assets' paths. */
export class Actor extends Resource implements Posed {
  /** @internal */
  static override readonly name = "Actor";
  readonly skeleton: Skeleton;
  /** Undefined if its body is only a skeleton. */
  readonly character: Character | undefined;
  /** As of its last pose, and relative to its `placement`. */
  readonly model: Matrices;
  readonly #find: () => Pointer;
  readonly #isOfStage: boolean;

  /** @internal */
  constructor(owner: Resource, body: Body, find: () => Pointer, isOfStage: boolean) {
    super("actor", owner.runtime, owner);
    this.skeleton = body.skeleton;
    this.character = body.character;
    this.model = new Matrices(this.runtime, body.skeleton.joints.length, () => this.#findModel());
    this.#find = find;
    this.#isOfStage = isOfStage;
  }

  /** Not for an actor of a stage, which goes with its stage. */
  override dispose(): void {
    if (this.#isOfStage && !this.disposed) {
      throw new SinewError("failed-precondition", "The actor belongs to a stage. Dispose that.");
    }
    super.dispose();
  }

  /** @internal */
  protected override release(): void {
    if (!this.#isOfStage) this.runtime.c.sinew_actor_destroy(this.#find());
  }

  /** @internal */
  override refresh(): void {
    const { runtime } = this;
    isRefreshed(runtime, runtime.c.sinew_actor_refresh(this.address, runtime.error));
  }

  /** @internal */
  get address(): Pointer {
    this.checkAlive();
    return this.#find();
  }

  #findModel(): Pointer {
    const { runtime, address } = this;
    const model = runtime.c.sinew_actor_model(address);
    if (model === 0) runtime.check(runtime.c.sinew_actor_status(address, runtime.error), "pose");
    return model;
  }

  // A frame ---------------------------------------------------------------------------------------

  /** Does `advance`, `move`, `evaluate` and `correct`. For many, `Sinew.update` is faster. */
  update(seconds: number): void {
    const { runtime, address } = this;
    const { c, error, scratch } = runtime;
    const step = runtime.ticks(seconds);
    const status = c.sinew_actor_update(address, step, scratch.at, scratch.size, error);
    runtime.check(status, "update an actor");
  }

  /** Moves time, transitions, events and root motion on. It makes no pose, so suits a server. */
  advance(seconds: number): void {
    const { runtime, address } = this;
    const status = runtime.c.sinew_actor_advance(address, runtime.ticks(seconds), runtime.error);
    runtime.check(status, "advance an actor");
  }

  /** Moves its `placement`, by default by the last step's root motion. */
  move(motion: RootMotion = this.rootMotion): void {
    const { runtime, address } = this;
    const by = runtime.pass(sinew_root_motion, motion);
    runtime.check(runtime.c.sinew_actor_move(address, by, runtime.error), "move an actor");
  }

  /** Writes what the controllers give into a pose, which the game may then change. */
  evaluate(pose: Pose): void {
    const { runtime, address } = this;
    const { c, error, scratch } = runtime;
    const to = checked(pose, Pose, runtime).edit();
    const made = runtime.make(
      (out) => c.sinew_actor_evaluate(address, scratch.at, scratch.size, out, error),
      "evaluate an actor",
    );
    runtime.check(c.sinew_pose_copy(to, made, error), "evaluate an actor");
  }

  /** Runs the transformations on a pose, and makes `model` from it. */
  correct(pose: Pose): void {
    const { runtime, address } = this;
    const { c, error, scratch } = runtime;
    const edited = checked(pose, Pose, runtime).edit();
    const status = c.sinew_actor_correct(address, edited, scratch.at, scratch.size, error);
    runtime.check(status, "correct a pose");
  }

  /**
   * Tells foot planting where the ground is. After `update`, the answers count in the next frame.
   * Between `evaluate` and `correct`, give the pose, and they count in this one.
   */
  answerGround(ground: Ground, pose?: Pose): void {
    const { runtime } = this;
    const { c, error } = runtime;
    if (pose) {
      const status = c.sinew_actor_ask(this.address, checked(pose, Pose, runtime).address, error);
      runtime.check(status, "find an actor's feet");
    }
    // The game's function may do anything, so no address is kept across it.
    const query = (i: number) =>
      c.sinew_actor_ground_queries(this.address) + i * sinew_ground_query.size;
    for (let i = 0; i < c.sinew_actor_ground_query_count(this.address); i++) {
      const { x, y, z } = sinew_ground_query.read(runtime.view, query(i));
      const found = ground(x, y, z);
      const answer = found && { height: found.height, normal: found.normal ?? UP, has_ground: 1 };
      sinew_ground_query.write(runtime.view, query(i), answer ?? { has_ground: 0 });
    }
  }

  /** Those of the last step, in order of time. */
  get events(): ActorEvent[] {
    const { runtime, address } = this;
    const { c, error } = runtime;
    const events: ActorEvent[] = [];
    for (let i = 0; i < c.sinew_actor_event_count(address); i++) {
      const read = (out: Pointer) => c.sinew_actor_get_event(address, i, out, error);
      events.push(toEvent(runtime, runtime.get(sinew_event, read, "read an event")));
    }
    return events;
  }

  /** How many more the last step had than the blueprint's `eventCapacity`. */
  get lostEvents(): number {
    return this.runtime.c.sinew_actor_lost_events(this.address);
  }

  /** That of the last step. */
  get rootMotion(): RootMotion {
    const { runtime, address } = this;
    const read = (out: Pointer) =>
      runtime.c.sinew_actor_get_root_motion(address, out, runtime.error);
    return runtime.get(sinew_root_motion, read, "read root motion");
  }

  /** A float or weight channel, as of its last pose. */
  value(channel: Name): number {
    const { address } = this;
    this.skeleton.channel(channel);
    return this.runtime.c.sinew_actor_value(address, hash(channel));
  }

  /** Level 0 has every joint. `update` makes a pose only every `interval` steps. */
  setDetail(level: number, interval = 1): void {
    const { runtime, address } = this;
    checkIndex(level, 2 ** 31, "A level of detail");
    checkIndex(interval, 2 ** 31, "An interval");
    const status = runtime.c.sinew_actor_set_detail(address, level, interval, runtime.error);
    runtime.check(status, "set an actor's detail");
  }

  // Its place -------------------------------------------------------------------------------------

  get placement(): Placement {
    const { runtime, address } = this;
    const read = (out: Pointer) => runtime.c.sinew_actor_get_location(address, out, runtime.error);
    return toPlacement(runtime.get(sinew_location, read, "find an actor"));
  }

  /** For walking, falling and being pushed: springs swing, and planted feet stay behind. */
  place(to: Partial<Placement>): void {
    this.#put(to, this.runtime.c.sinew_actor_set_location);
  }

  /** For a moving platform: springs, planted feet and the ground go along. */
  carry(to: Partial<Placement>): void {
    this.#put(to, this.runtime.c.sinew_actor_carry);
  }

  /** For a cut or a respawn: springs and planted feet go along, and the ground is forgotten. */
  teleport(to: Partial<Placement>): void {
    this.#put(to, this.runtime.c.sinew_actor_teleport);
  }

  #put(to: Partial<Placement>, call: Functions["sinew_actor_teleport"]): void {
    const { runtime, address, placement } = this;
    const { position = placement.position, rotation = placement.rotation } = to;
    const location = runtime.pass(sinew_location, toLocation({ position, rotation }));
    runtime.check(call(address, location, runtime.error), "place an actor");
  }

  // Its controllers -------------------------------------------------------------------------------

  /** Sets a parameter, which counts from the next step. */
  set(parameter: Name, value: number | boolean | Vector3): void {
    const { runtime, address } = this;
    const { c, error } = runtime;
    const name = hash(parameter);
    const status =
      typeof value === "object"
        ? c.sinew_actor_set_vector_parameter(
            address,
            name,
            runtime.pass(sinew_float3, value),
            error,
          )
        : c.sinew_actor_set_parameter(address, name, Number(value), error);
    runtime.check(status, "set", parameter);
  }

  /** A parameter that is a number or a flag. */
  get(parameter: Name): number {
    return this.getVector(parameter)[0];
  }

  getVector(parameter: Name): Vector3 {
    const { runtime, address } = this;
    const read = (out: Pointer) =>
      runtime.c.sinew_actor_get_parameter(address, hash(parameter), out, runtime.error);
    return runtime.get(sinew_float3, read, "read", parameter);
  }

  /** Lasts for the next step, or as long as a transition's `buffer` says. */
  trigger(name: Name): void {
    const { runtime, address } = this;
    runtime.check(runtime.c.sinew_actor_trigger(address, hash(name), runtime.error), "fire", name);
  }

  state(machine: Name): MachineState {
    const { runtime, address } = this;
    const { c, error } = runtime;
    const read = (out: Pointer) => c.sinew_actor_get_state(address, hash(machine), out, error);
    const { name, time, weight } = runtime.get(sinew_machine_state, read, "read", machine);
    return { name, time: c.sinew_ticks_to_seconds(time), weight };
  }

  /** Enters a state from its start, whatever the transitions say. */
  forceState(machine: Name, state: Name, fade = 0): void {
    const { runtime, address } = this;
    const { c, error } = runtime;
    const ticks = runtime.ticks(fade);
    const status = c.sinew_actor_force_state(address, hash(machine), hash(state), ticks, error);
    runtime.check(status, "enter", state);
  }

  progress(controller: Name): Progress {
    const { runtime, address } = this;
    const { c, error } = runtime;
    const read = (out: Pointer) =>
      c.sinew_actor_get_progress(address, hash(controller), out, error);
    const { time, duration, loops } = runtime.get(sinew_progress, read, "read", controller);
    const seconds = c.sinew_ticks_to_seconds;
    return {
      time: seconds(time),
      duration: duration < ENDLESS ? seconds(duration) : Infinity,
      loops,
    };
  }

  /** Jumps to a time of a clip or another controller, with no events and no root motion. */
  setTime(controller: Name, seconds: number): void {
    const { runtime, address } = this;
    const { c, error } = runtime;
    const status = c.sinew_actor_set_time(address, hash(controller), runtime.ticks(seconds), error);
    runtime.check(status, "set the time of", controller);
  }

  /** Plays any loaded clip or controller in a slot. Its end comes as an event. */
  play(slot: Name, controller: Name, options: SlotOptions = {}): void {
    const { runtime, address } = this;
    const { c, error } = runtime;
    if (options.speed === 0) throw new SinewError("invalid-argument", "A speed must be above 0.");
    const how = runtime.pass(sinew_slot_options, {
      fade_in: this.#passFade(options.fadeIn),
      fade_out: this.#passFade(options.fadeOut),
      speed: options.speed ?? 1,
      holds: options.holds ?? false,
    });
    const status = c.sinew_actor_play(address, hash(slot), hash(controller), how, error);
    runtime.check(status, "play", controller);
  }

  stop(slot: Name, fade?: number): void {
    const { runtime, address } = this;
    const status = runtime.c.sinew_actor_stop(
      address,
      hash(slot),
      this.#passFade(fade),
      runtime.error,
    );
    runtime.check(status, "stop", slot);
  }

  #passFade(seconds: number | undefined): Pointer {
    return seconds === undefined ? 0 : this.runtime.pass(i64, this.runtime.ticks(seconds));
  }

  /** Replaces clips of its controllers, or with undefined restores them. */
  setClipSet(clipSet: Name | undefined, fade = 0): void {
    const { runtime, address } = this;
    const { c, error } = runtime;
    const status = c.sinew_actor_set_clip_set(
      address,
      hash(clipSet ?? 0n),
      runtime.ticks(fade),
      error,
    );
    runtime.check(status, "use the clip set", clipSet);
  }

  // Snapshots -------------------------------------------------------------------------------------

  /** All that decides its later steps and poses. Give an earlier snapshot to reuse its memory. */
  save(into?: Uint8Array): Uint8Array {
    const { runtime, address } = this;
    const { c } = runtime;
    return save(runtime, address, c.sinew_actor_save, c.sinew_actor_snapshot_size(address), into);
  }

  /** It leaves `model` as it is until the next pose. */
  restore(snapshot: Uint8Array): void {
    restore(this.runtime, this.address, this.runtime.c.sinew_actor_restore, snapshot);
  }
}
