import { type Actor, hash, type Pose, type Sinew } from "sinew";
import { Vector3 } from "three";
import { Figure } from "../viewer/figure.js";
import type { Body } from "./bodies.js";
import { groundOf } from "./ground.js";
import { heightAt } from "./terrain.js";

const GROUND = groundOf(heightAt);

// A partition holds only the hashes of names.
const STATES = ["move", "hit", "guard", "jump", "shoot", "hurt"]
  .concat("block_hit", "block_shot", "dodge_hit", "dodge_shot")
  .map((name) => ({ name, id: hash(name) }));

export interface Role {
  readonly name: string;
  /** Its state machine's path. */
  readonly machine: string;
  readonly radius: number;
}

/** An actor of the scene, with its body in the world and its figure on the screen. */
export class Fighter {
  readonly role: Role;
  readonly actor: Actor;
  readonly figure: Figure;
  readonly body: Body;
  /** How many times it has been hurt. */
  wounds = 0;
  readonly #pose: Pose;

  static async create(sinew: Sinew, actor: Actor, role: Role): Promise<Fighter> {
    const { character } = actor;
    if (!character) throw new Error(`The actor '${role.name}' has no character to draw.`);
    return new Fighter(role, actor, await Figure.create(character), sinew.createPose(character));
  }

  private constructor(role: Role, actor: Actor, figure: Figure, pose: Pose) {
    const [x, , z] = actor.placement.position;
    actor.teleport({ position: [x, heightAt(x, z), z] });
    this.role = role;
    this.actor = actor;
    this.figure = figure;
    this.body = { x, z, radius: role.radius };
    this.#pose = pose;
  }

  get position(): Vector3 {
    return new Vector3(...this.actor.placement.position);
  }

  get state(): string {
    const { name } = this.actor.state(this.role.machine);
    return STATES.find(({ id }) => id === name)?.name ?? name.toString(16);
  }

  /** The first half of a step: root motion carries the body. */
  move(seconds: number): void {
    this.actor.advance(seconds);
    this.actor.move();
    [this.body.x, , this.body.z] = this.actor.placement.position;
  }

  /** The second half: it is posed on the ground, wherever the body has been pushed. */
  stand(): void {
    const { x, z } = this.body;
    this.actor.place({ position: [x, heightAt(x, z), z] });
    this.actor.evaluate(this.#pose);
    this.actor.answerGround(GROUND, this.#pose);
    this.actor.correct(this.#pose);
    this.figure.update(this.actor);
  }

  dispose(): void {
    this.#pose.dispose();
  }
}
