import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { DEFAULT_PERIOD } from "../../../studio/web/editors/blend/blend.js";
import type {
  Description,
  Preview,
  Problem,
  Saved,
  Status,
  Tree,
} from "../../../studio/web/protocol.js";
import { arm, write } from "./files.js";
import { figure, folderTest, serverTest, TOOL_WITH_A_MODULE } from "./harness.js";
import { writeLargeProject } from "./large_project.js";
import { Server } from "./server.js";

/** Each as "PATH ROLE TYPE PARTITION". */
async function rows(server: Server): Promise<string[]> {
  const tree = await server.get<Tree>("tree");
  return tree.paths.map((path, i) => {
    const kind = tree.kinds[tree.kindOf[i] ?? -1];
    return `${path} ${kind?.role} ${kind?.type} ${tree.partitions[tree.partitionOf[i] ?? -1] ?? "free"}`;
  });
}

const paths = async (server: Server) => (await server.get<Tree>("tree")).paths;

serverTest("an empty folder is a project", {}, async (server) => {
  assert.deepEqual(await rows(server), [" container  base"]);
  assert.deepEqual(await server.get("problems"), []);
  assert.equal((await server.node("")).file, "sinew.json");
  assert.equal((await server.fetch("node?path=nothing")).status, 404);
  assert.match(readFileSync(server.file(".sinew/.gitignore"), "utf8"), /^\*$/m);
});

serverTest("the blend editor has the packer's default period", {}, async (server) => {
  const { types } = await server.get<Description>("description");
  const fields = types.find(({ name }) => name === "blend_space")?.fields;
  const help = fields?.find(({ name }) => name === "period")?.help;
  assert.equal(help?.match(/Default: (\d+)\./)?.[1], String(DEFAULT_PERIOD));
});

serverTest(
  "the tree has containers, sources and assets, with their partitions",
  {
    "sinew.json": { partitions: { base: {}, ring: { parent: "base" } } },
    "a/sinew.json": {
      partition: "ring",
      assets: {
        "arm/clip": { partition: "free" },
        slow: { type: "playback", controller: "arm/clip" },
      },
    },
    "a/arm.BVH": arm(),
    "a/empty/": "",
    "packed/": "",
    "notes.txt": "",
  },
  async (server) => {
    assert.deepEqual(await rows(server), [
      " container  base",
      "a container  ring",
      "a/arm source .bvh ring",
      "a/arm/channels imported channels ring",
      "a/arm/clip imported animation free",
      "a/arm/skeleton imported skeleton ring",
      "a/empty container  ring",
      "a/slow defined playback ring",
    ]);
    const slow = await server.node("a/slow");
    assert.deepEqual([slow.entry, slow.uses], [{ controller: "/a/arm/clip" }, ["a/arm/clip"]]);
    assert.deepEqual((await server.node("a/arm")).usedBy, ["a/slow"]);
    assert.deepEqual((await server.node("a")).usedBy, []);
  },
);

serverTest("a node has the facts of what was compiled", figure(), async (server) => {
  const walk = await server.node("figure/walk");
  assert.deepEqual(walk.usedBy, [
    "giant_walk",
    "move",
    "steer",
    "walk_and_breathe",
    "walk_and_wave",
  ]);
  assert.deepEqual(walk.facts?.syncPoints, [0, 0.5]);
  assert.deepEqual(walk.facts?.exports.events, ["step"]);

  const joints = (await server.node("figure/skeleton")).facts?.joints ?? [];
  const parentOf = (name: string) =>
    joints[joints.find((j) => j.name === name)?.parent ?? -1]?.name;
  assert.equal(parentOf("hand.r"), "lowerarm.r");
  for (const path of ["to_giant", "giant_walk"]) {
    const map = (await server.node(path)).facts?.jointMap;
    assert.deepEqual([map?.from, map?.to], ["figure/skeleton", "giant/skeleton"]);
    assert.ok(Object.values(map?.pairs ?? {}).includes("hand.r"));
  }

  await server.edit({ op: "set", path: "figure/wave", at: ["to"], value: 1.5 });
  const wave = (await server.node("figure/wave")).facts;
  assert.deepEqual([wave?.duration, wave?.uncutDuration], [1.5, 2]);
});

serverTest(
  "a problem points at its value, though others share its line",
  {
    "arm.bvh": arm(),
    "broken.bvh": "HIERARCHY\n",
    "sinew.json": `{"assets": {
      "mix": {"type": "blend", "children": [{"controller": "arm/clip"}, {"controller": "arm/clap"}]},
      "odd": {"type": "teapot"}, "fine": {"type": "playback", "controller": "arm/clip"},
      "arm/clip": {"loop": true, "events": [{"name": "hit", "time": 0.1}, {"name": "late", "time": 9}]}}}`,
  },
  async (server) => {
    const where = async () =>
      (await server.get<Problem[]>("problems"))
        .map(
          ({ path, at, file, place }) =>
            `${path} ${at?.join(".")} ${file}:${file === "sinew.json" ? place : ""}`,
        )
        .sort();
    const others = ["broken undefined broken.bvh:", "odd type sinew.json:3"];
    assert.deepEqual(await where(), ["arm/clip events.1.time sinew.json:4", ...others]);
    // The wrong event fails the whole source, and yet hides nothing.
    assert.ok((await paths(server)).includes("odd"));
    assert.equal((await server.node("arm/clip")).problems.length, 1);
    assert.ok("key" in (await server.get<Preview>("preview", { path: "fine" })));
    assert.ok("unavailable" in (await server.get<Preview>("preview", { path: "mix" })));

    await server.edit({ op: "set", path: "arm/clip", at: ["events", 1, "time"], value: 0.2 });
    assert.deepEqual(await where(), [
      others[0],
      "mix children.1.controller sinew.json:2",
      others[1],
    ]);
  },
);

serverTest(
  "changes made outside show, and a broken file with its error",
  { "a/arm.bvh": arm() },
  async (server) => {
    const first = await server.settled();
    write(server.folder, { "a/arm.bvh": arm(45) });
    const second = await server.settled(first.revision + 1);
    assert.deepEqual(
      [second.revision, second.treeRevision],
      [first.revision + 1, first.treeRevision],
    );

    write(server.folder, { "b/c/leg.bvh": arm() });
    await server.until(async () => (await paths(server)).includes("b/c/leg/clip"));
    rmSync(server.file("b"), { recursive: true });
    await server.until(async () => !(await paths(server)).includes("b"));

    write(server.folder, { "a/sinew.json": '{\n"assets": {oops' });
    await server.until(async () => (await server.node("a")).problems.length > 0);
    const { broken, problems } = await server.node("a");
    assert.equal(broken?.text, '{\n"assets": {oops');
    assert.deepEqual([problems[0]?.file, problems[0]?.place], ["a/sinew.json", "2"]);
    assert.ok((await paths(server)).includes("a/arm/clip"));
  },
);

serverTest("a cache that is deleted is filled again", { "arm.bvh": arm() }, async (server) => {
  const before = await server.get<Preview>("preview", { path: "arm" });
  const { revision } = await server.settled();
  rmSync(server.file(".sinew/cache"), { recursive: true });
  await server.get("preview", { path: "arm" });
  await server.settled(revision + 1);
  assert.deepEqual(await server.get("preview", { path: "arm" }), before);
});

serverTest(
  "imports between suspend and resume make one revision and one step",
  {},
  async (server) => {
    const { revision } = await server.settled();
    await server.post("suspend");
    await server.post("suspend");
    for (let i = 0; i < 100; ++i) {
      await server.import(`clips/arm${i}.bvh`, arm(i));
      if (i === 50) await server.post("resume");
    }
    assert.equal((await server.get<Status>("status")).revision, revision);
    assert.equal((await server.post<Saved>("resume")).revision, revision + 1);
    assert.equal((await server.settled(revision + 1)).revision, revision + 1);
    assert.equal((await paths(server)).length, 2 + 4 * 100);

    await server.settled((await server.post<Saved>("undo")).revision);
    assert.deepEqual(await paths(server), [""]);
  },
);

serverTest("updates resume by themselves if the page falls silent", {}, async (server) => {
  await server.post("suspend");
  const saved = await server.import("arm.bvh", arm());
  assert.ok("revision" in saved);
  await server.settled(saved.revision);
  assert.ok((await paths(server)).includes("arm/clip"));
});

folderTest(
  "each saved edit shows by its revision, also while all is being compiled",
  {},
  async (project) => {
    writeLargeProject(project, 2048);
    const server = await Server.start(project);
    try {
      assert.ok((await paths(server)).includes("set7/play63"));
      let seed = 1;
      for (let i = 0; i < 12; ++i) {
        seed = (seed * 48_271) % 2_147_483_647;
        const { revision } = await server.get<Status>("status");
        const path = `set${seed % 8}/new${i}`;
        const saved = await server.save(revision, { op: "create", path, type: "slot" });
        assert.ok(saved.revision > revision);
        if (seed % 3 === 0) continue;
        await server.until((status) => status.revision >= saved.revision);
        assert.ok((await paths(server)).includes(path));
      }
      await server.until(async () => (await paths(server)).length === 1 + 8 + 512 + 2048 + 12);
    } finally {
      await server.stop();
    }
  },
);

serverTest(
  "a third party's type is described, edited and shown",
  { "arm.bvh": arm() },
  async (server) => {
    const { types, families } = await server.get<Description>("description");
    const radii = types
      .find((t) => t.name === "hit_spheres")
      ?.fields.find((f) => f.name === "radii");
    assert.deepEqual([radii?.kind, radii?.shape], ["positive", "map"]);
    assert.equal(types.find((type) => type.name === "retarget")?.makes, "animation");
    const fieldOf = (type: string, name: string) =>
      types.find((t) => t.name === type)?.fields.find((f) => f.name === name);
    assert.equal(fieldOf("group", "members")?.takesPatterns, true);
    assert.equal(fieldOf("hit_spheres", "skeleton")?.takesPatterns, undefined);
    assert.equal(fieldOf("channels", "extends")?.assetType, "channels");
    assert.ok(families.controller?.includes("animation"));

    const entry = { skeleton: "/arm/skeleton", radii: { nose: 0.1 } };
    await server.edit({ op: "create", path: "boxer", type: "hit_spheres", entry });
    // Only its runtime half knows this.
    assert.match(
      (await server.node("boxer")).problems[0]?.cause ?? "",
      /a joint that the skeleton lacks/,
    );
    await server.edit({ op: "rename_key", path: "boxer", at: ["radii", "nose"], to: "fist" });
    assert.deepEqual(await server.get("problems"), []);
    const preview = await server.get<Preview>("preview", { path: "boxer" });
    assert.equal("body" in preview && preview.body, "arm/skeleton");
  },
  TOOL_WITH_A_MODULE,
);
