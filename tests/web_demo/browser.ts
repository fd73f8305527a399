// Opens the built demo in Chromium, and reads it as a player would: from the page.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";

/** The built folder's parent, so that the demo is tried under a sub-path. */
export const ABOVE_SITE = fileURLToPath(new URL("../../web_demo", import.meta.url));

export const CHROMIUM =
  process.env.SINEW_CHROMIUM ||
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
    .find((path) => existsSync(path));

export function launch(executablePath: string): Promise<Browser> {
  return chromium.launch({
    executablePath,
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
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

export class Demo {
  readonly page: Page;
  /** Console errors, exceptions, and requests for anything outside the demo's folder. */
  readonly complaints: string[] = [];
  readonly requests: string[] = [];

  /** The picture is small, since it is drawn in software. */
  static async create(browser: Browser, url: string, options: BrowserContextOptions = {}) {
    const page = await browser.newPage({
      viewport: { width: 320, height: 400 },
      deviceScaleFactor: 0.5,
      ...options,
    });
    page.setDefaultTimeout(120_000);
    return new Demo(page, url);
  }

  private constructor(page: Page, url: string) {
    this.page = page;
    page.on("console", (message) => {
      if (message.type() === "error") this.complaints.push(message.text());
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

  async frame(seconds = 0.25): Promise<void> {
    await this.page.evaluate((seconds) => nextFrame(seconds), seconds);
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
    await this.page.waitForFunction(isSettled, undefined, { polling: 100 });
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
