import assert from "node:assert/strict";
import { after, afterEach, before, describe } from "node:test";
import type { Browser } from "playwright-core";
import { type Server, serve } from "../../web_demo/server/server.js";
import {
  ABOVE_SITE,
  browserTest,
  CHROMIUM,
  corrupt,
  Demo,
  disconnect,
  launch,
  PARTITIONS,
  refuse,
  type Spoiler,
} from "./browser.js";

let server: Server;
let browser: Browser;
let url: string;
// Most tests share a page, since a new one compiles its shaders again.
let demo: Demo;

const heroIs = (state: string) =>
  demo.playUntil(`Hero is in '${state}'`, async () => (await demo.actor()).state === state);

async function holding(keys: string[], body: () => Promise<void>): Promise<void> {
  for (const key of keys) await demo.page.keyboard.down(key);
  try {
    await body();
  } finally {
    for (const key of keys) await demo.page.keyboard.up(key);
  }
}

/** How far Hero goes along X and Z in the first second of a scene. */
async function firstSecond(): Promise<[x: number, z: number]> {
  await demo.enter("troll");
  const start = await demo.actor();
  for (let i = 0; i < 4; i++) await demo.frame();
  const end = await demo.actor();
  return [end.x - start.x, end.z - start.z];
}

/** The scenes bind a walk of 1.4 m/s and a run of 4, which take a moment to reach. */
function assertGoes(distance: number, speed: number): void {
  const share = distance / speed;
  assert.ok(share > 0.6 && share < 1.1, `${distance} m in a second, at ${speed} m/s`);
}

async function meetsBadDownload(spoil: Spoiler, reason: RegExp) {
  await demo.enter("orc");
  const memory = await demo.memory();
  await demo.spoiling(PARTITIONS, spoil, () => demo.enter("goblin"));
  assert.match((await demo.message()) ?? "", /Could not enter scene2.*\.partition/s);
  assert.match((await demo.message()) ?? "", reason);
  assert.deepEqual(await demo.loaded(), ["base", "scene1"]);
  assert.equal((await demo.memory()).used, memory.used);
  const { z } = await demo.actor("orc");
  await demo.playUntil("Orc comes on", async () => (await demo.actor("orc")).z > z);

  await demo.page.click("#retry");
  await demo.settle();
  assert.equal(await demo.message(), undefined);
  assert.deepEqual(await demo.loaded(), ["base", "scene2"]);
}

describe("the game", () => {
  before(async () => {
    if (!CHROMIUM) return;
    server = await serve(ABOVE_SITE);
    url = `${server.url}site/`;
    browser = await launch(CHROMIUM);
    demo = await Demo.create(browser, url, { hasTouch: true });
    await demo.takeOverFrames();
    await demo.page.goto(url);
    await demo.settle();
  });
  afterEach(() => assert.deepEqual(demo?.complaints.splice(0) ?? [], []));
  after(async () => {
    await browser?.close();
    server?.close();
  });

  browserTest("starts with only the root and the first scene fetched", async () => {
    assert.deepEqual(await demo.loaded(), ["base", "scene1"]);
    assert.equal(demo.requests.filter((each) => each.endsWith(".partition")).length, 2);
  });

  browserTest("gives a partition's size in thousands of bytes", async () => {
    const file = await fetch(demo.requests.find((each) => each.endsWith(".partition")) ?? "");
    const size = `${Math.round((await file.arrayBuffer()).byteLength / 1000)} KB`;
    assert.ok((await demo.page.locator("#tree data").allTextContents()).includes(size), size);
  });

  browserTest("fits a phone's width", async () => {
    await demo.page.click("summary");
    for (const part of await demo.page.locator("header, nav button, #panel, #touch > *").all()) {
      const box = await part.boundingBox();
      assert.ok(box && box.x >= 0 && box.x + box.width <= 320, JSON.stringify(box));
    }
    await demo.page.click("summary");
  });

  browserTest("walks and runs by keyboard", async () => {
    await holding(["KeyD"], async () => assertGoes((await firstSecond())[0], 1.4));
    await holding(["ShiftLeft", "KeyA"], async () => assertGoes((await firstSecond())[0], -4));
  });

  browserTest("blocks Orc's blow and lands one, by keyboard", async () => {
    await demo.enter("orc");
    await holding(["KeyE"], () => heroIs("block_hit"));
    assert.equal((await demo.actor()).wounds, 0);
    const strike = async () => {
      await demo.page.keyboard.press("Space");
      return (await demo.actor("orc")).wounds > 0;
    };
    await demo.playUntil("Orc is hurt", strike, 20);
  });

  browserTest("climbs the steps, and takes the gate to the next scene", async () => {
    await demo.enter("goblin");
    await holding(["ShiftLeft", "KeyW"], async () => {
      await demo.playUntil("Hero is on the dais", async () => (await demo.actor()).z < -5);
      assert.equal((await demo.actor()).y, 0.6);
      const wanted = demo.page.locator("nav [aria-busy=true]");
      await demo.playUntil("Hero is at the gate", async () => (await wanted.count()) > 0);
    });
    await demo.settle();
    assert.deepEqual(await demo.loaded(), ["base", "scene3"]);
  });

  browserTest("hits and blocks by mouse", async () => {
    await demo.enter("troll");
    await demo.page.mouse.click(160, 170);
    await heroIs("hit");
    await demo.page.mouse.down({ button: "right" });
    await heroIs("guard");
    await demo.page.mouse.up({ button: "right" });
    await heroIs("move");
  });

  browserTest("follows a gamepad, but not its stick's drift", async () => {
    const plugIn = (axes: number[], pressed: boolean[] = []) =>
      demo.page.evaluate(
        (pad) => void Object.assign(navigator, { getGamepads: () => [null, pad] }),
        { axes, buttons: pressed.map((each) => ({ pressed: each })) },
      );
    await plugIn([0, 1]);
    assertGoes((await firstSecond())[1], 4);
    await plugIn([0.12, -0.1]);
    assert.deepEqual(await firstSecond(), [0, 0]);
    await plugIn([], [true]);
    await heroIs("hit");
    await plugIn([], [false, true]);
    await heroIs("guard");
    await plugIn([]);
  });

  browserTest("follows fingers", async () => {
    const session = await demo.page.context().newCDPSession(demo.page);
    const touching = async (selector: string, across: number, body: () => Promise<void>) => {
      const box = await demo.page.locator(selector).boundingBox();
      assert.ok(box);
      const touchPoints = [{ x: box.x + across * box.width, y: box.y + box.height / 2 }];
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
      await body();
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await touching("#stick", 0.99, async () => assertGoes((await firstSecond())[0], 4));
    await touching("#hit", 0.5, () => heroIs("hit"));
    await touching("#block", 0.5, () => heroIs("guard"));
    await heroIs("move");
  });

  browserTest("changes scene 50 times with no growth in memory", async () => {
    const tour = async (changes: number) => {
      for (let i = changes - 1; i >= 0; i--) {
        await demo.enter(["orc", "goblin", "troll"][i % 3] as string);
        assert.deepEqual(await demo.loaded(), ["base", `scene${(i % 3) + 1}`]);
      }
      return { runtime: await demo.memory(), script: await demo.scriptMemory() };
    };
    const first = await tour(4);
    const fetched = demo.requests.length;
    const last = await tour(50);
    assert.equal(demo.requests.length - fetched, 50);
    assert.ok(first.runtime.used > 0 && first.runtime.uploads > 0);
    assert.deepEqual(last.runtime, first.runtime);
    // A scene's arrays are several megabytes. The allowance is for code that has been optimised.
    assert.ok(last.script < first.script + 1e6, `From ${first.script} to ${last.script} bytes`);
  });

  browserTest("gives a slow download up for a later choice", async () => {
    await demo.enter("orc");
    await demo.page.route(PARTITIONS, () => {}, { times: 1 });
    await Promise.all([demo.page.waitForRequest(PARTITIONS), demo.choose("goblin")]);
    await demo.frame();
    assert.equal(await demo.page.textContent("[data-partition=scene2] .status"), "fetching");
    await demo.enter("troll");
    assert.deepEqual(await demo.loaded(), ["base", "scene3"]);
    assert.equal(await demo.message(), undefined);
  });

  browserTest("reports a failed download, plays on, and tries again", async () => {
    await meetsBadDownload(refuse, /503/);
  });

  browserTest("reports a corrupt download, plays on, and tries again", async () => {
    await meetsBadDownload(corrupt, /damaged|corrupt|checksum/);
  });

  browserTest("draws skeletons when asked", async () => {
    const plain = await demo.picture();
    assert.ok(plain === (await demo.picture()), "With no time passing, the picture is still");
    await demo.page.locator("#skeletons").dispatchEvent("click");
    assert.ok(plain !== (await demo.picture()));
  });

  browserTest("recovers from a runtime that did not come, and moves in real time", async () => {
    const live = await Demo.create(browser, url);
    await live.spoiling("**/*.wasm", disconnect, async () => {
      await live.page.goto(url);
      await live.page.waitForSelector("#message");
    });
    assert.match((await live.message()) ?? "", /Could not read Sinew's runtime/);
    await live.page.click("#retry");
    await live.page.waitForSelector("nav [aria-current=true]");

    // This callback follows the page's own, so the canvas still holds the frame.
    const picture = () =>
      live.page.evaluate(async () => {
        await new Promise(requestAnimationFrame);
        return document.querySelector("canvas")?.toDataURL() ?? "";
      });
    const [first, second] = [await picture(), await picture()];
    assert.ok(first.length > 20_000, "The picture is not blank");
    assert.ok(first !== second, "The picture moves");
    assert.deepEqual(live.complaints, []);
    await live.page.close();
  });
});
