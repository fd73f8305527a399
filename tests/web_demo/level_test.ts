// Plays levels with no browser, and measures them against the triangles that would be drawn.

import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, test } from "node:test";
import { type Input, Sinew } from "sinew";
import { MathUtils, Raycaster, Vector3 } from "three";
import type { Fighter } from "../../web_demo/game/fighter.js";
import { Level } from "../../web_demo/game/level.js";
import { PLACES, type Place } from "../../web_demo/game/places.js";
import { Scenery } from "../../web_demo/game/scenery.js";
import { ABOVE_SITE } from "./browser.js";

const sinew = await Sinew.open(join(ABOVE_SITE, "site/packed"), { full: true });

async function open(place: Place): Promise<Level> {
  await sinew.load(place.partition);
  return Level.create(sinew, place);
}

function play(level: Level, seconds: number, input: Input = {}): void {
  for (let step = 0; step < seconds * 60; step++) level.step(1 / 60, input);
}

/** Puts a fighter somewhere, from where the next step finds the ground. */
function put({ actor }: Fighter, x: number, z: number): void {
  actor.teleport({ position: [x, 0, z] });
}

describe("a level", () => {
  test("plants each of Hero's feet on what is drawn under it", async () => {
    const level = await open(PLACES[0]);
    const [hero, foe] = level.fighters;
    const walkedOn = new Scenery(PLACES[0]).children.slice(0, 2);
    const standAt = (x: number, z: number) => {
      put(hero, x, z);
      put(foe, 0, 8);
      play(level, 1);
      return ["foot.l", "foot.r"].map((joint) => {
        const ankle = hero.figure.locate(joint);
        const ray = new Raycaster(ankle.clone().setY(3), new Vector3(0, -1, 0));
        const ground = ray.intersectObjects(walkedOn)[0]?.point.y ?? Number.NaN;
        return { ground, ankle: ankle.y - ground };
      });
    };
    const [onTheFlat] = standAt(0.3, -5);
    const places = {
      "two steps": [4.45, -7],
      "a slope": [-5.5, 0.5],
      another: [5.8, -0.5],
    } as const;
    for (const [name, [x, z]] of Object.entries(places)) {
      const [left, right] = standAt(x, z);
      assert.ok(onTheFlat && left && right);
      assert.ok(Math.abs(left.ground - right.ground) > 0.04, `${name} is level`);
      for (const { ankle } of [left, right]) {
        assert.ok(
          Math.abs(ankle - onTheFlat.ankle) < 0.025,
          `${name}: ${ankle}, ${onTheFlat.ankle}`,
        );
      }
    }
    level.dispose();
  });

  for (const place of PLACES) {
    test(`turns the heads of Hero and ${place.foe} to each other`, async () => {
      const level = await open(place);
      const [hero, foe] = level.fighters;
      // Each is held facing +Z at the start of a clip that looks ahead, and turns no body.
      const yawsWithOtherAt = (bearing: number) => {
        const angle = MathUtils.degToRad(bearing);
        return [hero, foe].map((watcher) => {
          for (let step = 0; step < 30; step++) {
            watcher.actor.forceState(watcher.role.machine, "hurt");
            watcher.actor.teleport({ position: [0, 0, 0], rotation: [0, 0, 0, 1] });
            put(watcher === hero ? foe : hero, 4.2 * Math.sin(angle), 4.2 * Math.cos(angle));
            level.step(1 / 60, {});
          }
          const { model, skeleton } = watcher.actor;
          const [x = 0, , z = 0] = model.get(skeleton.indexOf("head")).subarray(8);
          return MathUtils.radToDeg(Math.atan2(x, z));
        });
      };
      const [left, right] = [yawsWithOtherAt(60), yawsWithOtherAt(-60)];
      // The scenes' weight is 0.7.
      for (const yaw of [...left, ...right.map((yaw) => -yaw)]) {
        assert.ok(Math.abs(yaw - 0.7 * 60) < 3, `${left} and ${right}`);
      }
      level.dispose();
    });

    test(`keeps Hero and ${place.foe} apart and in the arena, under random input`, async () => {
      const level = await open(place);
      const [hero, foe] = level.fighters;
      let seed = place.seed;
      const random = () => MathUtils.seededRandom(seed++ * 7919);
      for (let turn = 0; turn < 16; turn++) {
        // Every other turn charges at the foe.
        const angle = 2 * Math.PI * random();
        const way =
          turn % 2
            ? foe.position.sub(hero.position).normalize()
            : { x: Math.sin(angle), z: Math.cos(angle) };
        const input = {
          "gamepad.left_x": way.x,
          "gamepad.left_y": way.z,
          "gamepad.a": random() < 0.3,
        };
        for (let step = 0; step < 100; step++) {
          level.step(1 / 50, input);
          const gap = Math.hypot(hero.body.x - foe.body.x, hero.body.z - foe.body.z);
          assert.ok(gap > 0.75 * (hero.body.radius + foe.body.radius), `${gap} m apart`);
          assert.ok(Math.hypot(hero.body.x, hero.body.z + 2.5) < 11.001);
        }
      }
      level.dispose();
    });
  }
});
