// Walks through Studio with KayKit's Knight.glb, and writes the pictures of docs/studio.md into the
// checkout. Given a folder too, it writes a picture of every stop there instead.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { CHROMIUM, launch } from "../../web_demo/browser.js";
import { Session } from "./session.js";
import { type Stop, walkThrough } from "./walk_through.js";

const { BUILD_WORKSPACE_DIRECTORY: checkout, BUILD_WORKING_DIRECTORY: here = "" } = process.env;
const [file, folder] = process.argv.slice(2).map((path) => resolve(here, path));
if (!CHROMIUM || !checkout) throw new Error("This needs Chromium, and `bazelw run`.");
if (!file) throw new Error("usage: take_pictures Knight.glb [FOLDER]");

const KNIGHT = {
  file,
  walk: "Walking_A",
  run: "Running_A",
  jump: "Jump_Full_Short",
  rootMotion: "From the feet",
};
const manual = readFileSync(join(checkout, "docs/studio.md"), "utf8");

// Its name is in the pictures.
const project = join(tmpdir(), "my_game");
mkdirSync(project);
const browser = await launch(CHROMIUM);
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
const devTools = await page.context().newCDPSession(page);
const studio = new Session(page, project);

async function takePicture(stop: Stop): Promise<void> {
  const name = `${stop}.webp`;
  if (!folder && !manual.includes(`(studio/${name})`)) return;
  await page.locator("[aria-busy=true]").waitFor({ state: "detached" });
  await page.mouse.move(640, 10);
  await studio.frame(0, true);
  await studio.frame(0.1, true);
  const { data } = await devTools.send("Page.captureScreenshot", { format: "webp", quality: 75 });
  writeFileSync(join(folder ?? `${checkout}/docs/studio`, name), Buffer.from(data, "base64"));
}

try {
  await studio.start({});
  await walkThrough(studio, KNIGHT, takePicture);
  assert.deepEqual(studio.complaints, []);
} finally {
  await studio.close();
  await browser.close();
}
