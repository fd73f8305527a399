import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { type Server, serve } from "../../web_demo/server/server.js";

const MAIN = fileURLToPath(new URL("../../web_demo/server/main.js", import.meta.url));

describe("the server", () => {
  const folder = mkdtempSync(join(tmpdir(), "server"));
  let server: Server;

  before(async () => {
    mkdirSync(join(folder, "site/empty"), { recursive: true });
    writeFileSync(join(folder, "site/index.html"), "front");
    writeFileSync(join(folder, "site/a b.wasm"), "module");
    writeFileSync(join(folder, "site/picture.webp"), "");
    writeFileSync(join(folder, "site.txt"), "outside");
    symlinkSync(join(folder, "site.txt"), join(folder, "site/link.txt"));
    server = await serve(join(folder, "site"));
  });
  after(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });

  test("gives files with their types", async () => {
    assert.equal(await (await fetch(`${server.url}?query`)).text(), "front");
    const response = await fetch(`${server.url}a%20b.wasm`);
    assert.equal(response.headers.get("content-type"), "application/wasm");
    assert.equal(await response.text(), "module");
    const picture = await fetch(`${server.url}picture.webp`);
    assert.equal(picture.headers.get("content-type"), "image/webp");
  });

  test("gives nothing but the files in its folder", async () => {
    const paths = [
      "/../site.txt",
      "/..%2fsite.txt",
      "/link.txt",
      "/empty",
      "/empty/",
      "/%",
      "/%00",
    ];
    for (const path of paths) {
      // fetch() would tidy the path.
      const [response] = await once(get(server.url, { path }), "response");
      assert.equal(response.resume().statusCode, 404, path);
    }
    assert.equal((await fetch(server.url, { method: "PUT" })).status, 405);
  });

  test("prints the demo's address, on loopback", async (context) => {
    const program = spawn(process.execPath, [MAIN]);
    context.after(() => program.kill());
    const [output] = await once(program.stdout, "data");
    const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(output)) ?? assert.fail(String(output));
    assert.match(await (await fetch(url)).text(), /<title>Sinew/);
  });

  test("says what is wrong with a port", () => {
    const cases = [
      [new URL(server.url).port, /is in use/],
      ["http", /takes a number/],
      ["65536", /takes a number/],
    ] as const;
    for (const [port, reason] of cases) {
      const { status, stderr } = spawnSync(process.execPath, [MAIN, "--port", port]);
      assert.equal(status, 1);
      assert.match(String(stderr), reason);
    }
  });
});
