// Starts `sinew studio` on a temporary folder, and opens its page in Chromium.
//
// For a quick round outside Bazel, SINEW_STUDIO names the tool, SINEW_FIGURE a folder with the example
// figure's project, and SINEW_SITE a folder whose files stand in for those of the embedded page.

import assert from "node:assert/strict";
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Locator, Page } from "playwright-core";
import type { JsonObject } from "../../../studio/web/protocol.js";
import { CHROMIUM, launch, takeOverFrames } from "../../web_demo/browser.js";

export const TOOL = resolve(process.env.SINEW_STUDIO ?? "studio/sinew");
const FIGURE = resolve(process.env.SINEW_FIGURE ?? "examples/figure/project");
const PATIENCE_MILLISECONDS = Number(process.env.SINEW_PATIENCE ?? 60_000);

/** By their names from the project's root. An object is written as JSON. */
export type Files = Readonly<Record<string, string | Uint8Array | JsonObject>>;

/** figure.glb, sword.glb, giant.bvh or sinew.json, of examples/figure. */
export function example(name: string): Buffer {
  return readFileSync(join(FIGURE, name));
}

let browser: Promise<Browser> | undefined;
after(async () => (await browser)?.close());

/** A test with a project, a server and a page of its own. It fails if the page complains. */
export function studioTest(name: string, files: Files, body: (studio: Session) => Promise<void>) {
  test(name, { skip: !CHROMIUM && "Chromium is not installed." }, async () => {
    browser ??= launch(CHROMIUM ?? "");
    const page = await (await browser).newPage({ viewport: { width: 1280, height: 800 } });
    const session = new Session(page);
    try {
      await session.start(files);
      await body(session);
      assert.deepEqual(session.complaints, []);
    } finally {
      await page.close();
      await session.stopServer();
      rmSync(session.folder, { recursive: true, force: true });
    }
  });
}

/** Tries until a check stops throwing, and throws its last error if it never does. */
export async function eventually(check: () => unknown): Promise<void> {
  for (const deadline = Date.now() + PATIENCE_MILLISECONDS; ; await sleep(30)) {
    try {
      await check();
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export class Session {
  readonly page: Page;
  readonly folder = mkdtempSync(join(tmpdir(), "studio-"));
  /** Exceptions, the page's own console errors, and requests to any other server. */
  readonly complaints: string[] = [];
  /** As the tool printed it, with the token. */
  address = "";
  #server: ChildProcess | undefined;

  constructor(page: Page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE_MILLISECONDS);
    page.on("pageerror", (error) => this.complaints.push(String(error)));
    page.on("console", (message) => {
      const isOwn = !message.text().startsWith("Failed to load resource");
      if (message.type() === "error" && isOwn) this.complaints.push(message.text());
    });
    page.on("request", (request) => {
      const isOurs = new URL(request.url()).origin === new URL(this.address).origin;
      if (!isOurs) this.complaints.push(`Asked for ${request.url()}`);
    });
  }

  /** The page gets no animation frame but those that `frame` gives. */
  async start(files: Files): Promise<void> {
    this.write(files);
    const server = spawn(TOOL, ["studio", this.folder, "--port", "0"], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.#server = server;
    await once(server, "spawn");
    for await (const line of createInterface(server.stdout)) {
      this.address = /http:\/\/127\.0\.0\.1:\S+/.exec(line)?.[0] ?? "";
      if (this.address) break;
    }
    assert.ok(this.address, "The tool printed no address.");
    const site = process.env.SINEW_SITE;
    if (site) {
      const fileOf = (url: URL) => join(site, url.pathname.slice(1) || "index.html");
      await this.page.route(
        (url) => existsSync(fileOf(url)),
        (route) => route.fulfill({ path: fileOf(new URL(route.request().url())) }),
      );
    }
    await this.page.addInitScript(takeOverFrames);
    await this.page.goto(this.address);
    await this.page.getByRole("tab", { name: "Assets" }).waitFor();
  }

  async stopServer(): Promise<void> {
    const server = this.#server;
    if (!server?.pid || server.exitCode !== null || server.signalCode !== null) return;
    server.kill();
    await once(server, "exit");
  }

  /** As another program would. */
  write(files: Files): void {
    for (const [name, content] of Object.entries(files)) {
      const [path, hidden] = [join(this.folder, name), join(this.folder, ".writing")];
      const isBytes = typeof content === "string" || content instanceof Uint8Array;
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(hidden, isBytes ? content : `${JSON.stringify(content, undefined, 2)}\n`);
      renameSync(hidden, path);
    }
  }

  has(name: string): boolean {
    return existsSync(join(this.folder, name));
  }

  read(name = "sinew.json"): string {
    return readFileSync(join(this.folder, name), "utf8");
  }

  /** Waits until a file has this under `assets`. */
  async expectEntry(
    key: string,
    entry: JsonObject | undefined,
    file = "sinew.json",
  ): Promise<void> {
    await eventually(() => assert.deepEqual(JSON.parse(this.read(file)).assets?.[key], entry));
  }

  row(path: string): Locator {
    return this.page
      .getByRole("tree", { name: "Assets" })
      .getByRole("treeitem", { name: path, exact: true });
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Finds a node by searching for it, and waits for the inspector to show it. */
  async select(path: string): Promise<void> {
    const search = this.page.getByRole("searchbox", { name: "Search assets" });
    await search.fill(path);
    await this.row(path).click();
    await search.fill("");
    await this.page.getByRole("region", { name: `Inspector of ${path}`, exact: true }).waitFor();
  }

  async frame(seconds = 1 / 60, hasTriangles = false): Promise<void> {
    await this.page.evaluate(([time, draws]) => nextFrame(time, draws), [
      seconds,
      hasTriangles,
    ] as const);
  }
}
