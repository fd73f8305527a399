import assert from "node:assert/strict";
import { join } from "node:path";
import type { PackedPreview, Preview, Tree } from "../../../studio/web/protocol.js";
import { write } from "./files.js";
import { figure, pack, serverTest, sinew } from "./harness.js";
import type { Server } from "./server.js";

const MORE = {
  "more/hello.txt": "hello",
  "more/sinew.json": {
    assets: {
      text: { type: "data", file: "hello.txt" },
      all: { type: "group", members: ["text"] },
      tired: { type: "clip_set", clips: [{ replace: "/figure/run", with: "/figure/walk" }] },
      roam: { type: "locomotion", idle: "/figure/idle", moves: ["/figure/walk", "/figure/run"] },
      stage: {
        type: "scene",
        actors: [{ name: "star", character: "/figure/character", controller: "/hero" }],
      },
    },
  },
};

async function preview(server: Server, query: Record<string, string>): Promise<PackedPreview> {
  const answer = await server.get<Preview>("preview", query);
  assert.ok("key" in answer, JSON.stringify(answer));
  return answer;
}

/** Makes a packed folder of a preview. The files that the index names are those that the tool misses. */
async function download(server: Server, { key }: PackedPreview): Promise<string> {
  const folder = join(server.folder, "..", key);
  for (let name: string | undefined = "index.sinew"; name; ) {
    const response = await server.fetch(`preview/${key}/${name}`);
    assert.equal(response.status, 200);
    write(folder, { [name]: new Uint8Array(await response.arrayBuffer()) });
    name = undefined;
    try {
      sinew("inspect", folder);
      sinew("sample", folder, "--animation", "figure/walk", "--time", "0");
    } catch (error) {
      name = /\w{16}\.(names|partition)/.exec((error as { stdout: string }).stdout)?.[0];
    }
  }
  return folder;
}

serverTest("every node is shown, or says why not", { ...figure(), ...MORE }, async (server) => {
  assert.deepEqual(await server.get("problems"), []);
  const unavailable = [];
  for (const path of (await server.get<Tree>("tree")).paths) {
    if ("unavailable" in (await server.get<Preview>("preview", { path }))) unavailable.push(path);
  }
  assert.deepEqual(unavailable, ["", "more", "more/all", "more/text"]);

  const expected: Record<string, Partial<PackedPreview>> = {
    figure: { body: "figure/character" },
    "figure/walk": { body: "figure/character", bodies: ["figure/character", "figure/skeleton"] },
    giant_walk: { body: "giant/skeleton", controller: "giant_walk" },
    upper_body: { body: "figure/character", mask: "upper_body" },
    to_giant: { body: "giant/skeleton", controller: "figure/walk", retargeter: "to_giant" },
    reach: {
      body: "figure/character",
      controller: "figure/idle",
      transformations: ["reach"],
      parameters: [{ name: "lever", isVector: true, minimum: -2, maximum: 2 }],
    },
    move: { parameters: [{ name: "speed", isVector: false, minimum: 1.2, maximum: 3.5 }] },
    "more/tired": { clipSet: "more/tired", controller: "more/roam" },
    "more/stage": {
      scene: "more/stage",
      machines: ["hero"],
      triggers: ["greet"],
      parameters: [{ name: "speed", isVector: false, minimum: 0, maximum: 3.5 }],
    },
  };
  for (const [path, parts] of Object.entries(expected)) {
    const shown = await preview(server, { path });
    assert.deepEqual(shown, { ...shown, ...parts });
  }
  const { names } = await preview(server, { path: "more/stage" });
  for (const name of ["star", "wave", "step", "hand.r", "hero"]) assert.ok(names.includes(name));
  assert.equal((await preview(server, { path: "more/roam" })).parameters[0]?.isVector, true);

  const bodyFor = async (body: string) => (await preview(server, { path: "move", body })).body;
  assert.equal(await bodyFor("figure/skeleton"), "figure/skeleton");
  assert.equal(await bodyFor("giant/skeleton"), "figure/character");
});

serverTest(
  "a preview follows an edit, and plays as a packed build does",
  figure(),
  async (server) => {
    const path = "figure/walk";
    const before = await preview(server, { path });
    const run = await preview(server, { path: "figure/run" });
    await server.edit({ op: "set", path, at: ["mirror"], value: true });
    const after = await preview(server, { path });
    assert.notEqual(after.key, before.key);
    assert.deepEqual(after.looks, before.looks);
    assert.equal((await preview(server, { path: "figure/run" })).key, run.key);

    const poses = (folder: string) =>
      sinew("sample", folder, "--animation", path, "--time", "0.1,0.7");
    assert.deepEqual(poses(await download(server, after)), poses(pack(server.folder)));
    assert.equal((await server.fetch(`preview/${after.key}/sinew.json`)).status, 404);
  },
);
