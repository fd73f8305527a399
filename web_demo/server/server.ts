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
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

export interface Server {
  /** Ends with a slash. */
  readonly url: string;
  close(): void;
}

/** The file that a request names. Undefined if there is none, or if it lies outside the root. */
async function findFile(root: string, target: string): Promise<string | undefined> {
  try {
    const path = decodeURIComponent(target.replace(/\?.*/, ""));
    const file = await realpath(join(root, path, path.endsWith("/") ? "index.html" : ""));
    return file.startsWith(root + sep) && (await stat(file)).isFile() ? file : undefined;
  } catch {
    return undefined;
  }
}

async function answer(root: string, request: IncomingMessage, response: ServerResponse) {
  if (request.method !== "GET" && request.method !== "HEAD") {
    response.writeHead(405, { Allow: "GET, HEAD" }).end();
    return;
  }
  const file = await findFile(root, request.url ?? "/");
  if (!file) {
    response.writeHead(404, { "Content-Type": TYPES[".txt"] }).end("Not found\n");
    return;
  }
  const bytes = await readFile(file);
  response.writeHead(200, {
    "Cache-Control": "no-cache",
    "Content-Length": bytes.length,
    "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
    "X-Content-Type-Options": "nosniff",
  });
  response.end(bytes);
}

/** Serves a folder's files to this machine alone. Port 0 takes any that is free. */
export async function serve(folder: string, port = 0): Promise<Server> {
  const root = await realpath(folder);
  const server = createServer((request, response) => {
    answer(root, request, response).catch(() => response.writeHead(500).end());
  });
  await once(server.listen(port, LOOPBACK), "listening");
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
