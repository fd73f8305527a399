import type { Actor, Vector3 } from "sinew";

export const TICK = 1 / 60;

export function step(actor: Actor, velocity: Vector3): void {
  actor.set("velocity", velocity);
  actor.update(TICK);
}

/** Plays a remote player ahead of their input, by guessing that it stays the same. */
export class Prediction {
  /** How many ticks it has played again. */
  replayed = 0;
  readonly #actor: Actor;
  #guess: Vector3 = [0, 0, 0];
  /** The state before each tick whose input is still on its way, and then the present one. */
  #snapshots: Uint8Array[];

  constructor(actor: Actor) {
    this.#actor = actor;
    this.#snapshots = [actor.save()];
  }

  /** The state after the last tick whose input is known. */
  get confirmed(): Uint8Array {
    return this.#snapshots[0] as Uint8Array;
  }

  tick(): void {
    step(this.#actor, this.#guess);
    this.#snapshots.push(this.#actor.save());
  }

  /** Takes the true input of the oldest tick that was guessed. */
  receive(input: Vector3): void {
    if (input.some((value, axis) => value !== this.#guess[axis])) {
      const guessed = this.#snapshots.splice(1).length;
      this.#actor.restore(this.confirmed);
      this.#guess = input;
      for (let i = 0; i < guessed; i++) this.tick();
      this.replayed += guessed;
    }
    this.#snapshots.shift();
  }
}
