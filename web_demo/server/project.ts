// Packs a user's project for the page that shows it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readdir, readFile, realpath, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve, sep } from "node:path";
import { text } from "node:stream/consumers";
import type { Project } from "../packer/contents.js";
import type { PrivateFiles } from "./server.js";

const FOLDER = "project";

/** Runs the tool, whose errors and warnings go straight to the user. */
async function run<Printed>(
  tool: string,
  cwd: string,
  ...words: string[]
): Promise<Printed | undefined> {
  const program = spawn(tool, words, { cwd, stdio: ["ignore", "pipe", "inherit"] });
  const [printed, [status]] = await Promise.all([text(program.stdout), once(program, "close")]);
  return status === 0 ? JSON.parse(printed) : undefined;
}

async function checkFolder(typed: string, from: string): Promise<void> {
  const folder = await realpath(resolve(from, typed)).catch(() => undefined);
  if (typed === "" || !folder || !(await stat(folder)).isDirectory()) {
    throw new Error(`--project takes a folder, and '${typed}' is none, seen from ${from}.`);
  }
  if (join(await realpath(tmpdir()), sep).startsWith(join(folder, sep))) {
    throw new Error(
      `'${typed}' holds the temporary folder, where it would be packed. Set TMPDIR to another.`,
    );
  }
}

/**
 * Packs the folder `typed`, relative to `from`, and gives what the page needs. It uses no cache, and
 * keeps the result in memory, so nothing is left on disk however the server ends.
 */
export async function packProject(
  tool: string,
  typed: string,
  from: string,
): Promise<PrivateFiles> {
  await checkFolder(typed, from);
  const output = await mkdtemp(join(tmpdir(), "sinew-demo-"));
  // Ctrl+C also reaches the tool. Outliving it lets this clear up.
  const outlive = () => {};
  process.on("SIGINT", outlive);
  try {
    const words = ["pack", "--json", "--no-cache", "-o", output, "--", typed];
    const packed = await run<Pick<Project, "warnings">>(tool, from, ...words);
    const contents =
      packed && (await run<Project["contents"]>(tool, from, "inspect", "--json", output));
    if (!packed || !contents) throw new Error(`Could not pack '${typed}'.`);

    const project: Project = { name: typed, folder: FOLDER, warnings: packed.warnings, contents };
    const files = new Map([["/project.json", Buffer.from(JSON.stringify(project))]]);
    for (const name of await readdir(output)) {
      if (name === "index.sinew" || name.endsWith(".partition")) {
        files.set(`/${FOLDER}/${name}`, await readFile(join(output, name)));
      }
    }
    return files;
  } finally {
    await rm(output, { recursive: true, force: true });
    process.off("SIGINT", outlive);
  }
}
