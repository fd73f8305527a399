import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { type Files, write } from "./files.js";
import { Server } from "./server.js";

export const PACKER = resolve("packer/sinew");
export const TOOL_WITH_A_MODULE = resolve("examples/module/sinew_with_studio");

/** The project of examples/figure. */
export function figure(): Files {
  const names = ["figure.glb", "sword.glb", "giant.bvh", "sinew.json"];
  return Object.fromEntries(names.map((n) => [n, readFileSync(`examples/figure/project/${n}`)]));
}

/** A test with a project of its own. The folder that holds the project is the test's too. */
export function folderTest(name: string, files: Files, body: (project: string) => Promise<void>) {
  test(name, { timeout: 240_000 }, async () => {
    const project = join(mkdtempSync(join(tmpdir(), "studio-")), "project");
    try {
      mkdirSync(project);
      write(project, files);
      await body(project);
    } finally {
      rmSync(join(project, ".."), { recursive: true, force: true });
    }
  });
}

/** The same with a server, which has compiled it. */
export function serverTest(
  name: string,
  files: Files,
  body: (server: Server) => Promise<void>,
  tool?: string,
) {
  folderTest(name, files, async (project) => {
    const server = await Server.start(project, [], tool);
    try {
      await server.settled();
      await body(server);
    } finally {
      await server.stop();
    }
  });
}

/** Runs a command of the tool that has no Studio, and gives its JSON. */
export function sinew<T>(...words: string[]): T {
  return JSON.parse(
    execFileSync(PACKER, [...words, "--json"], { encoding: "utf8", stdio: "pipe" }),
  );
}

/** Packs a project with that tool, into a folder beside it. */
export function pack(project: string): string {
  const output = join(project, "../reference");
  sinew("pack", project, "-o", output, "--no-cache");
  return output;
}

export function contentsOf(folder: string): Map<string, Buffer> {
  return new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
}
