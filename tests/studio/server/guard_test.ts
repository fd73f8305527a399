import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { type IncomingMessage, type RequestOptions, request } from "node:http";
import { join } from "node:path";
import type { Problem, Tree } from "../../../studio/web/protocol.js";
import { arm, write } from "./files.js";
import { folderTest, PACKER, serverTest } from "./harness.js";
import { Server, TOOL } from "./server.js";

/** Unlike fetch(), it sends the path and the headers as they are given. */
async function statusOf(server: Server, options: RequestOptions, body = ""): Promise<number> {
  const { hostname, port } = server.address;
  const sent = request({ hostname, port, agent: false, ...options });
  sent.write(body);
  const [response] = (await once(sent.end(), "response")) as [IncomingMessage];
  sent.on("error", () => {}).destroy();
  return response.statusCode ?? 0;
}

function failureOf(...words: string[]): string {
  const { status, stderr } = spawnSync(TOOL, ["studio", ...words], { encoding: "utf8" });
  return `${status} ${stderr}`;
}

serverTest("only the server's own page is answered", {}, async (server) => {
  const { host, port, origin, hostname } = server.address;
  assert.equal(hostname, "127.0.0.1");
  assert.match(server.token, /^[0-9a-f]{32}$/);
  const token = { "X-Sinew-Token": server.token };
  const almost = server.token.slice(0, -1);
  const cases: [Record<string, string>, number][] = [
    [token, 200],
    [{ ...token, Origin: origin }, 200],
    [{ ...token, Host: `localhost:${port}` }, 200],
    [{}, 401],
    [{ "X-Sinew-Token": almost }, 401],
    [{ "X-Sinew-Token": `${almost}x` }, 401],
    [{ ...token, Host: `other.example:${port}` }, 403],
    [{ ...token, Host: `${host}0` }, 403],
    [{ ...token, Origin: "http://other.example" }, 403],
    [{ ...token, Origin: "null" }, 403],
  ];
  for (const [i, [headers, status]] of cases.entries()) {
    assert.equal(await statusOf(server, { path: "/api/tree", headers }), status);
    const put = { method: "PUT", path: `/api/file?name=arm${i}.bvh`, headers };
    assert.equal(await statusOf(server, put, arm()), status);
    assert.equal(existsSync(server.file(`arm${i}.bvh`)), status === 200);
  }
  assert.equal(await statusOf(server, { path: "/", headers: { Host: "other.example" } }), 403);

  const { headers, status } = await fetch(server.address);
  assert.deepEqual([status, headers.get("Content-Type")], [200, "text/html; charset=utf-8"]);
  assert.match(
    headers.get("Content-Security-Policy") ?? "",
    /^default-src 'none'.*frame-ancestors 'none'/,
  );
  assert.equal(headers.get("X-Content-Type-Options"), "nosniff");
});

serverTest("a request that is too large or makes no sense is refused", {}, async (server) => {
  const headers = { "X-Sinew-Token": server.token };
  const edit = { method: "POST", path: "/api/edit", headers };
  const saying = (size: number) => ({ ...headers, "Content-Length": String(size) });
  assert.equal(await statusOf(server, { ...edit, headers: saying(2 ** 24 + 1) }), 413);
  assert.equal(await statusOf(server, edit, " ".repeat(2 ** 24 + 1)), 413);
  const put = { method: "PUT", path: "/api/file?name=big.bvh", headers: saying(2 ** 31 + 1) };
  assert.equal(await statusOf(server, put), 413);
  assert.equal(await statusOf(server, edit, "{"), 400);
  assert.equal(await statusOf(server, { ...edit, method: "DELETE" }), 404);
  assert.deepEqual(readdirSync(server.folder), [".sinew"]);
});

serverTest(
  "nothing outside the project is read or written",
  { "in/arm.bvh": arm() },
  async (server) => {
    const outside = join(server.folder, "../outside");
    write(outside, { "leg.bvh": arm(), "note.txt": "private" });
    for (const name of ["away", "packed"]) symlinkSync(outside, server.file(name));
    symlinkSync(join(outside, "leg.bvh"), server.file("leg.bvh"));
    symlinkSync("in/arm.bvh", server.file("twin.bvh"));
    write(server.folder, {
      "sinew.json": { assets: { note: { type: "data", file: "away/note.txt" } } },
    });
    await server.until(async () => (await server.get<Tree>("tree")).paths.includes("note"));

    const problems = await server.get<Problem[]>("problems");
    assert.deepEqual(
      problems.map(({ file }) => file),
      ["away", "leg.bvh", "sinew.json"],
    );
    const { paths } = await server.get<Tree>("tree");
    assert.deepEqual(
      paths.filter((path) => !path.includes("/")),
      ["", "in", "note", "twin"],
    );

    for (const name of ["../outside/new.bvh", "away/new.bvh", join(outside, "new.bvh")]) {
      await server.fetch(`file?${new URLSearchParams({ name })}`, { method: "PUT", body: arm() });
    }
    for (const path of ["/../outside/note.txt", "/%2e%2e/outside/note.txt", "/sinew.json"]) {
      assert.equal(await statusOf(server, { path }), 404);
    }
    for (const name of ["away", "leg.bvh", "sinew.json"]) rmSync(server.file(name));
    await server.post("package");
    const { packaging } = await server.until((status) => status.packaging?.state !== "running");
    assert.equal(packaging?.state, "failed");
    assert.deepEqual(readdirSync(outside), ["leg.bvh", "note.txt"]);
  },
);

folderTest(
  "the command starts and ends clearly",
  { "other/": "", "linked/": "" },
  async (project) => {
    const server = await Server.start(project);
    try {
      assert.match(failureOf(project), /^1 .*another Studio has this project open/);
      assert.match(
        failureOf(server.file("other"), "--port", server.address.port),
        /^1 .*is in use/,
      );
      assert.match(failureOf(server.file("missing")), /^1 .*there is no such folder/);
      assert.match(failureOf(project, "--port", "65536"), /^2 .*not a number up to 65535/);
      symlinkSync("../other", server.file("linked/.sinew"));
      assert.match(failureOf(server.file("linked")), /^1 .*it is a link/);
      assert.equal(spawnSync(PACKER, ["studio", project]).status, 2);
    } finally {
      assert.equal(await server.stop(), 0);
    }
    const again = await Server.start(project, ["--port", server.address.port]);
    await again.stop();
    assert.notEqual(again.token, server.token);
  },
);
