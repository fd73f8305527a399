// The page's logic, with no browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { fit } from "../../../studio/web/commands/fit.js";
import { parse, spell } from "../../../studio/web/inspector/spelling.js";
import type { Field, Json, NodeKind } from "../../../studio/web/protocol.js";
import { AssetTree } from "../../../studio/web/store/asset_tree.js";
import { afterEdit } from "../../../studio/web/store/json.js";
import { afterMoves, outermost } from "../../../studio/web/store/paths.js";
import { ROW_HEIGHT, scrollAfterChange, visibleRows } from "../../../studio/web/tree/rows.js";
import { formatBytes, parseBytes, shellWord } from "../../../studio/web/widgets/words.js";

function randomBelow(seed: number): (limit: number) => number {
  let state = seed;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}

/** Takes each path's type, or "container" or "source". */
function treeOf(types: Record<string, string>): AssetTree {
  const paths = ["", ...Object.keys(types)].sort();
  const kinds = paths.map((path): NodeKind => {
    const type = types[path] ?? "container";
    return type === "container" || type === "source"
      ? { role: type, type: "" }
      : { role: "imported", type };
  });
  const tree = {
    revision: 1,
    paths,
    kinds,
    kindOf: [...paths.keys()],
    partitionOf: [],
    partitions: [],
  };
  return new AssetTree(tree, { controller: ["animation"] });
}

const HERO = {
  hero: "source",
  "hero 2": "container",
  "hero/take10": "animation",
  "hero/take9": "animation",
  "hero/character": "character",
  "hero/meshes/body": "mesh",
};

test("Rows nest under their nearest node, with containers first and numbers in order", () => {
  assert.deepEqual(visibleRows(treeOf(HERO), new Set(["hero"])), [
    "",
    "hero 2",
    "hero",
    "hero/character",
    "hero/take9",
    "hero/take10",
    "hero/meshes/body",
  ]);
});

test("A search wants every word, in the path or as the type", () => {
  assert.deepEqual(treeOf(HERO).search("animation 9"), ["hero/take9"]);
  assert.deepEqual(treeOf(HERO).search(" BODY hero"), ["hero/meshes/body"]);
});

test("A move takes what lies under it, and nothing that only starts alike", () => {
  const moves = [
    { from: "a", to: "b/a" },
    { from: "b", to: "c" },
  ];
  assert.deepEqual(
    ["a", "a/x", "ab"].map((path) => afterMoves(path, moves)),
    ["c/a", "c/a/x", "ab"],
  );
  assert.deepEqual(outermost(["a/x/y", "a", "ab"]), ["a", "ab"]);
});

test("A move from outside is guessed only where there is one answer", () => {
  const old = treeOf({ a: "source", "a/x": "animation" });
  const guess = (types: Record<string, string>) => treeOf(types).guessMovesFrom(old);
  assert.deepEqual(guess({ b: "source", "b/x": "animation" }), [{ from: "a", to: "b" }]);
  assert.deepEqual(guess({ b: "source", c: "source" }), []);
  assert.deepEqual(guess({ b: "container" }), []);
});

test("The first row in sight that survives a change stays where it was", () => {
  const random = randomBelow(7);
  const all = Array.from({ length: 200 }, (_, i) => `row${i}`);
  for (let round = 0; round < 200; round++) {
    const [before, after] = [all.filter(() => random(4) > 0), all.filter(() => random(4) > 0)];
    const top = 1 + random(80 * ROW_HEIGHT);
    const kept = before.find((row, i) => (i + 1) * ROW_HEIGHT > top && after.includes(row)) ?? "";
    const newTop = scrollAfterChange({ rows: before, top, height: 30 * ROW_HEIGHT }, after, []);
    assert.equal(
      after.indexOf(kept) * ROW_HEIGHT - newTop,
      before.indexOf(kept) * ROW_HEIGHT - top,
    );
  }
});

test("Edits change a copy as they would change the thing itself", () => {
  const random = randomBelow(11);
  const list: number[] = [];
  let entry = {};
  for (let value = 0; value < 500; value++) {
    const kind = list.length === 0 ? 0 : random(4);
    const index = random(list.length + Number(kind < 2));
    const edit = { path: "a", at: ["inner", "list", index] };
    const old = entry;
    const oldText = JSON.stringify(old);
    if (kind < 2) entry = afterEdit(old, { op: "insert", ...edit, value });
    else entry = afterEdit(old, { op: "set", ...edit, ...(kind === 2 && { value }) });
    list.splice(index, Number(kind >= 2), ...(kind < 3 ? [value] : []));
    assert.deepEqual(entry, { inner: { list } });
    assert.equal(JSON.stringify(old), oldText);
  }
  const reordered = afterEdit({ a: [1, 2, 3] }, { op: "reorder", path: "", at: ["a", 0], to: 2 });
  assert.deepEqual(reordered, { a: [2, 3, 1] });
  const renamed = afterEdit({ a: 1, b: 2 }, { op: "rename_key", path: "", at: ["a"], to: "z" });
  assert.equal(JSON.stringify(renamed), '{"z":1,"b":2}');
  assert.deepEqual(afterEdit({}, { op: "set", path: "", at: ["constructor", "x"] }), {});
});

test("A selection fits a type only if all of it finds a place", () => {
  const field = (name: string, kind: Field["kind"], rest: Partial<Field> = {}): Field => ({
    name,
    kind,
    shape: "one",
    help: "",
    required: true,
    ...rest,
  });
  const controller = field("plays", "reference", { assetType: "controller" });
  const steps = field("steps", "object", {
    shape: "list",
    fields: [controller, field("at", "number", { minimum: 1 })],
  });
  const tree = treeOf(HERO);
  const clips = ["hero/take9", "hero/take10"];
  assert.deepEqual(fit(tree, [steps, controller], clips.slice(1)), {
    steps: [{ plays: "/hero/take10", at: 1 }],
  });
  assert.deepEqual(fit(tree, [{ ...controller, shape: "map" }], clips), {
    plays: { take9: "/hero/take9", take10: "/hero/take10" },
  });
  assert.equal(fit(tree, [controller], clips), undefined);
  assert.equal(fit(tree, [steps], ["hero/character"]), undefined);
});

test("A value of any shape is read back as it was spelled", () => {
  const values: Json[] = [
    "",
    "idle",
    "1",
    "1, 2",
    "true",
    '"a"',
    "a b",
    1.5,
    false,
    [1],
    [1, 2],
    ["a"],
    { a: [] },
  ];
  for (const value of values) assert.deepEqual(parse("anything", spell("anything", value)), value);
  assert.equal(parse("number", "1,5"), 1.5);
  assert.equal(parse("number", "0x10"), undefined);
  assert.deepEqual(parse("vector_or_text", "0 1, -2"), [0, 1, -2]);
  assert.equal(parse("number_or_text", "speed"), "speed");
});

test("Sizes are spelled and read in powers of 1,000", () => {
  assert.deepEqual([0, 999, 1234, 999_999].map(formatBytes), ["0 B", "999 B", "1.23 kB", "1 MB"]);
  assert.deepEqual(["12", "2.5 MB", "3k", "much"].map(parseBytes), [
    12,
    2_500_000,
    3000,
    undefined,
  ]);
});

test("A shell takes a quoted name as one word", () => {
  for (const name of ["plain/name", "two words", "it's", "$HOME `x` *", ""]) {
    assert.equal(
      execFileSync("sh", ["-c", `printf '<%s>' ${shellWord(name)}`]).toString(),
      `<${name}>`,
    );
  }
});
