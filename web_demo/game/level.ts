import { type ActorEvent, hash, type Input, type Sinew, type Stage } from "sinew";
import { Group, MathUtils, type Vector3 } from "three";
import { dispose } from "../viewer/dispose.js";
import { Arrow } from "./arrow.js";
import { keepApart } from "./bodies.js";
import { Fighter } from "./fighter.js";
import { type Burst, Particles } from "./particles.js";
import type { Place } from "./places.js";
import { Scenery } from "./scenery.js";
import { distanceTo, GATE } from "./terrain.js";

const HERO = { name: "hero", machine: "hero/fight", radius: 0.4 };

const PUFF: Burst = { count: 3, speed: 0.9, size: 0.035, seconds: 0.4 };
const CLOUD: Burst = { count: 26, speed: 6, size: 0.09, seconds: 0.6 };
const SPARKS: Burst = { count: 18, speed: 5.5, size: 0.028, seconds: 0.4 };

/** A scene being played. Its partition must stay loaded until it is disposed. */
export class Level {
  readonly place: Place;
  readonly object = new Group();
  readonly fighters: readonly [hero: Fighter, foe: Fighter];
  readonly #stage: Stage;
  readonly #scenery: Scenery;
  readonly #particles = new Particles();
  readonly #arrow = new Arrow();

  static async create(sinew: Sinew, place: Place): Promise<Level> {
    const stage = sinew.createStage(`${place.partition}/scene`);
    const foe = { name: place.foe, machine: `${place.partition}/fight`, radius: place.foeRadius };
    return new Level(place, stage, [
      await Fighter.create(sinew, stage.actor(HERO.name), HERO),
      await Fighter.create(sinew, stage.actor(foe.name), foe),
    ]);
  }

  private constructor(place: Place, stage: Stage, fighters: Level["fighters"]) {
    this.place = place;
    this.fighters = fighters;
    this.#stage = stage;
    this.#scenery = new Scenery(place);
    this.object.add(this.#scenery, this.#particles, this.#arrow);
    this.object.add(...fighters.map(({ figure }) => figure.object));
    this.step(0, {});
  }

  get isHeroAtGate(): boolean {
    const { x, z } = this.fighters[0].body;
    return distanceTo(GATE, x, z) < GATE.radius;
  }

  /** What the camera should watch, and from how far: Hero, and the foe too when it is near. */
  get shot(): [focus: Vector3, distance: number] {
    const [hero, foe] = this.fighters;
    const focus = hero.position;
    const toFoe = foe.position.sub(focus);
    const room =
      MathUtils.clamp(toFoe.z, 0, 3) + 0.9 * MathUtils.clamp(Math.abs(toFoe.x) - 2, 0, 3);
    const lead = toFoe.multiplyScalar(0.45).clampLength(0, 1.6);
    // Leading into the picture would bring the camera up to Hero, and cut his feet off.
    focus.add(lead.setZ(Math.max(lead.z, -0.5)));
    focus.y += 1.35;
    return [focus, 5.5 + 1.5 * foe.role.radius + room];
  }

  /** `Stage.update()` in its parts, so that bodies collide before their feet are planted. */
  step(seconds: number, input: Input): void {
    const [hero, foe] = this.fighters;
    this.#stage.drive(seconds, input);
    for (const fighter of this.fighters) fighter.move(seconds);
    keepApart(hero.body, foe.body, this.#scenery.obstacles);
    for (const fighter of this.fighters) {
      fighter.stand();
      for (const event of fighter.actor.events) this.#show(event, fighter);
    }
    this.#arrow.update(seconds, hero.figure.locate("chest"));
    this.#particles.update(seconds);
  }

  #show({ name, payload, weight }: ActorEvent, fighter: Fighter): void {
    const { figure } = fighter;
    const dust = this.place.colors.path;
    switch (name) {
      case hash("step"): {
        const foot = figure.locate(payload === hash("left") ? "toes.l" : "toes.r");
        if (weight > 0.5) this.#particles.emit(foot, PUFF, dust);
        break;
      }
      case hash("land"):
        this.#particles.emit(fighter.position, CLOUD, dust);
        break;
      case hash("blocked"):
        this.#particles.emit(figure.locate("hand.l"), SPARKS, 0xffe9a0);
        break;
      case hash("hurt"):
        fighter.wounds++;
        this.#particles.emit(figure.locate("chest"), SPARKS, 0xff7a45);
        break;
      case hash("loose"):
        this.#arrow.loose(figure.locate("hand.l"), this.fighters[0].figure.locate("chest"));
        break;
    }
  }

  dispose(): void {
    dispose(this.object);
    for (const fighter of this.fighters) fighter.dispose();
    this.#stage.dispose();
  }
}
