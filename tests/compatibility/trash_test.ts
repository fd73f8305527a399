// Only Studio's routes can restore a deletion. They may change, so this test is outside the folders
// that never do.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { copyFolder, STORED, scratchFolder } from "./v1/support.js";

test("Studio restores what the first release put in the trash", async (context) => {
  const project = scratchFolder();
  copyFolder(`${STORED}/trash`, `${project}/.sinew/trash`);
  const studio = spawn("studio/sinew", ["studio", project, "--json"]);
  context.after(() => studio.kill());
  const [line] = await once(createInterface(studio.stdout), "line");
  const [origin, token] = JSON.parse(line).address.split("#");
  const ask = async (route: string, body?: object) => {
    const headers = { "X-Sinew-Token": token, "Content-Type": "application/json" };
    const post = body && { method: "POST", body: JSON.stringify(body) };
    return (await fetch(`${origin}api/${route}`, { headers, ...post })).json();
  };

  const [{ id, paths }] = await ask("trash");
  assert.deepEqual(paths, ["arm", "hurry"]);
  const { revision } = await ask("tree");
  const outcome = await ask("edit", { label: "Restore", revision, edits: [{ op: "restore", id }] });
  assert.deepEqual(outcome.created, paths, JSON.stringify(outcome));
  assert.match(readFileSync(`${project}/arm.bvh`, "utf8"), /JOINT LeftArm/);
  assert.deepEqual(JSON.parse(readFileSync(`${project}/sinew.json`, "utf8")).assets, {
    "arm/clip": { loop: true },
    hurry: { type: "playback", controller: "arm/clip", speed: 2 },
  });
});
