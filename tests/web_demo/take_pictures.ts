// Writes the pictures of the gallery's index into the checkout: those that are named, or all.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { PAGES } from "../../web_demo/gallery/pages.js";
import { serve } from "../../web_demo/server/server.js";
import { ABOVE_SITE, CHROMIUM, launch } from "./browser.js";
import { Visitor } from "./visitor.js";

const SIZE = { width: 400, height: 300 };

/** The most telling time of each page, in seconds. */
const MOMENTS: Readonly<Record<string, number>> = {
  playback: 0.8,
  blending: 0.4,
  "blend-space": 3,
  layers: 3.3,
  "state-machine": 3.4,
  "root-motion": 4.4,
  "foot-planting": 0.8,
  springs: 2.5,
  retargeting: 2.9,
  "baked-physics": 1.1,
  rollback: 0.8,
};

const checkout = process.env.BUILD_WORKSPACE_DIRECTORY;
if (!CHROMIUM || !checkout) throw new Error("This needs Chromium, and `bazelw run`.");
const ids = process.argv.length > 2 ? process.argv.slice(2) : PAGES.map(({ id }) => id);
const server = await serve(ABOVE_SITE);
const browser = await launch(CHROMIUM);
try {
  const visitor = await Visitor.create(browser, `${server.url}site/`, {
    viewport: SIZE,
    deviceScaleFactor: 1.5,
    isPolished: true,
  });
  const { page } = visitor.demo;
  const session = await page.context().newCDPSession(page);
  for (const id of ids) {
    await visitor.open(id);
    await page.locator("#stage").evaluate(({ style }) => {
      style.cssText = "position: fixed; inset: 0; height: 100%";
    });
    await visitor.play(MOMENTS[id] ?? 1);
    await visitor.picture();
    const clip = { x: 0, y: 0, ...SIZE, scale: 1.5 };
    const { data } = await session.send("Page.captureScreenshot", {
      format: "webp",
      quality: 78,
      clip,
    });
    await writeFile(join(checkout, "web_demo/pictures", `${id}.webp`), Buffer.from(data, "base64"));
  }
} finally {
  await browser.close();
  server.close();
}
