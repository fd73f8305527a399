// The figure walks at 1.2 m/s, with a step every 0.5 s, and runs at 3.5 m/s.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { type Actor, type ActorEvent, type BlueprintOptions, hash, type Sinew } from "sinew";
import { assertNear, error, first, open } from "./support.js";

function actorOf(sinew: Sinew, controller: string, more?: Partial<BlueprintOptions>): Actor {
  return sinew.createBlueprint({ body: "figure/character", controller, ...more }).createActor();
}

function play(actor: Actor, frames: number, each?: () => void): ActorEvent[] {
  return Array.from({ length: frames }).flatMap(() => {
    actor.update(1 / 60);
    each?.();
    return actor.events;
  });
}

const jointOf = (actor: Actor, name: string) => actor.model.position(actor.skeleton.indexOf(name));

describe("Actors", () => {
  test("root motion moves one, and its clip fires events", async () => {
    const actor = actorOf(await open(), "figure/walk");
    actor.teleport({ position: [1e9, 0, 0], rotation: [0, Math.SQRT1_2, 0, Math.SQRT1_2] });
    actor.update(0.75);
    assertNear(actor.rootMotion.translation, [0, 0, 0.9]);
    assertNear(actor.placement.position, [1e9 + 0.9, 0, 0]);
    const step = { kind: "instant", name: hash("step"), clip: hash("figure/walk"), weight: 1 };
    assert.deepEqual(actor.events, [
      { ...step, time: 0, payload: hash("left"), index: 0 },
      { ...step, time: 0.5, payload: hash("right"), index: 1 },
    ]);
  });

  test("events beyond the capacity are counted", async () => {
    const actor = actorOf(await open(), "figure/walk", { eventCapacity: 3 });
    actor.advance(2.5);
    assert.deepEqual([actor.events.length, actor.lostEvents], [3, 2]);
  });

  test("a capacity of 0 is refused, and not taken for the default", async () => {
    const sinew = await open();
    for (const key of ["eventCapacity", "attachmentCapacity"]) {
      assert.throws(
        () => actorOf(sinew, "figure/walk", { [key]: 0 }),
        error("invalid-argument", new RegExp(`${key} must be from 1 to 4096, not 0`)),
      );
      actorOf(sinew, "figure/walk", { [key]: 4096 });
    }
  });

  test("parameters and triggers drive a state machine", async () => {
    const actor = actorOf(await open(), "hero");
    actor.set("speed", 3.5);
    play(actor, 60);
    assert.deepEqual([actor.get("speed"), actor.state("moods").name], [3.5, hash("move")]);
    assertNear([actor.state("moods").time, actor.rootMotion.translation[2] * 60], [1, 3.5], 0.02);
    actor.set("speed", false);
    actor.trigger("halt");
    play(actor, 1);
    assert.equal(actor.state("moods").name, hash("idle"));
    actor.forceState("moods", "move", 1);
    play(actor, 30);
    assertNear([actor.state("moods").weight], [0.5], 0.02);
  });

  test("a clip set replaces clips, and setTime jumps", async () => {
    const actor = actorOf(await open(), "figure/walk");
    actor.setTime("figure/walk", 0.4);
    actor.update(0.2);
    assertNear(
      actor.events.map(({ time }) => time),
      [0.1],
    );
    for (const [clipSet, speed] of [
      ["hurried", 3.5],
      [undefined, 1.2],
    ] as const) {
      actor.setClipSet(clipSet);
      actor.update(7);
      assertNear(actor.rootMotion.translation, [0, 0, 7 * speed], 0.01);
    }
  });

  test("progress runs on through a loop, and a machine with a way out has no end", async () => {
    const sinew = await open();
    const walker = actorOf(sinew, "figure/walk");
    walker.update(2.5);
    assert.deepEqual(walker.progress("figure/walk"), { time: 2.5, duration: 1, loops: true });
    assert.equal(actorOf(sinew, "moods").progress("moods").duration, Infinity);
  });

  test("a slot plays a clip, and reports its end", async () => {
    const actor = actorOf(await open("arena"), "hero");
    const told = (frames: number) => play(actor, frames).map((e) => [e.kind, e.name, e.payload]);
    actor.play("hero", "figure/wave", { fadeIn: 0, fadeOut: 0, speed: 2 });
    const grin = ["begin", "end"].map((kind) => [kind, hash("grin"), 7]);
    assert.deepEqual(told(63), [...grin, ["finished", hash("hero"), 0]]);
    actor.play("hero", "figure/wave", { holds: true });
    play(actor, 5);
    actor.stop("hero", 0);
    assert.deepEqual(told(1), [["stopped", hash("hero"), 0]]);
  });

  test("the stages of a frame add up to update()", async () => {
    const sinew = await open();
    const [whole, staged] = [actorOf(sinew, "figure/walk"), actorOf(sinew, "figure/walk")];
    const pose = sinew.createPose(staged.skeleton);
    whole.update(0.3);
    staged.advance(0.3);
    staged.move();
    staged.evaluate(pose);
    staged.correct(pose);
    assert.deepEqual([staged.placement, staged.model.array], [whole.placement, whole.model.array]);
    staged.correct(pose.setTransform("hips", { translation: [0, 5, 0] }));
    assertNear(jointOf(staged, "hips"), [0, 5, 0]);
  });

  test("detail drops joints, and a retargeter changes the pose", async () => {
    const sinew = await open();
    const options = { body: "leg/skeleton", controller: "leg/bend" };
    const coarse = sinew.createBlueprint({ ...options, details: ["thigh"] }).createActor();
    const stiff = sinew.createBlueprint({ ...options, retargeter: "stiff" }).createActor();
    const kneeAxis = (actor: Actor) =>
      actor.model.get(actor.skeleton.indexOf("knee")).subarray(0, 3);
    sinew.update([coarse, stiff], 1);
    assertNear([...kneeAxis(coarse), coarse.value("skin/0")], [0, 1, 0, 1]);
    assertNear(kneeAxis(stiff), [1, 0, 0]);
    coarse.setDetail(1);
    coarse.update(0);
    assertNear(kneeAxis(coarse), [1, 0, 0]);
    assert.equal(coarse.character, undefined);
  });

  test("a crowd of any size does what its actors would alone", async () => {
    const sinew = await open();
    const blueprint = sinew.createBlueprint({ body: "figure/skeleton", controller: "move" });
    const crowd = Array.from({ length: 2500 }, (_, i) => blueprint.createActor(i));
    for (const [i, actor] of crowd.entries()) actor.set("speed", 1 + i / 1000);
    sinew.update(crowd, 0.4);
    for (const i of [0, 1023, 1024, 2499]) {
      using alone = blueprint.createActor(i);
      alone.set("speed", 1 + i / 1000);
      alone.update(0.4);
      assert.deepEqual(crowd[i]?.model.array, alone.model.array);
    }
  });

  test("IK reaches a vector parameter", async () => {
    const sinew = await open("hills", { full: true });
    const actor = actorOf(sinew, "figure/idle", { transformations: ["reach"] });
    actor.set("lever", [-0.25, 1.25, 0.25]);
    play(actor, 1);
    assertNear(jointOf(actor, "hand.r"), [-0.25, 1.25, 0.25]);
    assert.deepEqual(actor.getVector("lever"), [-0.25, 1.25, 0.25]);
  });

  test("feet stand on the ground that the game answers with", async () => {
    const sinew = await open("hills", { full: true });
    const blueprint = sinew.createBlueprint({
      body: "figure/skeleton",
      transformations: ["plant_feet"],
    });
    const [late, prompt] = [blueprint.createActor(), blueprint.createActor()];
    const lift = (actor: Actor) => jointOf(actor, "foot.l")[1] - jointOf(actor, "foot.r")[1];
    const stair = (x: number) => ({ height: x > 100 ? 0.2 : 0 });
    late.place({ position: [100, 0, 0] });
    play(late, 60, () => late.answerGround(stair));
    assertNear([lift(late)], [0.2], 0.01);
    late.carry({ position: [100, 7, 0] });
    play(late, 60);
    assertNear([lift(late)], [0.2], 0.01);
    play(late, 60, () => late.answerGround(() => undefined));
    assertNear([lift(late)], [0], 0.01);

    const pose = sinew.createPose(prompt.skeleton);
    prompt.place({ position: [100, 0, 0] });
    prompt.advance(1);
    prompt.evaluate(pose);
    prompt.answerGround(stair, pose);
    prompt.correct(pose);
    assertNear([lift(prompt)], [0.2], 0.01);
  });

  test("a stage binds its input", async () => {
    const stage = (await open("arena")).createStage("duel");
    const hero = stage.actor("hero");
    assert.equal(hero, stage.actors[0]);
    assert.equal(first(hero.character?.meshes ?? []).name, hash("body"));
    stage.drive(60, { "key.KeyW": true, "key.Unbound": 1 });
    assertNear([hero.get("speed")], [3], 0.02);
    assert.deepEqual(hero.placement.position, [0, 0, 0]);
    assert.throws(() => stage.actor("nobody"), error("not-found", /no actor 'nobody'/));
  });

  test("a snapshot replays the same bits, in the other build too", async () => {
    const stage = (await open("arena")).createStage("duel", 5);
    const remote = (await open("arena", { simd: false })).createStage("duel", 5n);
    stage.update(0.4, { "key.KeyW": 1 });
    const snapshot = stage.save();
    const [ours, theirs] = [stage, remote].map((each) => {
      each.update(1);
      each.restore(snapshot);
      for (let i = 0; i < 30; i++) each.update(1 / 60, { "key.Space": i === 9 });
      return [each.save(), ...each.actors.map(({ model }) => model.array.slice())];
    });
    assert.deepEqual(ours, theirs);
    assert.notDeepEqual(ours?.[0], snapshot);

    const hero = stage.actor("hero");
    const [own, before] = [hero.save(), hero.placement];
    hero.teleport({ position: [9, 9, 9] });
    hero.restore(own);
    assert.deepEqual(hero.placement, before);
    assert.equal(hero.save(own), own);
    assert.throws(() => stage.actor("rival").restore(own), error("mismatch"));
    assert.throws(() => hero.save(snapshot), error("invalid-argument"));
  });

  test("mistakes throw, and say what they are", async () => {
    const sinew = await open();
    const actor = actorOf(sinew, "hero");
    const cases: [() => unknown, ...Parameters<typeof error>][] = [
      [() => actorOf(sinew, "nothing"), "not-found", /blueprint of 'figure\/character'/],
      [() => actorOf(sinew, "leg/bend"), "mismatch"],
      [() => sinew.createStage("duel"), "not-found", /the scene 'duel'/],
      [() => sinew.createStage("duel", 0.5), "invalid-argument", /seed/],
      [() => actor.set("sped", 1), "not-found", /Could not set 'sped'/],
      [() => actor.set("speed", Number.NaN), "invalid-argument", /not finite/],
      [() => actor.update(-1), "invalid-argument"],
      [() => actor.update(undefined as never), "invalid-argument"],
      [() => actor.place({ position: [1, 2] as never }), "invalid-argument"],
      [() => actor.play("hero", "figure/wave"), "not-found", /'figure\/wave'/],
      [() => actor.play("hero", "figure/run", { speed: 0 }), "invalid-argument"],
      [() => actor.setDetail(0.5), "invalid-argument"],
    ];
    for (const [mistake, ...expected] of cases)
      assert.throws(mistake, error(...expected), `${mistake}`);
  });
});
