// Opens the built demo in Chromium, and reads it as a player would: from the page.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import {
  type Browser,
  type BrowserContextOptions,
  chromium,
  type Page,
  type Route,
} from "playwright-core";

/** The built folder's parent, so that the demo is tried under a sub-path. */
export const ABOVE_SITE = fileURLToPath(new URL("../../web_demo", import.meta.url));

/** The first is Chromium without its windows and menus, which starts and opens pages faster. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser"];
const FOLDERS = (process.env.PATH ?? "").split(delimiter);

export const CHROMIUM =
  process.env.SINEW_CHROMIUM ||
  NAMES.flatMap((name) => FOLDERS.map((folder) => join(folder, name))).find((path) =>
    existsSync(path),
  );

export const SKIP = !CHROMIUM && "No chromium on PATH, and SINEW_CHROMIUM is not set.";

export function browserTest(name: string, body: () => Promise<void>): void {
  test(name, { skip: SKIP }, body);
}

export const PARTITIONS = "**/*.partition";

export type Spoiler = (route: Route) => Promise<void>;

export const refuse: Spoiler = (route) => route.fulfill({ status: 503 });
export const disconnect: Spoiler = (route) => route.abort();

/** Answers with the real file, but for one bit. */
export async function corrupt(route: Route): Promise<void> {
  const body = await (await route.fetch()).body();
  const middle = body.length >> 1;
  body.writeUInt8(body.readUInt8(middle) ^ 1, middle);
  await route.fulfill({ body });
}

export function launch(executablePath: string): Promise<Browser> {
  return chromium.launch({
    executablePath,
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      // Only WebGL needs the simulated GPU, and pages can share some of what it compiles.
      "--disable-gpu-compositing",
      "--disable-gpu-rasterization",
      "--enable-angle-features=preferGlobalPipelineCache",
      "--disable-angle-features=supportsGraphicsPipelineLibrary,warmUpPipelineCacheAtLink",
      "--disable-quic",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
}

declare global {
  /** Gives the page one frame, so long after the last. Triangles are slow, so few frames have them. */
  function nextFrame(seconds: number, hasTriangles?: boolean): void;
}

/** Runs in the page. With frames given by hand, a slow machine plays the same game as a fast one. */
export function takeOverFrames(): void {
  let now = 0;
  const waiting: FrameRequestCallback[] = [];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  const gl = WebGL2RenderingContext.prototype;
  const draws = [
    "drawArrays",
    "drawElements",
    "drawArraysInstanced",
    "drawElementsInstanced",
  ] as const;
  const busy = Object.fromEntries(["clear" as const, ...draws].map((name) => [name, gl[name]]));
  const idle = Object.fromEntries(Object.keys(busy).map((name) => [name, () => {}]));
  globalThis.nextFrame = (seconds, hasTriangles) => {
    Object.assign(gl, hasTriangles ? busy : idle);
    now += 1000 * seconds;
    for (const callback of waiting.splice(0)) callback(now);
  };
}

/** Runs in the page. Smooth edges and shadows are most of the cost of a picture drawn in software. */
function drawPlainly(): void {
  const { getContext } = HTMLCanvasElement.prototype;
  Object.assign(HTMLCanvasElement.prototype, {
    getContext(this: HTMLCanvasElement, kind: string, options?: object) {
      return getContext.call(this, kind, { ...options, antialias: false });
    },
  });
  const gl = WebGL2RenderingContext.prototype;
  for (const name of ["drawArrays", "drawElements", "drawElementsInstanced"] as const) {
    const draw = gl[name];
    gl[name] = function (this: WebGL2RenderingContext, ...words: number[]) {
      const isShadowMap = this.getParameter(this.FRAMEBUFFER_BINDING) !== null;
      if (!isShadowMap) Reflect.apply(draw, this, words);
    };
  }
}

export interface DemoOptions extends BrowserContextOptions {
  /** Draws as a user would see it, which is slow. */
  readonly isPolished?: boolean;
}

export class Demo {
  readonly page: Page;
  /** Console errors, exceptions, and requests for anything outside the demo's folder. */
  readonly complaints: string[] = [];
  readonly requests: string[] = [];
  readonly #spoiled = new Set<string>();

  /** The picture is small, since it is drawn in software. */
  static async create(browser: Browser, url: string, { isPolished, ...options }: DemoOptions = {}) {
    const page = await browser.newPage({
      viewport: { width: 320, height: 400 },
      deviceScaleFactor: 0.5,
      ...options,
    });
    page.setDefaultTimeout(120_000);
    if (!isPolished) await page.addInitScript(drawPlainly);
    return new Demo(page, url);
  }

  private constructor(page: Page, url: string) {
    this.page = page;
    page.on("console", (message) => {
      // The browser itself logs each download that fails, and may do so long after.
      const isExpected = this.#spoiled.has(message.location().url);
      if (message.type() === "error" && !isExpected) this.complaints.push(message.text());
    });
    page.on("pageerror", (error) => this.complaints.push(String(error)));
    page.on("request", (request) => {
      this.requests.push(request.url());
      if (!request.url().startsWith(url)) this.complaints.push(`Asked for ${request.url()}`);
    });
  }

  async takeOverFrames(): Promise<void> {
    await this.page.addInitScript(takeOverFrames);
  }

  /** While `body` runs, `spoil` answers the requests that match. */
  async spoiling(pattern: string, spoil: Spoiler, body: () => Promise<unknown>): Promise<void> {
    await this.page.route(pattern, (route) => {
      this.#spoiled.add(route.request().url());
      return spoil(route);
    });
    try {
      await body();
    } finally {
      await this.page.unrouteAll({ behavior: "wait" });
    }
  }

  async frame(seconds = 0.25): Promise<void> {
    await this.page.evaluate((seconds) => nextFrame(seconds), seconds);
  }

  /** Draws a frame, in which no time passes. */
  picture(): Promise<string | undefined> {
    return this.page.evaluate(() => {
      nextFrame(0, true);
      return document.querySelector("canvas")?.toDataURL();
    });
  }

  /** Plays until something holds, for at most that many of the game's seconds. */
  async playUntil(what: string, holds: () => Promise<boolean>, seconds = 5): Promise<void> {
    for (let played = 0; played < seconds; played += 0.25) {
      await this.frame();
      if (await holds()) return;
    }
    assert.fail(
      `After ${seconds} s, not yet: ${what}. Hero: ${JSON.stringify(await this.actor())}`,
    );
  }

  /** Waits for downloads to end, while no time passes in the game. */
  async settle(): Promise<void> {
    const isSettled = () => {
      nextFrame(0);
      return !document.querySelector("[aria-busy=true]");
    };
    await this.page.waitForFunction(isSettled, undefined, { polling: 50 });
  }

  async choose(foe: string): Promise<void> {
    await this.page.locator("nav button", { hasText: foe }).dispatchEvent("click");
  }

  async enter(foe: string): Promise<void> {
    await this.choose(foe);
    await this.settle();
  }

  async actor(name = "hero") {
    const cells = this.page.locator(`[data-actor=${name}] td`);
    const [, state, position = "", wounds] = await cells.allTextContents();
    const [x = Number.NaN, y = Number.NaN, z = Number.NaN] = position.split(" ").map(Number);
    return { state, x, y, z, wounds: Number(wounds) };
  }

  loaded(): Promise<string[]> {
    return this.page.locator("[data-status=loaded] > .row .name").allTextContents();
  }

  /** The text of the message, if one is shown. */
  async message(): Promise<string | undefined> {
    const alert = this.page.locator("#message");
    return (await alert.isVisible()) ? alert.innerText() : undefined;
  }

  async memory() {
    const bytes = async (id: string) => Number(await this.page.getAttribute(id, "value"));
    return {
      used: await bytes("#used"),
      reserved: await bytes("#reserved"),
      uploads: Number(await this.page.textContent("#uploads")),
    };
  }

  /** JavaScript's heap and typed arrays, in bytes, after collecting garbage. */
  async scriptMemory(): Promise<number> {
    const session = await this.page.context().newCDPSession(this.page);
    // Typed arrays are freed after the collection that finds them dead.
    for (let i = 0; i < 2; i++) await session.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
    await session.detach();
    return usedSize + backingStorageSize;
  }
}
