import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import * as fullStructs from "../../../platform/web/src/full/internal/structs.js";
import {
  f32,
  f64,
  i32,
  type Layout,
  type Struct,
  sized,
} from "../../../platform/web/src/internal/layout.js";
import * as structs from "../../../platform/web/src/internal/structs.js";

const CLANG = execFileSync(
  "bash",
  ["-c", 'source ../sinew_emscripten/paths.sh && printf %s "$SINEW_TOOL_LLVM/bin/clang"'],
  { encoding: "utf8" },
);

/** What the C compiler has against these statements, for WebAssembly. */
function objections(statements: string[]): string {
  const header = '#include "platform/c/sinew_transformations.h"';
  const flags = ["--no-default-config", "--target=wasm32", "-ffreestanding", "-I.", "-Werror"];
  const input = [header, ...statements].join("\n");
  const result = spawnSync(CLANG, [...flags, "-fsyntax-only", "-xc", "-"], { input });
  return result.status === 0 ? "" : `${result.error ?? result.stderr}`;
}

const claim = (condition: string) => `_Static_assert(${condition}, "");`;

function claimsOf(name: string, layout: Layout<unknown> | readonly string[]): string[] {
  if (!("size" in layout)) {
    return layout.map((constant, i) =>
      claim(`${name}${constant.toUpperCase().replaceAll("-", "_")} == ${i}`),
    );
  }
  const fields = ((layout as Partial<Struct<unknown>>).fields ?? []).flatMap((field) => {
    const member = `((${name}*)0)->${field.name}`;
    const isReal = field.layout === f32 || field.layout === f64;
    return [
      claim(`offsetof(${name}, ${field.name}) == ${field.offset}`),
      claim(`sizeof(${member}) == ${field.layout.size}`),
      claim(`_Generic(${member}, float: 1, double: 1, default: 0) == ${Number(isReal)}`),
    ];
  });
  return [claim(`sizeof(${name}) == ${layout.size}`), ...fields];
}

test("A struct of the C API begins with its size, or is one of those that never change", () => {
  const headers = ["sinew", "sinew_actors", "sinew_transformations"]
    .map((name) => readFileSync(`platform/c/${name}.h`, "utf8"))
    .join("");
  const fixed = headers.matchAll(/^typedef struct [\w ]*?sinew_(\w+) \{\n(?! {2}size_t size;)/gm);
  assert.equal(
    [...fixed].map(([, name]) => name).join(" "),
    "float2 float3 float4 transform matrix box root_motion location playhead phase input " +
      "ground_query body_motion gaze_state foot_state angle_range",
  );
});

describe("The package's picture of the C API", () => {
  test("has each struct and enumeration as the C compiler does", () => {
    const claims = Object.entries({ ...structs, ...fullStructs }).flatMap(([name, layout]) =>
      claimsOf(name, layout),
    );
    assert.ok(claims.length > 300);
    assert.equal(objections(claims), "");
  });

  test("would be caught with a field out of place", () => {
    const swapped = sized({ fade_out: i32, fade_in: i32, speed: f32, holds: i32 });
    assert.match(objections(claimsOf("sinew_slot_options", swapped)), /static assertion failed/);
  });

  test("gives each function its own arguments, with a bigint for each 64-bit integer", () => {
    const source = ["src", "src/full"]
      .map((folder) => readFileSync(`platform/web/${folder}/internal/functions.ts`, "utf8"))
      .join("");
    const functions = [...source.matchAll(/(sinew_(?!web)\w+)\(([^)]*)\): (\w+)/g)];
    assert.ok(functions.length > 90);
    // A pointer converts to any other, and a 32-bit number to any other but a bool.
    const stand_ins: Record<string, string> = { P: "(void*)0", number: "0", bigint: "1LL << 40" };
    const calls = functions.map(([, name, parameters = "", result]) => {
      const types = [...parameters.matchAll(/: (\w+)/g)].map(([, type]) => type as string);
      const call = `${name}(${types.map((type) => stand_ins[type]).join(", ")})`;
      const isBig = `_Generic(${call}, long long: 1, unsigned long long: 1, default: 0)`;
      return `(void)${call}; ${claim(`${isBig} == ${Number(result === "bigint")}`)}`;
    });
    assert.equal(objections(["void Calls(void) {", ...calls, "}"]), "");
  });
});
