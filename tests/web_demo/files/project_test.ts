import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, statSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { describe, test } from "node:test";
import type { Project } from "../../../web_demo/packer/contents.js";
import { PROJECT, refusal, startDemo } from "./project.js";
import { scratchFolder } from "./sources.js";

function stamps(folder: string): string[] {
  const names = ["", ...readdirSync(folder, { recursive: true, encoding: "utf8" })];
  return names.map((name) => `${name} ${statSync(join(folder, name)).mtimeMs}`);
}

describe("--project", () => {
  test("packs a folder named from where the user stands, and leaves nothing on disk", async (context) => {
    const [home, spare] = [scratchFolder(PROJECT), scratchFolder()];
    const before = stamps(home);
    const url = await startDemo(context, home, "-my game", {
      TMPDIR: spare,
      HOME: spare,
      XDG_CACHE_HOME: spare,
    });
    const project = (await (await fetch(new URL("project.json", url))).json()) as Project;
    assert.equal(project.name, "-my game");
    assert.deepEqual(
      project.contents.partitions.map(({ name }) => name),
      ["base", "arms", "sea"],
    );
    assert.match(project.warnings.join(), /sail\.gltf.*skin\.png/);
    assert.deepEqual(stamps(home), before);
    assert.deepEqual(readdirSync(spare), []);

    const index = new URL(`${project.folder}/index.sinew`, url);
    assert.equal((await fetch(index)).status, 200);
    const [response] = await once(get(index, { headers: { Host: "elsewhere.test" } }), "response");
    assert.equal(response.resume().statusCode, 403);
  });

  test("shows the packer's errors", () => {
    const spare = scratchFolder();
    const said = refusal(scratchFolder({ "game/sinew.json": '{\n"partitons": {}}' }), "game", {
      TMPDIR: spare,
    });
    assert.match(
      said,
      /sinew\.json:2: .*'partitons'.*Did you mean 'partitions'.*Could not pack 'game'/s,
    );
    assert.deepEqual(readdirSync(spare), []);
  });

  test("refuses what is no folder, and one that it would have to write to", () => {
    const home = scratchFolder({ "file.bvh": "", "game/temporary/file": "" });
    for (const name of ["missing", "file.bvh", ""])
      assert.match(refusal(home, name), /takes a folder/);
    assert.match(refusal(home, "game", { TMPDIR: join(home, "game/temporary") }), /Set TMPDIR/);
  });
});
