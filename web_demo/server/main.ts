// Serves the built demo until it is interrupted.

import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { packProject } from "./project.js";
import { serve } from "./server.js";

const USAGE = "Usage: ./bazelw run //:demo -- [--port NUMBER] [--project FOLDER]";
const SITE = fileURLToPath(new URL("../site", import.meta.url));
// Bazel starts this among its own files, and says where the user stood.
const TOOL = resolve("packer/sinew");
const USER_FOLDER = process.env.BUILD_WORKING_DIRECTORY ?? process.cwd();

class UsageError extends Error {}

function readOptions() {
  const options = {
    port: { type: "string", default: "0" },
    project: { type: "string" },
    help: { type: "boolean" },
  } as const;
  try {
    return parseArgs({ options }).values;
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

async function main(): Promise<void> {
  const { port, project, help } = readOptions();
  if (help) return console.log(USAGE);
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new UsageError(`--port takes a number up to 65535, not '${port}'.`);
  }
  const files = project === undefined ? undefined : await packProject(TOOL, project, USER_FOLDER);
  const { url } = await serve(SITE, Number(port), files).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE") throw error;
    throw new Error(`Port ${port} is in use. Choose another, or leave --port out for a free one.`);
  });
  const where = files
    ? `Your project is at ${url}gallery.html?page=project`
    : `Sinew's demo is at ${url}`;
  console.log(`${where}\nCtrl+C stops it.`);
}

main().catch((error: Error) => {
  console.error(error instanceof UsageError ? `${error.message}\n${USAGE}` : error.message);
  process.exitCode = 1;
});
