import { once } from "node:events";
import { readFile, realpath, stat } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, sep } from "node:path";

const LOOPBACK = "127.0.0.1";

const TYPES: Readonly<Record<string, string>> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webp": "image/webp",
};

/** The user's own, by their paths from the site's root. They stand in front of the folder's. */
export type PrivateFiles = ReadonlyMap<string, Uint8Array>;

export interface Server {
  /** Ends with a slash. */
  readonly url: string;
  close(): void;
}

/** The file that a request names. Undefined if there is none, or if it lies outside the root. */
async function findFile(root: string, target: string): Promise<string | undefined> {
  try {
    const path = decodeURIComponent(target);
    const file = await realpath(join(root, path, path.endsWith("/") ? "index.html" : ""));
    return file.startsWith(root + sep) && (await stat(file)).isFile() ? file : undefined;
  } catch {
    return undefined;
  }
}

function send(response: ServerResponse, name: string, bytes: Uint8Array): void {
  response.writeHead(200, {
    "Cache-Control": "no-cache",
    "Content-Length": bytes.length,
    "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
    "X-Content-Type-Options": "nosniff",
  });
  response.end(bytes);
}

function refuse(response: ServerResponse, status: number, why: string): void {
  response.writeHead(status, { "Content-Type": TYPES[".txt"] }).end(`${why}\n`);
}

async function answer(
  root: string,
  files: PrivateFiles,
  request: IncomingMessage,
  response: ServerResponse,
) {
  if (request.method !== "GET" && request.method !== "HEAD") {
    response.writeHead(405, { Allow: "GET, HEAD" }).end();
    return;
  }
  const target = (request.url ?? "/").replace(/\?.*/, "");
  const own = files.get(target);
  if (own) {
    // Another site could point its own name at this machine, and then read them.
    const isLocal = /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? "");
    return isLocal
      ? send(response, target, own)
      : refuse(response, 403, `Open this at ${LOOPBACK}.`);
  }
  const file = await findFile(root, target);
  return file ? send(response, file, await readFile(file)) : refuse(response, 404, "Not found");
}

/** Serves a folder's files to this machine alone. Port 0 takes any that is free. */
export async function serve(
  folder: string,
  port = 0,
  files: PrivateFiles = new Map(),
): Promise<Server> {
  const root = await realpath(folder);
  const server = createServer((request, response) => {
    answer(root, files, request, response).catch(() => response.writeHead(500).end());
  });
  await once(server.listen(port, LOOPBACK), "listening");
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
