// Tests of the page, which share one browser.
//
// Outside Bazel, SINEW_EXAMPLES names a folder that stands in for examples/, with its built sources.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import type { Browser } from "playwright-core";
import { CHROMIUM, launch } from "../../web_demo/browser.js";
import { type Files, Session } from "./session.js";

export const EXAMPLES = resolve(process.env.SINEW_EXAMPLES ?? "examples");

/** figure.glb, sword.glb, giant.bvh or sinew.json, of examples/figure. */
export function example(name: string): Buffer {
  return readFileSync(join(EXAMPLES, "figure/project", name));
}

let browser: Promise<Browser> | undefined;
after(async () => (await browser)?.close());

/** A test with a project, a server and a page of its own. It fails if the page complains. */
export function studioTest(
  name: string,
  files: Files,
  body: (studio: Session) => Promise<void>,
  tool?: string,
) {
  test(name, { skip: !CHROMIUM && "Chromium is not installed." }, async () => {
    browser ??= launch(CHROMIUM ?? "");
    // It is all drawn in software, so a quarter of the pixels is cheaper.
    const screen = { viewport: { width: 1280, height: 800 }, deviceScaleFactor: 0.5 };
    const page = await (await browser).newPage(screen);
    const session = new Session(page);
    try {
      await session.start(files, tool);
      await body(session);
      assert.deepEqual(session.complaints, []);
    } finally {
      await session.close();
    }
  });
}
