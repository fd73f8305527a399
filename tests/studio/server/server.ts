// Starts `sinew studio` on a folder, and talks to it as its page does.

import assert from "node:assert/strict";
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import type { Edit, Node, Outcome, Saved, Status } from "../../../studio/web/protocol.js";

export const TOOL = resolve(process.env.SINEW_STUDIO ?? "studio/sinew");

export class Server {
  readonly folder: string;
  readonly address: URL;
  readonly process: ChildProcess;

  private constructor(folder: string, address: URL, process: ChildProcess) {
    this.folder = folder;
    this.address = address;
    this.process = process;
  }

  static async start(folder: string, flags: readonly string[] = [], tool = TOOL): Promise<Server> {
    const process = spawn(tool, ["studio", folder, "--json", ...flags], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    for await (const line of createInterface(process.stdout)) {
      return new Server(folder, new URL(JSON.parse(line).address), process);
    }
    throw new Error("The tool printed no address.");
  }

  get token(): string {
    return this.address.hash.slice(1);
  }

  /** Presses Ctrl+C, and gives the exit code. */
  async stop(): Promise<number | null> {
    if (this.process.exitCode === null && this.process.kill("SIGINT")) {
      await once(this.process, "exit");
    }
    return this.process.exitCode;
  }

  file(name: string): string {
    return join(this.folder, name);
  }

  fetch(route: string, init: RequestInit = {}): Promise<Response> {
    const headers = { "X-Sinew-Token": this.token };
    return fetch(new URL(`/api/${route}`, this.address), { headers, ...init });
  }

  get<T>(route: string, query: Record<string, string> = {}): Promise<T> {
    return this.#ask(`${route}?${new URLSearchParams(query)}`, {});
  }

  post<T>(route: string, body?: unknown): Promise<T> {
    return this.#ask(route, { method: "POST", body: JSON.stringify(body) ?? "" });
  }

  import(name: string, body: string): Promise<Outcome> {
    return this.#ask(`file?${new URLSearchParams({ name })}`, { method: "PUT", body });
  }

  node(path: string): Promise<Node> {
    return this.get("node", { path });
  }

  /** Follows the status until it is as wanted. */
  async until(isWanted: (status: Status) => unknown): Promise<Status> {
    for (let after = 0; ; ) {
      const status = await this.get<Status>("status", { after: String(after) });
      if (await isWanted(status)) return status;
      after = status.serial;
    }
  }

  /** Waits until all is compiled, in this revision or a later one. */
  settled(revision = 0): Promise<Status> {
    return this.until((status) => status.revision >= revision && !status.compiling);
  }

  /** Saves edits that must not be refused. */
  async save(revision: number, ...edits: Edit[]): Promise<Saved> {
    const outcome = await this.post<Outcome>("edit", { label: "Edit", edits, revision });
    assert.ok("revision" in outcome, JSON.stringify(outcome));
    return outcome;
  }

  /** The same, and waits until they show. */
  async edit(...edits: Edit[]): Promise<Status> {
    const saved = await this.save((await this.settled()).revision, ...edits);
    return this.settled(saved.revision);
  }

  async #ask<T>(route: string, init: RequestInit): Promise<T> {
    const response = await this.fetch(route, init);
    const text = await response.text();
    assert.equal(response.status, 200, text);
    return JSON.parse(text);
  }
}
