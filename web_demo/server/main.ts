// Serves the built demo until it is interrupted.

import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { serve } from "./server.js";

const USAGE = "Usage: ./bazelw run //:demo -- [--port NUMBER]";
const SITE = fileURLToPath(new URL("../site", import.meta.url));

async function main(): Promise<void> {
  const { port, help } = parseArgs({
    options: { port: { type: "string", default: "0" }, help: { type: "boolean" } },
  }).values;
  if (help) return console.log(USAGE);
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Error(`--port takes a number up to 65535, not '${port}'.`);
  }
  const { url } = await serve(SITE, Number(port)).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE") throw error;
    throw new Error(`Port ${port} is in use. Choose another, or leave --port out for a free one.`);
  });
  console.log(`Sinew's demo is at ${url}\nCtrl+C stops it.`);
}

main().catch((error: Error) => {
  console.error(`${error.message}\n${USAGE}`);
  process.exitCode = 1;
});
