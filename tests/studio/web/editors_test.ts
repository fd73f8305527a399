import assert from "node:assert/strict";
import { test } from "node:test";
import type { Locator } from "playwright-core";
import type { Change } from "../../../studio/web/editors/changes.js";
import { type Box, layOut } from "../../../studio/web/editors/graph/layout.js";
import { Machine } from "../../../studio/web/editors/graph/machine.js";
import { Clip } from "../../../studio/web/editors/timeline/clip.js";
import type { JsonObject } from "../../../studio/web/protocol.js";
import { afterEdit } from "../../../studio/web/store/json.js";
import { example, studioTest } from "./harness.js";
import { eventually, type Session } from "./session.js";

const project = (assets: JsonObject) => ({
  "figure.glb": example("figure.glb"),
  "sinew.json": { assets },
});

const slider = (within: Locator, name: string | RegExp) =>
  within.getByRole("slider", { name, exact: true });

async function open(studio: Session, path: string, editor: string): Promise<Locator> {
  await studio.select(path);
  return studio.page.getByRole("region", { name: editor, exact: true });
}

async function centreOf(element: Locator) {
  await element.waitFor();
  const { x = 0, y = 0, width = 0, height = 0 } = (await element.boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

/** Presses on an element and moves in several steps. The button stays down. */
async function pull(element: Locator, x: number, y = 0): Promise<void> {
  const { mouse } = element.page();
  const start = await centreOf(element);
  await mouse.move(start.x, start.y);
  await mouse.down();
  await mouse.move(start.x + x, start.y + y, { steps: 4 });
}

async function drag(element: Locator, x: number, y = 0): Promise<void> {
  await pull(element, x, y);
  await element.page().mouse.up();
}

async function type(field: Locator, text: string): Promise<void> {
  await field.fill(text);
  await field.press("Enter");
}

async function pick(button: Locator, text: string): Promise<void> {
  await button.click();
  await type(button.page().getByRole("combobox", { name: /^Search for/ }), text);
}

async function expectAttribute(element: Locator, name: string, value: string | RegExp) {
  await eventually(async () => {
    await element.page().evaluate(() => nextFrame(0.05));
    const actual = (await element.getAttribute(name)) ?? "";
    if (typeof value === "string") assert.equal(actual, value);
    else assert.match(actual, value);
  });
}

const undo = (studio: Session) => studio.page.keyboard.press("Control+z");

// The example's walk takes a second, and its feet come down half a second apart.
studioTest("A timeline marks, trims and slices", project({}), async (studio) => {
  const { keyboard, mouse } = studio.page;
  const editor = await open(studio, "figure/walk", "Timeline");
  const button = (name: string) => editor.getByRole("button", { name, exact: true });
  const expectWalk = (keys: JsonObject) =>
    studio.expectEntry("figure/walk", { loop: true, ...keys });
  await editor.getByText("1 s, played once").waitFor();
  const zero = await centreOf(slider(editor, "Playhead"));
  const second = (await centreOf(slider(editor, "Trim to"))).x - 4.5 - zero.x;

  await button("Loop").click();
  await mouse.click(
    zero.x + 0.3 * second,
    (await centreOf(editor.getByText("0 s", { exact: true }))).y,
  );
  await button("Add event").click();
  await type(editor.getByRole("textbox", { name: "Events 1 name" }), "step");
  await expectWalk({ events: [{ name: "step", time: 0.3 }] });

  // A drag is one step, and a cancelled one is none.
  const event = slider(editor, "Event 1, step");
  await drag(event, 0.4 * second);
  await expectWalk({ events: [{ name: "step", time: 0.7 }] });
  await expectAttribute(slider(editor, "Playhead"), "aria-valuetext", "0.7 s");
  await pull(event, -0.2 * second);
  await keyboard.press("Escape");
  await mouse.up();
  await undo(studio);
  await expectWalk({ events: [{ name: "step", time: 0.3 }] });
  await expectAttribute(event, "aria-valuenow", "0.3");
  await event.press("Shift+ArrowRight");
  await drag(slider(editor, "Duration of event 1, step"), 0.2 * second);
  const events = [{ name: "step", time: 0.4, duration: 0.2 }];
  await expectWalk({ events });

  await type(editor.getByRole("textbox", { name: "Events 1 time" }), "7");
  await expectAttribute(event, "aria-description", /is at 7 s, but the clip is 1 s long/);
  await type(editor.getByRole("textbox", { name: "Events 1 time" }), "0.4");

  await button("Find from feet").click();
  await expectWalk({ events, sync_feet: ["foot.l", "foot.r"] });
  await eventually(async () => assert.equal(await slider(editor, /^Sync point/).count(), 2));
  const timeOf = async (name: string) =>
    Number(await slider(editor, name).getAttribute("aria-valuenow"));
  const apart = Math.abs((await timeOf("Sync point 1")) - (await timeOf("Sync point 2")));
  assert.ok(Math.abs(apart - 0.5) < 0.02, `They are ${apart} s apart.`);
  await slider(editor, "Sync point 2").press("Delete");
  await slider(editor, "Sync point 1").press("Delete");
  await expectWalk({ events });
  await button("Add sync point").click();
  await expectWalk({ events, sync_points: [0.6] });

  await drag(slider(editor, "Trim from"), 0.5 * second);
  await expectWalk({ events: [], sync_points: [0.1], from: 0.5 });
  await editor.getByText("cut off 1 event or sync point").waitFor();
  await undo(studio);
  await expectAttribute(slider(editor, "Trim from"), "aria-valuenow", "0");

  await button("New clip…").click();
  await drag(slider(editor, "New clip from"), 0.25 * second);
  await slider(editor, "New clip to").press("Shift+ArrowLeft");
  await button("Zoom in").click();
  const span =
    (await centreOf(slider(editor, "Trim to"))).x - (await centreOf(slider(editor, "Trim from"))).x;
  assert.ok(span > 2 * second && span < 2.3 * second);
  await type(editor.getByRole("textbox", { name: "Name of the new clip" }), "stride");
  await studio.expectEntry("stride", {
    type: "animation",
    clip: "figure/walk",
    from: 0.25,
    to: 0.9,
  });
  await editor.getByText("0.65 s, looping").waitFor();
});

const blends = project({
  "figure/walk": { loop: true, root_motion: { velocity: [0, 0, 1.25] } },
  move: { type: "blend_array" },
  strafe: {
    type: "blend_space",
    parameters: ["x", "z"],
    geometry: "polar",
    children: [
      { controller: "figure/idle", at: [0, 0] },
      { controller: "figure/walk", at: [0, 2] },
    ],
  },
});

studioTest("A blend's points are added, moved and tried", blends, async (studio) => {
  const editor = await open(studio, "move", "Blend");
  const expectMove = (...children: [string, number][]) =>
    studio.expectEntry("move", {
      type: "blend_array",
      parameter: "speed",
      children: children.map(([clip, at]) => ({ controller: `figure/${clip}`, at })),
    });
  await editor.getByText("Nothing to blend yet").waitFor();
  await pick(editor.getByRole("button", { name: "Add clip" }), "walk");
  await expectMove(["walk", 1.25]);
  await pick(editor.getByRole("button", { name: "Add clip" }), "idle");
  await expectMove(["walk", 1.25], ["idle", 0]);
  await editor.getByRole("button", { name: "Loop idle" }).click();
  await studio.expectEntry("figure/idle", { loop: true });

  const [idle, walk] = [
    await centreOf(slider(editor, "idle")),
    await centreOf(slider(editor, "walk")),
  ];
  const unit = (walk.x - idle.x) / 1.25;
  await studio.page.mouse.click(idle.x + 0.5 * unit, idle.y + 50);
  await expectAttribute(slider(editor, "Cursor"), "aria-valuenow", "0.5");
  assert.equal(await studio.page.getByRole("slider", { name: "speed" }).inputValue(), "0.5");

  await drag(slider(editor, "walk"), -1.25 * unit);
  await expectMove(["walk", 0], ["idle", 0]);
  await expectAttribute(slider(editor, "idle"), "aria-description", /at the same place as/);
  await slider(editor, "idle").press("Delete");
  await expectMove(["walk", 0]);

  await open(studio, "strafe", "Blend");
  await expectAttribute(slider(editor, "walk"), "aria-valuetext", "0, 2");
  const [origin, ahead] = [
    await centreOf(slider(editor, "idle")),
    await centreOf(slider(editor, "walk")),
  ];
  const two = origin.y - ahead.y;
  await drag(slider(editor, "walk"), two, two);
  await studio.page.getByRole("searchbox", { name: "Search assets" }).fill("figure/run");
  const run = await centreOf(studio.row("figure/run"));
  await drag(studio.row("figure/run"), ahead.x - run.x, ahead.y - run.y);
  await studio.expectEntry("strafe", {
    type: "blend_space",
    parameters: ["x", "z"],
    geometry: "polar",
    children: [
      { controller: "figure/idle", at: [0, 0] },
      { controller: "figure/walk", at: [2, 0] },
      { controller: "figure/run", at: [0, 2] },
    ],
  });
});

const machine = project({
  "figure/idle": { loop: true },
  hero: { type: "state_machine" },
  level: {
    type: "scene",
    actors: [
      {
        skeleton: "figure/skeleton",
        controller: "hero",
        bindings: [{ trigger: "wave", input: "key.Space" }],
      },
    ],
  },
});

studioTest("A graph builds a state machine, and follows it", machine, async (studio) => {
  const editor = await open(studio, "hero", "State graph");
  const button = (name: string | RegExp) => editor.getByRole("button", { name, exact: true });
  const expectHero = (keys: JsonObject) =>
    studio.expectEntry("hero", { type: "state_machine", ...keys });
  await pick(button("Add state"), "idle");
  await pick(button("Add state"), "wave");
  await button("Create state").click();
  const states = { idle: "figure/idle", wave: "figure/wave" };
  const there = { from: "idle", to: "wave", trigger: "wave" };
  const back = { from: "wave", to: "idle", exit_time: 1 };
  await expectHero({ states, transitions: [there, back] });

  await button(/^Transition 1, idle to wave, on wave/).click();
  await eventually(async () => {
    await button("Try it").click();
    await studio.frame(0.05);
    await studio.frame(0.05);
    assert.equal(await button("State wave").getAttribute("aria-current"), "true");
  });
  await expectAttribute(button("State idle"), "aria-current", "true");

  const dot = await centreOf(editor.getByTitle("Drag to a state").first());
  const idle = await centreOf(button("State idle"));
  await drag(editor.getByTitle("Drag to a state").first(), idle.x - dot.x, idle.y - dot.y);
  await type(editor.getByRole("textbox", { name: "Transitions 3 trigger" }), "stop");
  await button("Move transition 3 earlier").click();
  const stop = { to: "idle", trigger: "stop" };
  await expectHero({ states, transitions: [there, stop, back] });

  await button("State wave").press("Enter");
  await pick(button("Add transition to…"), "wave");
  await button(/^More settings/).click();
  await button("Add to transitions 4 when").click();
  await type(editor.locator("input:focus"), "speed > 1");
  await type(editor.getByRole("textbox", { name: "Transitions 4 window" }), "combo");
  await expectAttribute(
    button(/^Transition 4/),
    "aria-description",
    /no clip there has the window/,
  );
  await button("Transition 4, wave to wave, speed > 1, during combo").press("Delete");

  await button("State wave").click();
  await button("Start here").click();
  const name = '<b>"hi"</b>';
  await type(editor.getByRole("textbox", { name: "Name of the state" }), name);
  await expectHero({
    states: { idle: "figure/idle", [name]: "figure/wave" },
    start: name,
    transitions: [{ ...there, to: name }, stop, { ...back, from: name }],
  });
  await button(`State ${name}`).press("Delete");
  await expectHero({ states: { idle: "figure/idle" }, transitions: [stop] });
  for (let i = 0; i < 3; i++) await undo(studio);
  await expectHero({ states, transitions: [there, stop, back] });

  await studio.page.getByRole("tab", { name: "Testbed" }).click();
  const live = studio.page.getByRole("region", { name: "States of hero" });
  await expectAttribute(live.getByRole("button", { name: "State idle" }), "aria-current", "true");
  await studio.page.getByRole("application", { name: "Game" }).press("Space");
  await expectAttribute(live.getByRole("button", { name: "State wave" }), "aria-current", "true");
});

const rigs = {
  ...project({
    upper: { type: "mask", skeleton: "figure/skeleton" },
    map: { type: "retargeter", from: "giant/skeleton", to: "figure/skeleton" },
  }),
  "giant.bvh": example("giant.bvh"),
};

studioTest("A joint tree weighs a mask and overrides a map", rigs, async (studio) => {
  const mask = await open(studio, "upper", "Mask");
  const joint = (name: string) =>
    studio.page.getByRole("tree", { name: "Joints" }).getByRole("treeitem", { name, exact: true });
  const expectText = (name: string, text: RegExp) =>
    eventually(async () => assert.match((await joint(name).textContent()) ?? "", text));
  const expectMask = (joints: JsonObject) =>
    studio.expectEntry("upper", { type: "mask", skeleton: "figure/skeleton", joints });
  await joint("spine").getByText("spine").dblclick();
  await studio.page.keyboard.press("ArrowDown");
  await drag(slider(mask, "Weight of chest"), -25);
  await expectMask({ spine: 1, chest: 0.25 });
  await mask.getByRole("searchbox").fill("hand.l");
  await expectText("hand.l", /0.25 inherited/);
  await expectText("hips", /0 inherited/);
  assert.equal(await joint("head").count(), 0);
  await mask.getByRole("button", { name: "Inherit" }).click();
  await expectText("hand.l", /\D1 inherited/);

  const map = await open(studio, "map", "Joint map");
  const keys = { type: "retargeter", from: "giant/skeleton", to: "figure/skeleton" };
  await expectText("hand.l", /LeftHand found/);
  await joint("hand.l").click();
  await pick(map.getByRole("button", { name: "Follows" }), "RightHand");
  await joint("head").click();
  await map.getByRole("button", { name: "Follow nothing" }).click();
  await studio.expectEntry("map", { ...keys, joints: { "hand.l": "RightHand", head: "" } });
  await joint("hand.l").click();
  await map.getByRole("button", { name: "Automatic" }).click();
  await expectText("hand.l", /LeftHand found/);
});

/** Whole numbers below a limit, the same in each run. */
function dice(seed: number) {
  return (limit: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
}

const after = (entry: JsonObject, changes: readonly Change[]) =>
  changes.reduce((old, change) => afterEdit(old, { ...change, path: "" }), entry);

function randomMachine(roll: (limit: number) => number): JsonObject {
  const names = ["a", "constructor", "b c", '"d"', "e", "f"].slice(0, 1 + roll(6));
  const any = () => names[roll(names.length)] ?? "";
  const transitions = Array.from({ length: roll(10) }, (_, fade) => ({
    ...[{}, { from: "*" }, { from: any() }, { from: [any(), any()] }][roll(4)],
    to: any(),
    fade,
  }));
  return {
    states: Object.fromEntries(names.map((name) => [name, "/clip"])),
    start: any(),
    transitions,
  };
}

test("Renaming or deleting a state touches all that names it, and nothing else", () => {
  const roll = dice(1);
  const arrowsOf = (entry: JsonObject) =>
    new Machine(entry).transitions.flatMap(({ from, to, entry }) =>
      from.map((s) => [s, to, entry.fade]),
    );
  for (let i = 0; i < 300; i++) {
    const entry = randomMachine(roll);
    const renamed = after(entry, new Machine(entry).renameState("a", "z"));
    assert.equal(JSON.stringify(renamed), JSON.stringify(entry).replaceAll('"a"', '"z"'));
    const deleted = after(entry, new Machine(entry).deleteState("a"));
    assert.doesNotMatch(JSON.stringify(deleted), /"a"|"from":\[\]/);
    assert.deepEqual(
      arrowsOf(deleted),
      arrowsOf(entry).filter((arrow) => !arrow.includes("a")),
    );
  }
});

test("No state or label of a graph covers another", () => {
  const roll = dice(2);
  const overlap = (a: Box, b: Box) =>
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  for (let i = 0; i < 60; i++) {
    const entry = randomMachine(roll);
    const { states, arrows } = layOut(new Machine(entry), i % 2 === 0);
    const boxes = [...states.values(), ...arrows.map(({ label }) => label)];
    const covered = boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)));
    assert.deepEqual(covered, [], JSON.stringify(entry));
    for (const { path } of arrows) assert.doesNotMatch(path, /NaN|undefined/);
  }
});

test("A loop's sync points keep their first, and go round only once", () => {
  const roll = dice(3);
  const facts = { id: "", bytes: 0, duration: 1, exports: {} };
  for (let i = 0; i < 100; i++) {
    const first = roll(100) / 100;
    let entry: JsonObject = { loop: true, sync_points: [first] };
    for (let step = 0; step < 12; step++) {
      const [clip, time] = [new Clip(entry, {}, facts), roll(100) / 100];
      const index = roll(2 * clip.syncPoints.length);
      const moves = index > 0 && index < clip.syncPoints.length;
      entry = after(entry, moves ? clip.moveSyncPoint(index, time) : clip.addSyncPoint(time));
    }
    const times = entry.sync_points as number[];
    const phases = times.map((time) => (time - first + 1) % 1);
    assert.equal(times[0], first);
    assert.deepEqual(
      phases,
      [...new Set(phases)].sort((a, b) => a - b),
    );
  }
});

test("What has been taken from a clip is gone at once, before the packer has caught up", () => {
  const facts = {
    id: "",
    bytes: 0,
    duration: 1,
    syncPoints: [0.2],
    exports: { traits: ["loops"] },
  };
  const bare = new Clip({}, {}, facts);
  assert.deepEqual([bare.syncPoints, bare.loops], [[], false]);
  assert.deepEqual(new Clip({ sync_feet: ["foot"] }, {}, facts).syncPoints, [0.2]);
  const derived = new Clip({ clip: "/take" }, {}, facts);
  assert.deepEqual([derived.syncPoints, derived.loops], [[0.2], true]);
});
