import assert from "node:assert/strict";
import { basename } from "node:path";
import { after, afterEach, before, describe, test } from "node:test";
import type { Browser } from "playwright-core";
import { type Server, serve } from "../../../web_demo/server/server.js";
import { ABOVE_SITE, CHROMIUM, type Demo, launch, SKIP } from "../browser.js";
import { Visitor } from "../visitor.js";
import { PROJECT, startDemo } from "./project.js";
import {
  arm,
  BROKEN_PNG,
  type Files,
  HERO,
  HOSTILE,
  packNatively,
  RISE,
  scratchFolder,
  triangle,
} from "./sources.js";

let server: Server;
let browser: Browser;
let visitor: Visitor;
let demo: Demo;

async function visit(site: string): Promise<void> {
  visitor = await Visitor.create(browser, site);
  demo = visitor.demo;
}

const control = (label: string) => demo.page.locator(`#controls [aria-label="${label}"]`);
const toggle = (label: string) => demo.page.locator(`[data-label="${label}"] input`);
const options = (label: string) => control(label).locator("option").allTextContents();
const chosen = (label: string) => control(label).locator("option:checked").textContent();
const click = (selector: string, hasText: string) =>
  demo.page.locator(selector, { hasText }).first().dispatchEvent("click");

async function set(label: string, value: string): Promise<void> {
  await visitor.set({ [label]: value });
  await demo.settle();
}

async function choose(files: Files): Promise<void> {
  const payloads = Object.entries(files).map(([name, bytes]) => ({
    name: basename(name),
    mimeType: "",
    buffer: Buffer.from(bytes),
  }));
  await demo.page.setInputFiles("input[type=file]", payloads);
  await demo.settle();
}

/** Drops each in turn, without waiting. */
async function drop(files: Record<string, string>): Promise<void> {
  await demo.page.evaluate((files) => {
    for (const [name, text] of Object.entries(files)) {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document
        .querySelector("canvas")
        ?.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }
  }, files);
  await demo.settle();
}

/** Draws a frame. `reach` is how much of its height the bright things span, if none touches an edge. */
function picture(seconds = 0): Promise<{ pixels: string; reach: number }> {
  return demo.page.evaluate((seconds) => {
    nextFrame(seconds, true);
    const canvas = document.querySelector("canvas") as HTMLCanvasElement;
    const { width, height } = canvas;
    const copy = new OffscreenCanvas(width, height).getContext(
      "2d",
    ) as OffscreenCanvasRenderingContext2D;
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, width, height);
    const bright = Array.from({ length: width * height }, (_, i) => i).filter(
      (i) => (data[4 * i] ?? 0) > 140,
    );
    const rows = bright.map((i) => Math.floor(i / width));
    const isCut =
      rows[0] === 0 || rows.at(-1) === height - 1 || bright.some((i) => (i + 1) % width < 2);
    return {
      pixels: canvas.toDataURL(),
      reach: isCut ? 0 : ((rows.at(-1) ?? 0) - (rows[0] ?? 0)) / height,
    };
  }, seconds);
}

async function assertMoves(): Promise<void> {
  assert.ok((await picture()).pixels !== (await picture(0.2)).pixels, "The picture stands still.");
}

async function assertStaysText(): Promise<void> {
  assert.equal(await demo.page.locator("img[src=x]").count(), 0);
  assert.equal(await demo.page.evaluate(() => "injected" in window), false);
}

/** A figure such as "2.6 KB" or "0.099 mm" is `expected` to three digits. */
function assertShows(text: string, expected: number | undefined): void {
  const [number = "", unit = ""] = text.split(/,? /);
  const value = Number(number) * ({ KB: 1e3, MB: 1e6 }[unit] ?? 1);
  assert.ok(Math.abs(value / (expected ?? 0) - 1) < 0.006, `${text} for ${expected}`);
}

describe("the pages for the user's files", { skip: SKIP }, () => {
  before(async () => {
    server = await serve(ABOVE_SITE);
    browser = await launch(CHROMIUM as string);
    await visit(`${server.url}site/`);
  });
  afterEach(() => assert.deepEqual(demo.complaints.splice(0), []));
  after(async () => {
    await browser?.close();
    server.close();
  });

  test("Your file starts with a sample, and has the tool's figures", async () => {
    await visitor.open("your-file");
    const { assets = [], partitions = [] } = packNatively({ "hero.glb": HERO }).contents ?? {};
    const clips = assets.filter(({ type }) => type === "animation");
    assert.deepEqual(
      (await options("Clip")).sort(),
      clips.map(({ path }) => basename(path)).sort(),
    );
    assertShows(await visitor.read("File"), HERO.length);
    assertShows(await visitor.read("Packed"), partitions[0]?.bytes);
    assertShows(
      await visitor.read("Largest error"),
      Math.max(...clips.map(({ error_mm = 0 }) => error_mm)),
    );
    await set("Clip", "hit");
    assertShows(
      await visitor.read("This clip"),
      clips.find(({ path }) => path === "hero/hit")?.bytes,
    );
    await assertMoves();
    const source = await fetch(
      await demo.page.locator("#source").evaluate(({ href }: HTMLAnchorElement) => href),
    );
    assert.match(await source.text(), /PackSource/);
  });

  test("scrubbing holds a pose, and the skeleton goes over it", async () => {
    await set("Time", "0.5");
    const { pixels } = await picture();
    assert.ok((await picture(0.2)).pixels === pixels, "The picture moves.");
    assert.equal(await toggle("Skeleton").isChecked(), false);
    await toggle("Skeleton").dispatchEvent("click");
    assert.ok((await picture()).pixels !== pixels, "There is no skeleton.");
    for (const label of ["Skeleton", "Playing"]) await toggle(label).dispatchEvent("click");
  });

  test("a dropped BVH shows its skeleton, in the picture whatever its size and travel", async () => {
    for (const [length, travel] of [
      [0.1, 0],
      [50, 5000],
      [100_000, 0],
    ] as const) {
      await drop({ "arm.bvh": arm({ length, travel }) });
      assert.equal(await toggle("Skeleton").isChecked(), true);
      for (const time of ["0", "0.6"]) {
        await set("Time", time);
        const { reach } = await picture();
        assert.ok(reach > 0.45, `Bones of ${length} fill ${reach} of the picture at ${time}.`);
      }
    }
  });

  test("other units pack a BVH again", async () => {
    const files = { "arm.bvh": arm() };
    await drop(files);
    await set("Units", "Metres");
    assert.equal(await toggle("Playing").isChecked(), true);
    assertShows(
      await visitor.read("Packed"),
      packNatively(files, "--scale", "1").contents?.partitions[0]?.bytes,
    );
    await set("Units", "Centimetres");
  });

  test("the last of several drops wins", async () => {
    await drop({
      "long.bvh": arm({ frames: 20_000 }),
      "bad.bvh": "?",
      "last.bvh": arm({ frames: 61 }),
    });
    assert.equal(await demo.page.textContent(".picker p"), "last.bvh");
    assert.match(await visitor.read("Time"), /of 2\.00 s/);
    assert.equal(await demo.message(), undefined);
  });

  test("a bad file shows the packer's message as text, and the last one plays on", async () => {
    await choose({ [`${HOSTILE}.bvh`]: "1<script>2</script>" });
    assert.ok(
      (await demo.message())?.includes(
        `${HOSTILE}.bvh:1: the file is not BVH: it starts with '1<script>`,
      ),
    );
    await choose({ "alone.gltf": triangle() });
    assert.match((await demo.message()) ?? "", /rise\.bin' is missing.*together with the \.gltf/s);
    await choose({ "notes.txt": "Hello" });
    assert.match((await demo.message()) ?? "", /notes\.txt: the file is not a source/);
    await assertStaysText();
    await assertMoves();
  });

  test("names and warnings stay text", async () => {
    await choose({
      "rise.bin": RISE,
      [`${HOSTILE}.gltf`]: triangle(HOSTILE, HOSTILE),
      "other.glb": HERO,
    });
    assert.equal(await demo.message(), undefined);
    assert.deepEqual(await options("Clip"), [HOSTILE]);
    const [leftOut, missing] = await demo.page.locator(".warnings p").allTextContents();
    assert.match(leftOut ?? "", /^other\.glb: left out/);
    assert.ok(missing?.startsWith(`${HOSTILE}.gltf`) && missing.includes("skin.png"), missing);
    await click(".partitions summary", "base");
    await demo.page.waitForSelector(".assets", { state: "attached" });
    assert.ok(
      (await demo.page.locator(".assets .name").allTextContents()).includes(
        `${HOSTILE}/meshes/${HOSTILE}`,
      ),
    );
    await assertStaysText();
  });

  test("says so when a texture is damaged, or there is nothing to show", async () => {
    await choose({ "sail.gltf": triangle(), "rise.bin": RISE, "skin.png": BROKEN_PNG });
    assert.match((await demo.page.textContent(".notice")) ?? "", /cannot decode a texture/);
    await assertMoves();
    await choose({ "nothing.gltf": '{"asset": {"version": "2.0"}}' });
    assert.match((await demo.page.textContent(".notice")) ?? "", /nothing to draw/);
    assert.equal(await demo.message(), undefined);
  });

  test("a mesh's switch takes it out of the picture, and puts it back", async () => {
    const boat = JSON.parse(triangle());
    boat.nodes.push({ name: "jib", mesh: 0, translation: [-1, 0, 0] });
    boat.scenes[0].nodes.push(1);
    await choose({ "boat.gltf": JSON.stringify(boat), "rise.bin": RISE });
    const switches = demo.page.locator(".wardrobe label");
    assert.deepEqual((await switches.allTextContents()).sort(), ["jib", "sail"]);
    await set("Time", "0");
    const whole = (await picture()).pixels;
    for (const isWhole of [false, true]) {
      await switches.filter({ hasText: "jib" }).dispatchEvent("click");
      assert.equal((await picture()).pixels === whole, isWhole);
    }
  });

  test("a worker that dies gives a message, and the next file gets another", async () => {
    // Those that were given up earlier may not have gone yet.
    const worker = demo.page.workers().at(-1) ?? assert.fail("There is no worker.");
    await worker.evaluate(() => {
      self.onmessage = () => {
        throw new Error("broken");
      };
    });
    await drop({ "arm.bvh": arm() });
    assert.match((await demo.message()) ?? "", /The packer stopped.*broken/);
    await drop({ "arm.bvh": arm() });
    assert.equal(await demo.message(), undefined);
    assert.deepEqual(await options("Clip"), ["clip"]);
  });

  test("Precision packs again at the slider's value", async () => {
    await visitor.open("precision");
    await assertMoves();
    await set("Time", "0.3");
    const pictures = new Set<string>();
    for (const [power, precision] of [
      ["-2", 0.01],
      ["2", 100],
    ] as const) {
      await set("Precision", power);
      const { contents } = packNatively({ "hero.glb": HERO }, "--precision", `${precision}`);
      const walk = contents?.assets.find(({ path }) => path === "hero/walk");
      assertShows(await visitor.read("Packed"), walk?.bytes);
      assertShows(await visitor.read("Largest error"), walk?.error_mm);
      pictures.add((await picture()).pixels);
      assert.deepEqual(await demo.page.locator(".label").allTextContents(), [
        "Source",
        `Packed to ${precision} mm`,
      ]);
      const apart = Number.parseFloat(await visitor.read("Joints apart now"));
      assert.ok(
        apart > precision / 50 && apart < 2 * precision,
        `${apart} mm apart at ${precision}`,
      );
    }
    assert.equal(pictures.size, 2);
    assert.match(await visitor.read("Time"), /^0\.27 of 0\.90 s/);
  });

  test("Precision takes the user's file, and goes on with it after a bad one", async () => {
    const files = { "arm.bvh": arm() };
    await drop(files);
    await drop({ "bad.glb": "" });
    assert.match((await demo.message()) ?? "", /bad\.glb: the file is empty/);
    await set("Precision", "0");
    const clip = packNatively(files, "--precision", "1").contents?.assets.find(
      ({ path }) => path === "arm/clip",
    );
    assertShows(await visitor.read("Largest error"), clip?.error_mm);
  });

  test("Project plays any character with any clip that fits", async (context) => {
    const address = await startDemo(context, scratchFolder(PROJECT), "-my game");
    await demo.page.close();
    await visit(new URL(".", address).href);
    await visitor.open("project");
    assert.equal(demo.page.url(), address);
    const names = (selector: string) =>
      demo.page.locator(`${selector} > details > summary .name`).allTextContents();
    assert.deepEqual(await names(".branch"), ["base", "arms", "sea"]);
    assert.deepEqual(await names(".branch .branch .branch"), ["sea"]);
    assert.match((await demo.page.textContent(".warnings")) ?? "", /skin\.png/);
    assert.deepEqual(await options("Character"), [
      "hero/character",
      "sea/sail/character",
      "arms/long/skeleton",
      "arms/short/skeleton",
    ]);
    // One has a pinned id, and the other is additive.
    for (const clip of ["run", "flinch"]) {
      await set("Clip", clip);
      await assertMoves();
    }

    await set("Character", "arms/short/skeleton");
    assert.deepEqual(await options("Clip"), ["clip", "arms/long/clip"]);
    await click(".partitions summary", "sea");
    await click(".assets button", "<img");
    await demo.page.locator("option", { hasText: "<img" }).waitFor({ state: "attached" });
    assert.deepEqual(
      [await chosen("Character"), await chosen("Clip")],
      ["sea/sail/character", HOSTILE],
    );
    await assertStaysText();
  });
});
