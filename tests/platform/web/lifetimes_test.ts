import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Sinew } from "sinew";
import { assertNear, error, first, open, PACKED } from "./support.js";

/** Each method and getter, to be called with no arguments. */
function everyUseOf(thing: object): [string, () => unknown][] {
  const members = Object.getOwnPropertyDescriptors(Object.getPrototypeOf(thing));
  const internal = ["constructor", "dispose", "release", "refresh"];
  return Object.entries(members)
    .filter(([name]) => !internal.includes(name))
    .map(([name, { get, value }]) => [name, () => (get ?? value).call(thing)]);
}

describe("Lifetimes", () => {
  test("views stay right as the memory grows", async () => {
    using sinew = await open("arena");
    const skeleton = sinew.skeleton("figure/skeleton");
    const mesh = sinew.mesh("figure/meshes/body");
    const pose = sinew.createPose(skeleton).sample(sinew.clip("figure/run"), 0.2);
    const stage = sinew.createStage("duel");
    stage.update(0.3);
    const palette = sinew.createPalette(mesh, skeleton).update(pose);
    const views = [pose.model, stage.actor("rival").model, palette.matrices];
    const before = views.map(({ array }) => array.slice());
    const hips = pose.transform("hips");

    for (const instances of [1000, 5000, 20000]) {
      const { reserved } = sinew.memory;
      const stale = pose.model.array;
      assert.equal(stale.buffer.byteLength, reserved, "it is a view, not a copy");
      sinew.createPalette(mesh, skeleton, instances).update(pose, instances - 1);
      assert.ok(sinew.memory.reserved > reserved && stale.length === 0);
      assert.deepEqual(
        views.map(({ array }) => array),
        before,
      );
      assert.deepEqual(pose.transform("hips"), hips);
    }
  });

  test("the memory may grow, and an actor go, while the game answers for the ground", async () => {
    using sinew = await open("hills", { full: true });
    const stage = sinew.createStage("hike");
    const actor = first(stage.actors);
    stage.update(0.1);
    const { reserved } = sinew.memory;
    actor.answerGround(() => {
      sinew.createPalette(sinew.mesh("figure/meshes/body"), actor.skeleton, 5000);
      return { height: 0.1, normal: [0, 2, 0] };
    });
    assert.ok(sinew.memory.reserved > reserved);
    assert.throws(() => actor.answerGround(() => void stage.dispose()), error("disposed"));
  });

  test("50 loads and unloads take no more memory than one, and frames take none", async () => {
    using sinew = await open();
    const visit = async () => {
      await sinew.load("boss");
      using stage = sinew.createStage("duel");
      using blueprint = sinew.createBlueprint({
        body: "figure/character",
        controller: "figure/wave",
      });
      using pose = sinew.createPose(blueprint.skeleton);
      using palette = sinew.createPalette(sinew.mesh("figure/meshes/body"), pose.skeleton, 50);
      const actor = blueprint.createActor();
      const during = sinew.memory;
      for (let frame = 0; frame < 5; frame++) {
        stage.update(1 / 60, { "key.KeyW": 1 });
        sinew.update([actor], 1 / 60);
        palette.update(actor);
      }
      assert.deepEqual(sinew.memory, during);
      sinew.unload("arena");
      return during;
    };
    const during = await visit();
    const after = sinew.memory;
    assert.ok(during.used > after.used + 50 * 64);
    for (let i = 0; i < 50; i++) await visit();
    assert.deepEqual(sinew.memory, after);
  });

  test("any use after disposal throws, also of what was made from it", async () => {
    const sinew = await open("arena");
    const clip = sinew.clip("leg/bend");
    const pose = sinew.createPose(sinew.skeleton("leg/skeleton"));
    const palette = sinew.createPalette(sinew.mesh("leg/meshes/skin"), pose.skeleton);
    const blueprint = sinew.createBlueprint({ body: "leg/skeleton" });
    const [actor, stage] = [blueprint.createActor(), sinew.createStage("duel")];
    const hero = stage.actor("hero");
    assert.throws(() => hero.dispose(), error("failed-precondition", /belongs to a stage/));

    for (const thing of [pose, palette, blueprint, stage]) thing.dispose();
    assert.ok(actor.disposed && hero.disposed && !sinew.disposed);
    for (const view of [pose.model, palette.matrices, actor.model, hero.model]) {
      assert.throws(() => view.array, error("disposed"));
    }
    assert.throws(() => sinew.update([actor], 1), error("disposed", /This actor/));
    assert.throws(() => sinew.createPose(pose.skeleton).copy(pose), error("disposed", /This pose/));

    sinew.dispose();
    for (const thing of [sinew, pose, palette, blueprint, actor, stage, hero]) {
      thing.dispose();
      for (const [name, use] of everyUseOf(thing)) {
        await assert.rejects(async () => use(), error("disposed"), name);
      }
    }
    assert.throws(() => clip.duration, error("disposed", /This Sinew/));
  });

  test("disposal during a download rejects it", async () => {
    const sinew = await Sinew.open(PACKED);
    const loading = sinew.load("arena");
    sinew.dispose();
    await assert.rejects(loading, error("disposed"));
  });

  test("what needs an unloaded asset throws, and goes on once it is back", async () => {
    using sinew = await open("arena");
    const wave = sinew.clip("figure/wave");
    const body = "figure/skeleton";
    const waver = sinew.createBlueprint({ body, controller: "figure/wave" }).createActor();
    const walker = sinew.createBlueprint({ body, controller: "figure/walk" }).createActor();
    const stage = sinew.createStage("duel");
    const rival = stage.actor("rival");
    stage.update(1);
    const { placement } = rival;

    sinew.unload("arena");
    for (const use of [() => wave.duration, () => waver.model.array, () => stage.drive(1)]) {
      assert.throws(use, error("not-found"));
    }
    assert.throws(() => sinew.update([waver, walker], 1), error("not-found"));
    assertNear(walker.placement.position, [0, 0, 1.2]);

    await sinew.load("arena");
    assert.equal(wave.duration, 2);
    waver.update(0.3);
    assert.equal(first(waver.events).kind, "begin");
    assert.deepEqual(rival.placement, placement);
    stage.update(1);
    assert.ok(rival.placement.position[0] > placement.position[0] + 1);
  });

  test("an asset that a sibling also holds outlasts its first partition", async () => {
    using sinew = await open("arena");
    const turn = sinew.clip("figure/turn");
    const actor = sinew
      .createBlueprint({ body: "figure/skeleton", controller: "figure/turn" })
      .createActor();
    await sinew.load("yard");
    sinew.unload("arena");
    actor.update(turn.duration);
    assertNear([actor.rootMotion.yaw], [Math.PI / 4], 0.01);
  });
});
