// The C API follows the C++, and the package the C API. What is added to one fails here until the
// next has it too, or docs/c-api.md or docs/web.md says why not and a list below names it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";

const read = (...files: string[]) => files.map((file) => readFileSync(file, "utf8")).join("");
const allOf = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, name]) => name as string);

const C = read(
  ...["sinew", "sinew_actors", "sinew_transformations"].map((name) => `platform/c/${name}.h`),
);
const IN_C = allOf(C, /^SINEW_API [^(]*\bsinew_(\w+)\(/gm);
const IN_PACKAGE = allOf(
  read(...["src", "src/full"].map((folder) => `platform/web/${folder}/internal/functions.ts`)),
  /sinew_(\w+)\(/g,
);

/** The methods whose functions in C have another name. */
const RENAMED: Record<string, string> = {
  actor_events: "actor_get_event",
  actor_get_body_count: "actor_body_count",
  actor_get_value: "actor_value",
  loader_find: "animation_find",
  loader_find_handle: "animation_handle",
  loader_for_each: "loader_list",
  loader_get: "animation_resolve",
  stage_close: "stage_destroy",
  stage_open: "stage_create",
};

/** The functions of C that the package does not call, by the reason. */
const LEFT_OUT = {
  "JavaScript has the memory, the threads and the downloads":
    /^(heap_init|simd_\w+|prepared_\w+|\w+_from_memory|loader_(destroy|prepare\w*|begin|finish|reserve|commit))$/,
  "an asset is its own handle":
    /_(handle|resolve)$|^loader_(changes|serial_of)$|^blueprint_status$/,
  "it is the renderer's maths": /^location_to_matrix$/,
  "a pose belongs to a skeleton": /^(pose_\w+_like|retargeter_source_rest_pose)$/,
  "the package has it by other means":
    /^(hash\w*|index_find_partition|loader_asset_count|character_find_mesh|pose_channels_hash|pose_set_identity|\w+_get_morph_weights|actor_(update_pose|get_joint))$/,
};

describe("The C API", () => {
  const headersOf = (folder: string) =>
    allOf(read("docs/headers.md").split(`| \`${folder}\` |`)[1]?.split("\n")[0] ?? "", /(\w+)\.h/g);

  test("has each public job and type of asset", () => {
    const jobs = headersOf("animation/jobs");
    const assets = headersOf("animation/assets");
    assert.ok(jobs.length > 20 && assets.length > 10);
    assert.deepEqual(
      jobs.filter((job) => !C.includes(`(const sinew_${job}* job`)),
      [],
    );
    // These two go by their ids.
    assert.deepEqual(
      assets.filter((asset) => !IN_C.includes(`${asset}_find`)),
      ["controller", "transformation"],
    );
  });

  test("has each method of the loader, blueprints, actors and stages", () => {
    const actors = ["actor", "blueprint", "stage"].map((name) => `animation/actors/${name}.h`);
    const source = read("partitions/loader.h", ...actors);
    const methods = ["Loader", "Blueprint", "Actor", "Stage"].flatMap((type) => {
      const members = source.split(`class ${type} {`)[1]?.split(" private:")[0] ?? "";
      return allOf(members, /^ {2}[\w<][\w<>* ]* (\w+)\(/gm).map((method) =>
        `${type}_${method}`.replace(/([a-z])([A-Z])/g, "$1_$2").toLowerCase(),
      );
    });
    assert.ok(methods.length > 80);
    const isInC = (method: string) =>
      IN_C.includes(RENAMED[method] ?? method) || IN_C.includes(method.replace("_", "_get_"));
    assert.deepEqual(
      methods.filter((method) => !isInC(method)),
      [],
    );
  });
});

test("The package calls each function of the C API that it has no reason to leave out", () => {
  assert.ok(IN_C.length > 200);
  const hasReason = (name: string) => Object.values(LEFT_OUT).some((names) => names.test(name));
  assert.deepEqual(
    IN_C.filter((name) => IN_PACKAGE.includes(name) === hasReason(name)),
    [],
  );
});
