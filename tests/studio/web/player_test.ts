// The preview's time, with no browser. The figure walks at 1.2 m/s, with a step every 0.5 s.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Sinew } from "sinew";
import { Cast } from "../../../studio/web/preview/cast.js";
import { Pack } from "../../../studio/web/preview/pack.js";
import { Playback } from "../../../studio/web/preview/playback.js";
import { Player } from "../../../studio/web/preview/player.js";
import type { Node, PackedPreview } from "../../../studio/web/protocol.js";
import { bindParameter, bindTrigger, labelOf } from "../../../studio/web/testbed/new_binding.js";

const SPEED = { name: "speed", isVector: false, minimum: 0, maximum: 3.5 };
const HERO = { controller: "hero", parameters: [SPEED], triggers: ["greet"], machines: ["hero"] };

async function castOf(shown: Partial<PackedPreview>): Promise<Cast> {
  const sinew = await Sinew.open("examples/figure/packed", { full: true });
  await sinew.load();
  const preview: PackedPreview = {
    key: "",
    partition: "base",
    body: "figure/skeleton",
    bodies: [],
    controllers: [],
    looks: {},
    parameters: [],
    triggers: [],
    machines: [],
    names: ["idle", "move", "wave", "step", "left", "right"],
    ...shown,
  };
  return Cast.create(new Pack({} as Node, preview, sinew)) as Cast;
}

async function play(shown: Partial<PackedPreview>) {
  const playback = new Playback(true);
  const player = new Player(await castOf(shown), playback);
  playback.subscribe(() => player.obey());
  playback.onCue((cue) => player.cue(cue));
  return { playback, player, actor: player.cast.actors[0] };
}

function assertNear(actual: number, expected: number): void {
  assert.ok(Math.abs(actual - expected) < 1e-3, `${actual} is not ${expected}`);
}

describe("The preview's player", () => {
  test("goes on through a loop's laps, and tells the time within the clip", async () => {
    const { playback, player, actor } = await play({ controller: "figure/walk" });
    for (let i = 0; i < 9; i++) player.advance(0.25);
    assertNear(playback.state.time, 0.25);
    assertNear(actor.placement.position[2], 1.2 * 2.25);
    assert.deepEqual(
      player.recentEvents(1).map(({ text }) => text),
      ["step (right)", "step (left)"],
    );
    playback.scrub(7);
    assert.equal(playback.state.time, 1);
    assertNear(actor.placement.position[2], 1.2 * 3);
  });

  test("steps to whole frames, and round the ends of a clip", async () => {
    const { playback, player } = await play({ controller: "figure/walk" });
    const after = (direction: 1 | -1) => {
      player.step(direction);
      return Math.round(playback.state.time * 6000) / 100;
    };
    playback.scrub(1.5 / 60);
    assert.deepEqual([after(-1), after(-1), after(-1), after(-1)], [1, 0, 60, 59]);
    assert.deepEqual([after(1), after(1), after(1)], [60, 0, 1]);
  });

  test("shows at any time what an actor that was played straight there shows", async () => {
    let seed = 7;
    const random = () => {
      seed = (seed * 48271) % 2147483647;
      return seed / 2147483647;
    };
    const shown = { ...HERO, transformations: ["limp_arm", "plant_feet"] };
    const { playback, player, actor } = await play(shown);
    const [straight] = (await castOf(shown)).actors;
    const seen: { speed: number; position: readonly number[]; model: number[] }[] = [];
    for (let frame = 0, speed = 0; frame < 400; frame++) {
      playback.scrub(frame / 60);
      const luck = random();
      if (luck < 0.03) {
        speed = random() < 0.5 ? 0 : 3.5 * random();
        playback.setParameter("speed", speed);
        straight.set("speed", speed);
      } else if (luck < 0.06) {
        playback.cue({ trigger: "greet" });
        straight.trigger("greet");
      }
      const before = straight.save();
      straight.update(0);
      seen.push({ speed, position: straight.placement.position, model: [...straight.model.array] });
      straight.restore(before);
      straight.update(1 / 60);
      straight.answerGround(() => ({ height: 0 }));
      playback.scrub((random() * frame) / 60);
    }
    const states = new Set(player.recording.outcomes.map(({ states }) => states.hero?.name));
    assert.deepEqual([...states].sort(), ["idle", "move", "wave"]);
    for (let i = 0; i < 100; i++) {
      const frame = Math.floor(random() * seen.length);
      playback.scrub(frame / 60);
      const { speed } = playback.state.parameters;
      const now = { speed, position: actor.placement.position, model: [...actor.model.array] };
      assert.deepEqual(now, seen[frame], `frame ${frame}`);
    }
  });

  test("forgets what came later when something is changed in the past", async () => {
    const { playback } = await play(HERO);
    playback.scrub(2);
    playback.setParameter("speed", 2);
    playback.scrub(3);
    assert.deepEqual(playback.state.states.hero, { name: "move", previous: "idle", weight: 1 });
    playback.scrub(1);
    playback.setParameter("speed", 0.05);
    playback.scrub(3);
    assert.deepEqual(
      [playback.state.parameters.speed, playback.state.states.hero?.name],
      [0.05, "idle"],
    );
  });

  test("remembers half a minute, and hands that on to the next pack", async () => {
    const playback = new Playback(true);
    playback.setParameter("speed", 1.2);
    const player = new Player(await castOf(HERO), playback);
    for (let i = 0; i < 400; i++) player.advance(0.25);
    assert.deepEqual(player.range, [70, 100]);

    const same = new Player(await castOf(HERO), playback, player);
    assert.deepEqual(same.cast.actors[0].placement, player.cast.actors[0].placement);
    const reshaped = new Player(
      await castOf({ controller: "move", parameters: [SPEED] }),
      playback,
      same,
    );
    assertNear(reshaped.cast.actors[0].placement.position[2] / 30, 1.2);
    assert.deepEqual([playback.state.time, playback.state.parameters], [100, { speed: 1.2 }]);
  });
});

test("A new binding takes its parameter to the end of its range, the way that the control points", () => {
  const turn = { name: "turn", isVector: false, minimum: -90, maximum: 45 };
  const velocity = { name: "velocity", isVector: true, minimum: -4, maximum: 4 };
  const flag = { name: "armed", isVector: false, minimum: 0, maximum: 1 };
  for (const [parameter, control, sign, label, more] of [
    [SPEED, "key.KeyW", 1, "W", { scale: 3.5, smoothing: 0.15 }],
    [SPEED, "gamepad.left_y", -1, "Gamepad left Y", { scale: -3.5 }],
    [turn, "key.ArrowLeft", 1, "Arrow Left", { scale: -90, smoothing: 0.15 }],
    [velocity, "key.KeyW", 1, "W", { scale: [0, 0, -4] }],
    [velocity, "key.KeyA", 1, "A", { scale: [-4, 0, 0] }],
    [velocity, "gamepad.left_y", -1, "Gamepad left Y", { scale: [0, 0, 4] }],
    [velocity, "gamepad.y", 1, "Gamepad Y", { scale: [0, 0, -4] }],
    [flag, "key.ShiftLeft", 1, "Left Shift", {}],
  ] as const) {
    const expected = { parameter: parameter.name, input: control, ...more };
    assert.deepEqual(bindParameter(parameter, { control, sign }), expected);
    assert.equal(labelOf(control), label);
  }
  assert.deepEqual(bindTrigger("duck", { control: "mouse.wheel", sign: -1 }), {
    trigger: "duck",
    input: "mouse.wheel",
    scale: -1,
  });
});
