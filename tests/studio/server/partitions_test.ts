import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Packaging, Partitions, Placed } from "../../../studio/web/protocol.js";
import { arm, write } from "./files.js";
import { contentsOf, figure, pack, serverTest } from "./harness.js";
import { writeLargeProject } from "./large_project.js";
import type { Server } from "./server.js";

async function outcome(server: Server): Promise<Packaging | undefined> {
  return (await server.until(({ packaging }) => packaging?.state !== "running")).packaging;
}

async function packaged(server: Server): Promise<Packaging | undefined> {
  await server.post("package");
  return outcome(server);
}

function partitionSizes(folder: string): number[] {
  const files = readdirSync(folder).filter((name) => name.endsWith(".partition"));
  return files.map((name) => statSync(join(folder, name)).size).sort();
}

const group = (partition: string, ...members: string[]) => ({ type: "group", partition, members });

serverTest(
  "partitions have their sizes, copies and reasons",
  {
    "free/sinew.json": { partition: "free" },
    "free/all.bvh": arm(10),
    "free/two.bvh": arm(20),
    "free/spare.bvh": arm(30),
    "sinew.json": {
      partitions: { base: {}, a: { parent: "base" }, b: { parent: "base" }, c: { parent: "base" } },
      assets: {
        in_a: group("a", "free/all/clip", "free/two/clip"),
        in_b: group("b", "free/all/clip", "free/two/clip"),
        in_c: group("c", "free/all/clip"),
      },
    },
  },
  async (server) => {
    const sizes = partitionSizes(pack(server.folder));
    const { partitions, copies, leftOut } = await server.get<Partitions>("partitions");
    assert.deepEqual(partitions.map(({ bytes }) => bytes).sort(), sizes);
    assert.deepEqual(
      partitions.map(({ assetCount }) => assetCount),
      [1, 2, 2, 1],
    );
    // The channels and skeletons of the other two are not packed either, but nobody misses them.
    assert.deepEqual(leftOut, ["free/spare/channels", "free/spare/clip", "free/spare/skeleton"]);
    const [warning] = (await server.node("free/spare")).problems;
    assert.match(warning?.cause ?? "", /'free\/spare\/clip' or 2 more/);

    const placed = await server.get<Placed[]>("placed", { path: "free/two/clip" });
    assert.deepEqual(
      placed.map(({ partition, why, chains }) => [partition, why, chains]),
      [
        ["a", "needed", [["in_a", "free/two/clip"]]],
        ["b", "needed", [["in_b", "free/two/clip"]]],
      ],
    );
    assert.deepEqual(copies, [
      { path: "free/two/clip", partitions: ["a", "b"], extraBytes: placed[0]?.bytes },
    ]);
    const [hoisted] = await server.get<Placed[]>("partition", { name: "base" });
    assert.deepEqual(
      [hoisted?.path, hoisted?.why, hoisted?.chains.length],
      ["free/all/clip", "hoisted", 3],
    );

    await server.edit({ op: "set_budget", name: "a", bytes: 10 });
    const over = (await server.get<Partitions>("partitions")).partitions[1];
    assert.deepEqual(over, { ...partitions[1], budget: 10 });
    assert.deepEqual((await server.node("")).problems[0]?.at, ["partitions", "a"]);
    const failed = await packaged(server);
    assert.match(
      failed?.state === "failed" ? (failed.problems[0]?.cause ?? "") : "",
      /over its budget/,
    );
  },
);

serverTest(
  "packaging gives the bytes of `sinew pack`, also after edits",
  figure(),
  async (server) => {
    // The second of these takes all of the source's other clips from the cache.
    await server.edit({ op: "set", path: "figure", at: ["import", "precision"], value: 1 });
    await server.edit({ op: "set", path: "figure/run", at: ["mirror"], value: true });
    const reference = pack(server.folder);
    const [bytes] = partitionSizes(reference);
    assert.deepEqual(await packaged(server), { state: "done", bytes, partitions: 1 });
    assert.deepEqual(contentsOf(server.file("packed")), contentsOf(reference));
  },
);

serverTest("a cancel leaves the old build", { "arm.bvh": arm() }, async (server) => {
  await packaged(server);
  const old = contentsOf(server.file("packed"));
  await server.post("suspend"); // So that packaging has all of this to compile.
  writeLargeProject(server.folder, 4096);
  write(server.folder, { "arm.bvh": arm(5) });
  await server.post("package");
  await server.post("cancel");
  assert.deepEqual(await outcome(server), { state: "cancelled" });
  assert.deepEqual(contentsOf(server.file("packed")), old);
});
