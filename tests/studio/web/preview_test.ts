// The figure walks at 1.2 m/s, with a step every 0.5 s, and runs at 3.5 m/s.

import assert from "node:assert/strict";
import type { Edit, JsonObject } from "../../../studio/web/protocol.js";
import { example, studioTest } from "./harness.js";
import { eventually, type Session } from "./session.js";

const FIGURE = {
  "figure.glb": example("figure.glb"),
  "giant.bvh": example("giant.bvh"),
  "sinew.json": example("sinew.json"),
};

const [JOINT, WHOLE_WEIGHT, NO_WEIGHT] = [0xffd75e, 0xffd24a, 0x3a57c9];

/** The example's sinew.json, with some entries added or replaced. */
function projectWith(assets: JsonObject): JsonObject {
  return { assets: { ...JSON.parse(example("sinew.json").toString()).assets, ...assets } };
}

async function preview(studio: Session, path: string): Promise<void> {
  await studio.select(path);
  await studio.ready(`Preview of ${path}`);
}

async function type(studio: Session, label: string, text: string): Promise<void> {
  const box = studio.page.getByRole("textbox", { name: label, exact: true });
  await box.fill(text);
  await box.press("Enter");
}

function expectText(studio: Session, label: string, text: string): Promise<void> {
  const element = studio.page.getByLabel(label, { exact: true });
  const read = (found: HTMLElement) => ("value" in found ? found.value : found.textContent);
  return eventually(async () => assert.equal(await element.evaluate(read), text));
}

function expectRoot(studio: Session, z: string): Promise<void> {
  return expectText(studio, "Root position", `0.00  0.00  ${z}`);
}

/** Draws the picture, and gives the share of its height at which a colour begins and ends. */
function findColor(studio: Session, color: number): Promise<[top: number, bottom: number] | null> {
  return studio.page.getByRole("application").evaluate((holder, color) => {
    const canvas = holder.querySelector("canvas") as HTMLCanvasElement;
    nextFrame(0, true);
    const { width, height } = canvas;
    const copy = new OffscreenCanvas(width, height).getContext("2d");
    copy?.drawImage(canvas, 0, 0);
    const { data = [] } = copy?.getImageData(0, 0, width, height) ?? {};
    const rows: number[] = [];
    for (let i = 0; i < data.length; i += 4) {
      const isAlike = (shift: number, c: number) =>
        Math.abs((data[i + c] ?? 0) - ((color >> shift) & 255)) < 3;
      if ([16, 8, 0].every(isAlike)) rows.push(Math.floor(i / 4 / width) / height);
    }
    return rows.length > 0 ? [rows[0] ?? 0, rows.at(-1) ?? 0] : null;
  }, color);
}

studioTest("The preview plays, scrubs, and follows edits", FIGURE, async (studio) => {
  const { page } = studio;
  await preview(studio, "figure/walk");
  await studio.playFor(0.75);
  await expectRoot(studio, "0.90");
  await expectText(studio, "Fired events", "step (left)step (right)");
  await studio.button("Previous frame").click();
  await expectText(studio, "Time in seconds", "0.733");

  await studio.frame();
  const framesAsked = await page.evaluate(() => {
    let asked = 0;
    const ask = requestAnimationFrame;
    window.requestAnimationFrame = () => ++asked;
    nextFrame(1);
    window.requestAnimationFrame = ask;
    return asked;
  });
  assert.equal(framesAsked, 0, "A paused preview draws nothing.");

  await preview(studio, "hero");
  await type(studio, "Time in seconds", "1");
  await studio.button("Fire greet").click();
  await studio.playFor(0.5);
  await expectText(studio, "State of hero", "wave");
  await page.getByRole("slider", { name: "Time", exact: true }).fill("0.5");
  await expectText(studio, "State of hero", "idle");

  await preview(studio, "move");
  await page.getByRole("slider", { name: "speed", exact: true }).fill("3.5");
  await type(studio, "Time in seconds", "2");
  await expectRoot(studio, "7.00");
  await studio.button("Skeleton").click();
  const unzoomed = await findColor(studio, JOINT);
  await page.getByRole("application").locator("canvas").dispatchEvent("wheel", { deltaY: 400 });
  const zoomed = await findColor(studio, JOINT);
  assert.notDeepEqual(zoomed, unzoomed);
  const move = (controller: string) => {
    const children = [{ controller, at: 3.5 }];
    return {
      "sinew.json": projectWith({ move: { type: "blend_array", parameter: "speed", children } }),
    };
  };
  studio.write(move("figure/walk"));
  await expectRoot(studio, "2.40");
  await expectText(studio, "Time in seconds", "2.000");
  await expectText(studio, "Value of speed", "3.5");

  const outdated = page.getByRole("status", { name: "Out of date" });
  studio.write(move("figure/nothing"));
  await outdated.waitFor();
  await type(studio, "Time in seconds", "1");
  await expectRoot(studio, "1.20");
  studio.write(move("figure/run"));
  await outdated.waitFor({ state: "hidden" });
  await expectRoot(studio, "3.50");
  await type(studio, "Time in seconds", "2");
  const [top = 0, bottom = 0] = (await findColor(studio, JOINT)) ?? [];
  assert.ok(zoomed && Math.hypot(top - zoomed[0], bottom - zoomed[1]) < 0.01, "The camera moved.");
});

const KINDS = {
  ...FIGURE,
  "ant.bvh": example("giant.bvh"),
  "tower.bvh": example("giant.bvh"),
  "sinew.json": projectWith({
    "figure/wave": { to: 0.5 },
    ant: { import: { scale: 0.00005 } },
    tower: { import: { scale: 2 } },
    hurried: { type: "clip_set", clips: [{ replace: "figure/walk", with: "figure/run" }] },
    notes: { type: "group", members: [] },
    level: { type: "scene", actors: [{ character: "figure/character", controller: "figure/run" }] },
  }),
};

studioTest("The preview shows every kind of asset, at any size", KINDS, async (studio) => {
  const { page } = studio;
  for (const path of ["figure", "figure/meshes/body", "to_giant", "limp_arm", "plant_feet"]) {
    await preview(studio, path);
    await studio.playFor(0.25);
    assert.ok(await page.getByRole("application").isVisible(), path);
  }
  for (const path of ["hurried", "level"]) {
    await preview(studio, path);
    await type(studio, "Time in seconds", "0.5");
    await expectRoot(studio, "1.75");
  }
  await preview(studio, "figure/wave");
  await page.getByText("Loop is off").waitFor();
  await studio.button("Play").click();
  await studio.playFor(0.75);
  await expectText(studio, "Time in seconds", "0.500");
  await studio.frame(0.25);
  await studio.frame(0.125);
  await expectText(studio, "Time in seconds", "0.125");
  await preview(studio, "notes");
  await page.getByRole("heading", { name: "Nothing to show for notes" }).waitFor();

  for (const path of ["ant/clip", "tower/clip"]) {
    await preview(studio, path);
    const [top = 0, bottom = 0] = (await findColor(studio, JOINT)) ?? [];
    assert.ok(top > 0.02 && bottom < 0.98 && bottom - top > 0.5, `${path}: ${top} to ${bottom}`);
  }
  await preview(studio, "upper_body");
  await studio.button("Reset the camera").click();
  const upper = await findColor(studio, WHOLE_WEIGHT);
  await studio.button("Reset the camera").click();
  const lower = await findColor(studio, NO_WEIGHT);
  assert.ok(upper && lower && upper[0] < 0.35 && lower[0] > 0.4 && lower[1] > upper[1]);
});

declare global {
  /** What the page has made and not yet deleted or lost, once `countResources` has run in it. */
  function liveResources(): { gpu: number; runtimes: number };
}

function countResources(): void {
  let gpu = 0;
  const gl = WebGL2RenderingContext.prototype as unknown as Record<string, () => unknown>;
  for (const kind of ["Buffer", "Texture", "Program", "VertexArray", "Framebuffer"]) {
    for (const [verb, change] of Object.entries({ create: 1, delete: -1 })) {
      const call = gl[verb + kind] as () => unknown;
      gl[verb + kind] = function (this: unknown, ...given: []) {
        gpu += change;
        return call.apply(this, given);
      };
    }
  }
  const memories: WeakRef<object>[] = [];
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = (async (module: WebAssembly.Module, imports: WebAssembly.Imports) => {
    const instance = await instantiate(module, imports);
    memories.push(new WeakRef(instance.exports.memory as object));
    return instance;
  }) as typeof instantiate;
  globalThis.liveResources = () => ({
    gpu,
    runtimes: memories.filter((each) => each.deref()).length,
  });
}

const RELOADS = Number(process.env.SINEW_RELOADS ?? 10);

const GROWING = {
  "figure.glb": example("figure.glb"),
  "sinew.json": {
    assets: {
      body: { type: "character", skeleton: "figure/skeleton", meshes: ["figure/meshes/*"] },
      level: { type: "scene", actors: [{ character: "body", controller: "figure/idle" }] },
    },
  },
};

studioTest("Reloading leaks neither runtimes nor GPU memory", GROWING, async (studio) => {
  const { page } = studio;
  const send = async (count: number) => {
    const edits: Edit[] = [
      { op: "set", path: "level", at: ["actors", 0, "position"], value: [0, 0, count] },
      // Every other time it looks different, and its meshes are made again.
      { op: "set", path: "body", at: ["joint_scales", "head"], value: count % 4 < 2 ? 1.1 : 1.2 },
    ];
    const headers = { "X-Sinew-Token": location.hash.slice(1), "Content-Type": "application/json" };
    const { revision } = await (await fetch("/api/status", { headers })).json();
    const body = JSON.stringify({ label: "Test", edits, revision });
    await fetch("/api/edit", { method: "POST", headers, body });
  };
  let count = 0;
  const reload = async (times: number) => {
    for (let i = 0; i < times; i++) {
      await page.evaluate(send, ++count);
      await expectRoot(studio, count.toFixed(2));
      await studio.frame();
    }
    const session = await page.context().newCDPSession(page);
    await session.send("HeapProfiler.collectGarbage");
    return page.evaluate(() => liveResources());
  };
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(countResources);
  await page.reload();
  await preview(studio, "level");
  assert.ok(await studio.button("Play").isVisible(), "It starts paused for less motion.");
  const before = await reload(2);
  const after = await reload(RELOADS);
  assert.ok(before.gpu > 0 && before.runtimes > 0);
  assert.equal(after.gpu, before.gpu);
  assert.ok(after.runtimes <= 3, `${after.runtimes} runtimes are alive.`);
});

studioTest("The testbed binds what is pressed, and plays it", FIGURE, async (studio) => {
  const { page } = studio;
  const expectBindings = (...bindings: JsonObject[]) => {
    const actor = { name: "player", character: "figure/character", controller: "hero" };
    return studio.expectEntry("scene", { type: "scene", actors: [{ ...actor, bindings }] });
  };
  const speed = { parameter: "speed", input: "key.KeyW", scale: 3.5, smoothing: 0.15 };
  const greet = { trigger: "greet", input: "key.Space" };
  await page.getByRole("tab", { name: "Testbed" }).click();
  await studio.button("Create scene").click();
  await studio.button("Bind a control to speed").click();
  await page.keyboard.press("w");
  await expectBindings(speed);
  await studio.button("Bind a control to greet").click();
  await page.keyboard.press("Space");
  await expectBindings(speed, greet);
  assert.equal(await page.getByRole("dialog").count(), 0, "Space pressed the button again.");

  await studio.button("Bind a control to greet").click();
  await page.getByRole("button", { name: "Press a key for greet" }).click({ button: "right" });
  await studio.button("Bind a control to speed").click();
  await page.getByRole("dialog").waitFor();
  const tilt = (y: number) => {
    navigator.getGamepads = () => [{ buttons: [], axes: [0, y] } as unknown as Gamepad];
  };
  await page.evaluate(tilt, -1);
  const stick = { parameter: "speed", input: "gamepad.left_y", scale: -3.5 };
  await expectBindings(speed, greet, { ...greet, input: "mouse.right" }, stick);
  await studio.button("Unbind Mouse right").click();
  const row = page.getByRole("listitem", { name: "W for speed" });
  await row.getByLabel("Offset").fill("0.05");
  await page.keyboard.press("Enter");
  await expectBindings({ ...speed, offset: 0.05 }, greet, stick);
  await page.evaluate(tilt, 0);

  await studio.ready("Testbed of scene");
  await studio.button("Play").click();
  await studio.playFor(0.5);
  await expectText(studio, "Value of speed", "0.05");
  await page.keyboard.press("Space");
  await studio.playFor(0.25);
  await expectText(studio, "State of hero", "wave");
  await page.keyboard.down("w");
  await studio.playFor(2);
  await expectText(studio, "Value of speed", "3.55");
  await expectText(studio, "State of hero", "move");

  await page.keyboard.press("Escape");
  await page.keyboard.up("w");
  const where = await page.getByLabel("Root position").textContent();
  await studio.playFor(0.5);
  await expectText(studio, "Root position", where ?? "");
  await studio.button("Restart").click();
  await studio.playFor(0.5);
  await expectRoot(studio, "0.00");
  await page.evaluate(tilt, -1);
  await studio.playFor(0.5);
  await expectText(studio, "Value of speed", "3.55");
});
