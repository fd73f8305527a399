// Starts `sinew studio` on a temporary folder, and opens its page in Chromium.
//
// For a quick round outside Bazel, SINEW_STUDIO names the tool, and SINEW_SITE a folder whose files
// stand in for those of the embedded page.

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
import { setTimeout as sleep } from "node:timers/promises";
import type { Locator, Page } from "playwright-core";
import type { JsonObject } from "../../../studio/web/protocol.js";
import { takeOverFrames } from "../../web_demo/browser.js";

export const TOOL = resolve(process.env.SINEW_STUDIO ?? "studio/sinew");
const PATIENCE_MILLISECONDS = Number(process.env.SINEW_PATIENCE ?? 60_000);

/** By their names from the project's root. An object is written as JSON. */
export type Files = Readonly<Record<string, string | Uint8Array | JsonObject>>;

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
  readonly folder: string;
  /** Exceptions, the page's own console errors, and requests to any other server. */
  readonly complaints: string[] = [];
  /** As the tool printed it, with the token. */
  address = "";
  #server: ChildProcess | undefined;

  /** The folder goes when the session is closed. */
  constructor(page: Page, folder = mkdtempSync(join(tmpdir(), "studio-"))) {
    this.page = page;
    this.folder = folder;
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
  async start(files: Files, tool = TOOL): Promise<void> {
    this.write(files);
    const server = spawn(tool, ["studio", this.folder, "--port", "0"], {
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

  async close(): Promise<void> {
    await this.page.close();
    await this.stopServer();
    rmSync(this.folder, { recursive: true, force: true });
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

  /** Waits until a preview or the testbed shows every edit so far. */
  ready(name: string): Promise<void> {
    const region = this.page.getByRole("region", { name, exact: true });
    return region.and(this.page.locator("[aria-busy=false]")).waitFor();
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

  /** A first frame has no length, and the rest last a quarter of a second. */
  async playFor(seconds: number): Promise<void> {
    await this.frame(0);
    for (let played = 0; played < seconds; played += 0.25) await this.frame(0.25);
  }
}
