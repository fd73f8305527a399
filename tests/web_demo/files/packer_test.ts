import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { describe, test } from "node:test";
import { type Outcome, pack } from "../../../web_demo/packer/instance.js";
import {
  arm,
  BROKEN_PNG,
  type Files,
  HERO,
  HOSTILE,
  packNatively,
  RISE,
  SITE,
  triangle,
} from "./sources.js";

const REAL = "../sinew_test_data/data";
const module = new WebAssembly.Module(readFileSync(join(SITE, "wasm/packer.wasm")));

function packHere(
  files: Files,
  { precision = 0.1, scale = 0.01 } = {},
  memoryLimit?: number,
): Promise<Outcome> {
  const inputs = new Map(
    Object.entries(files).map(([name, bytes]) => [basename(name), Buffer.from(bytes)]),
  );
  return pack(module, Object.keys(files)[0] ?? "", inputs, { precision, scale }, memoryLimit);
}

function errorsOf(outcome: Outcome): string {
  return "errors" in outcome ? outcome.errors.join("\n") : assert.fail("It packed.");
}

/** Both give the same partition, figures and warnings, or else the same errors. Says which. */
async function agree(
  files: Files,
  { precision = 0.1, scale = 0.01 } = {},
): Promise<"packed" | "refused"> {
  const name = Object.keys(files)[0];
  const native = packNatively(files, "--precision", `${precision}`, "--scale", `${scale}`);
  const outcome = await packHere(files, { precision, scale });
  if (!native.contents) {
    const said = native.stderr.replaceAll(": error: ", ": ");
    assert.ok(
      errorsOf(outcome) && said.includes(errorsOf(outcome)),
      `${errorsOf(outcome)}\nis not in\n${said}`,
    );
    return "refused";
  }
  if ("errors" in outcome) assert.fail(errorsOf(outcome));
  assert.deepEqual([...outcome.files.keys()].sort(), [...native.files.keys()].sort(), name);
  // The index differs, as it holds the checksum of the names file, which only the tool writes.
  const partition = (all: ReadonlyMap<string, Uint8Array>) =>
    [...all].find(([file]) => file.endsWith(".partition"))?.[1] ?? assert.fail("No partition.");
  assert.equal(Buffer.compare(partition(outcome.files), partition(native.files)), 0, name);
  assert.deepEqual(outcome.warnings, native.warnings);
  const figures = ({ assets }: typeof native.contents) =>
    new Map(
      assets.map(({ path, id, type, bytes, error_mm, references }) => [
        path,
        { id, type, bytes, error_mm, references },
      ]),
    );
  assert.deepEqual(figures(outcome.contents), figures(native.contents));
  return "packed";
}

describe("the packer in WebAssembly", () => {
  test("gives the tool's bytes at any precision", async () => {
    for (const precision of [0.001, 0.1, 100])
      assert.equal(await agree({ "hero.glb": HERO }, { precision }), "packed");
  });

  test("gives the tool's bytes for BVH, side files and odd names", async () => {
    assert.equal(
      await agree({ [`${HOSTILE}.v2.BVH`]: arm({ travel: 900 }) }, { scale: 0.0254 }),
      "packed",
    );
    assert.equal(await agree({ "\ufeffmarked.bvh": arm() }), "packed");
    const files = { "sail.gltf": triangle(HOSTILE), "data/rise.bin": RISE };
    assert.equal(await agree(files), "packed");
    assert.equal(await agree({ ...files, "skin.png": BROKEN_PNG }), "packed");
    assert.equal(await agree({ "nothing.gltf": '{"asset": {"version": "2.0"}}' }), "packed");
  });

  test("counts a clip's keys as floats", async () => {
    const outcome = await packHere({ "sail.gltf": triangle(), "rise.bin": RISE });
    assert.ok("contents" in outcome);
    // Two times, and two translations.
    assert.equal(
      outcome.contents.assets.find(({ path }) => path === "sail/rise")?.source_bytes,
      32,
    );
  });

  test("gives the tool's message for a bad file", async () => {
    const cases = {
      "empty.glb": "",
      "short.glb": HERO.subarray(0, 5000),
      "syntax.gltf": '{"asset": [}',
      "deep.gltf": `{"asset": ${"[".repeat(200_000)}`,
      "alone.gltf": triangle(),
      "row.bvh": `${arm()}1 2`,
      "hero.bvh": HERO,
    };
    for (const [name, bytes] of Object.entries(cases))
      assert.equal(await agree({ [name]: bytes }), "refused", name);
  });

  test("agrees with the tool on files with a character changed", async () => {
    let seed = 1;
    const below = (limit: number) => {
      seed = (seed * 48271) % 2147483647;
      return seed % limit;
    };
    const verdicts = new Set<string>();
    for (let i = 0; i < 60; i++) {
      const [name, text] = i % 2 ? ["a.bvh", arm({ frames: 4 })] : ["a.gltf", triangle()];
      const digits = [...text.matchAll(/\d/g)].map(({ index }) => index);
      const at = digits[below(digits.length)] ?? 0;
      const changed =
        text.slice(0, at) + ["7", "-1", "1e30", "4294967296", "x"][below(5)] + text.slice(at + 1);
      verdicts.add(await agree({ [name]: changed, "data/rise.bin": RISE }));
    }
    assert.equal(verdicts.size, 2);
  });

  test("says that it leaves FBX out", async () => {
    assert.match(
      errorsOf(await packHere({ "a.fbx": "; FBX 7.4" })),
      /^a\.fbx: .*leaves FBX out.*`sinew` tool/s,
    );
  });

  test("says when it crashes", async () => {
    // A module whose one function, which it calls first, is `unreachable`.
    const sections = ["0061736d01000000", "010401600000", "03020100", "07150111"];
    const bytes = [
      ...sections,
      Buffer.from("__wasm_call_ctors").toString("hex"),
      "0000",
      "0a05010300000b",
    ];
    const broken = new WebAssembly.Module(Buffer.from(bytes.join(""), "hex"));
    const outcome = await pack(broken, "a.glb", new Map(), { precision: 1, scale: 1 });
    assert.match(errorsOf(outcome), /^a\.glb: the packer crashed: .*unreachable/);
  });

  test("says when memory runs out", async () => {
    const outcome = await packHere({ "long.bvh": arm({ frames: 50_000 }) }, {}, 12 << 20);
    assert.match(errorsOf(outcome), /^long\.bvh: there is not enough memory/);
  });

  test("gives the tool's bytes for real files", {
    skip: !existsSync(REAL) && "SINEW_TEST_DATA is not set.",
  }, async () => {
    const all = readdirSync(REAL, { recursive: true, encoding: "utf8" });
    const sources = all.filter((path) =>
      /^(gltf|bvh|quaternius|cmu\/0[279]_01|kaykit\/Knight).*\.(glb|gltf|bvh)$/.test(path),
    );
    assert.ok(sources.length > 40);
    for (const source of sources) {
      const folder = `${dirname(source)}/`;
      const beside = all.filter((path) => path.startsWith(folder) && /\.(bin|png)$/.test(path));
      const files = [source, ...beside].map((path) => [
        path.slice(folder.length),
        readFileSync(join(REAL, path)),
      ]);
      assert.equal(await agree(Object.fromEntries(files)), "packed", source);
    }
  });
});
