// The tree, the inspector, partitions and packaging, as a user works them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { renameSync } from "node:fs";
import { join } from "node:path";
import type { Locator } from "playwright-core";
import { example, studioTest } from "./harness.js";
import { eventually, type Session, TOOL } from "./session.js";

const FIGURE = { "figure.glb": example("figure.glb") };
const MOVE = {
  type: "blend_array",
  parameter: "speed",
  children: [
    { controller: "figure/walk", at: 0 },
    { controller: "figure/run", at: 1 },
  ],
};

function box({ page }: Session, name: string): Locator {
  return page.getByRole("textbox", { name, exact: true });
}

async function enter(input: Locator, text: string): Promise<void> {
  await input.fill(text);
  await input.press("Enter");
}

function expectSelected({ page }: Session, ...paths: string[]): Promise<void> {
  const rows = page.getByRole("tree", { name: "Assets" }).getByRole("treeitem", { selected: true });
  return eventually(async () =>
    assert.deepEqual(await rows.evaluateAll((all) => all.map((row) => row.ariaLabel)), paths),
  );
}

async function importFigure({ page }: Session): Promise<void> {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Import", exact: true }).click();
  await (await chooser).setFiles({
    name: "figure.glb",
    mimeType: "model/gltf-binary",
    buffer: FIGURE["figure.glb"],
  });
}

async function dropFromDesktop({ page, folder }: Session, name: string, target: Locator) {
  const { x = 0, y = 0 } = (await target.boundingBox()) ?? {};
  const data = { items: [], files: [join(folder, name)], dragOperationsMask: 1 };
  const session = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await session.send("Input.dispatchDragEvent", { type, x: x + 50, y: y + 10, data });
  }
}

studioTest(
  "Assets are imported, made, renamed, moved, deleted and restored",
  {},
  async (studio) => {
    const { page } = studio;
    await page.getByRole("heading", { name: "Start with a character" }).waitFor();
    await importFigure(studio);
    await studio.row("figure/walk").click();
    await studio.row("figure/run").click({ modifiers: ["Control"] });
    await studio.button("New asset").click();
    await page.getByRole("radio", { name: "Blend array" }).check();
    await enter(box(studio, "Name"), "move");
    await studio.expectEntry("move", MOVE);
    await expectSelected(studio, "move");

    await studio.row("figure").click();
    await page.keyboard.press("Delete");
    const refusal = page.getByRole("alertdialog");
    await refusal.getByRole("button", { name: "move", exact: true }).click();
    await expectSelected(studio, "move");
    assert.ok(studio.has("figure.glb"));

    await studio.row("figure/walk").click();
    await page.keyboard.press("F2");
    await enter(box(studio, "New name"), "<b>stroll");
    await expectSelected(studio, "figure/<b>stroll");
    assert.match(await studio.row("figure/<b>stroll").innerText(), /<b>stroll/);
    await page.keyboard.press("Control+z");
    await expectSelected(studio, "figure/walk");
    await studio.expectEntry("move", MOVE);

    await studio.button("New container").click();
    await enter(box(studio, "New name"), "cast");
    await studio.row("figure").dragTo(studio.row("cast"));
    await studio.row("cast/figure/walk").waitFor();
    assert.ok(studio.has("cast/figure.glb"));

    await studio.row("cast/figure").click();
    for (const key of ["Control+x", "Home", "Control+v"]) await page.keyboard.press(key);
    await expectSelected(studio, "figure");
    for (const key of ["End", "Control+d"]) await page.keyboard.press(key);
    await eventually(() => assert.equal(Object.keys(JSON.parse(studio.read()).assets).length, 2));

    await studio.row("move").click({ button: "right" });
    await page.getByRole("menuitem", { name: "Delete" }).click();
    await studio.expectEntry("move", undefined);
    await studio.button("Trash").click();
    await studio.button("Restore move").click();
    await studio.expectEntry("move", MOVE);

    await expectSelected(studio, "move");
    await importFigure(studio);
    await studio.button("Replace 1 file").click();
    await page.getByRole("button", { name: /^Restore figure/ }).waitFor();
  },
);

studioTest(
  "The inspector edits by description, loses nothing, and shows errors at the field",
  { ...FIGURE, "sinew.json": { import: { precision: 0.5 }, assets: { move: MOVE } } },
  async (studio) => {
    const { page } = studio;
    await studio.select("figure/walk");
    assert.equal(await box(studio, "Import precision").getAttribute("placeholder"), "0.5");
    await enter(box(studio, "Import precision"), "2");
    await studio.expectEntry("figure/walk", { import: { precision: 2 } });
    await studio.button("Reset import").click();
    await studio.expectEntry("figure/walk", undefined);
    await page.getByRole("list", { name: "Used by" }).getByRole("button", { name: "move" }).click();

    // The server is kept waiting, while the user goes on.
    let release = () => {};
    const held = new Promise<void>((resolve) => (release = resolve));
    await page.route("**/api/edit", (route) => held.then(() => route.fallback()));
    await studio.button("Add to children").click();
    const offers = page.getByRole("listbox", { name: "Add to children" });
    await offers.getByRole("option", { name: "figure/idle" }).waitFor();
    assert.equal(await offers.getByRole("option", { name: "figure/skeleton" }).count(), 0);
    await page.keyboard.type("idle\n");
    await enter(box(studio, "Children 3 at"), "-1");
    await box(studio, "Parameter").fill("half typ");
    assert.equal(await box(studio, "Children 3 at").inputValue(), "-1");
    release();
    const children = [...MOVE.children, { controller: "figure/idle", at: -1 }];
    await studio.expectEntry("move", { ...MOVE, children });
    await page
      .getByRole("list", { name: "Uses" })
      .getByRole("button", { name: "figure/idle" })
      .waitFor();
    assert.equal(await box(studio, "Children 4 at").count(), 0);
    assert.equal(await box(studio, "Parameter").inputValue(), "half typ");
    await page.keyboard.press("Escape");

    assert.equal(await box(studio, "Period").count(), 0);
    await studio.button("More settings").click();
    await enter(box(studio, "Period"), "-3");
    await page.getByRole("alert").filter({ hasText: "period" }).waitFor();
    await studio.select("figure");
    await studio.button("Problems").click();
    await page
      .getByRole("list", { name: "Problems" })
      .getByRole("button", { name: /period/ })
      .click();
    await box(studio, "Period").and(page.locator(":focus[aria-invalid=true]")).waitFor();
    await studio.button("Reset period").click();
    await page.getByRole("heading", { name: "No problems" }).waitFor();

    await studio.row("figure/turn").dragTo(studio.button("Children 2 controller"));
    children[1] = { controller: "figure/turn", at: 1 };
    await studio.expectEntry("move", { ...MOVE, children });

    const broken = '{\n  "assets": {,}\n}\n';
    studio.write({ "sinew.json": broken });
    await page
      .getByRole("region", { name: "sinew.json cannot be read" })
      .getByText('"assets": {,}')
      .waitFor();
    assert.equal(studio.read(), broken);
  },
);

const groups = (names: readonly string[]) => ({
  assets: Object.fromEntries(names.map((name) => [name, { type: "data", file: "/note.txt" }])),
});
const MANY = Array.from({ length: 300 }, (_, i) => `m${i}`);

studioTest(
  "The tree keeps its place through changes from outside, and says when the server has gone",
  { "note.txt": "text", "props/sinew.json": groups(MANY) },
  async (studio) => {
    const { page } = studio;
    const heightOf = async (path: string) => (await studio.row(path).boundingBox())?.y;
    await studio.select("props/m150");
    await studio.row("props/m140").click();
    await page.keyboard.press("Shift+ArrowDown");
    const height = await heightOf("props/m140");
    assert.ok((await page.getByRole("treeitem").count()) < 60);

    studio.write({
      "props/sinew.json": groups(["a", "b", "c", ...MANY.filter((name) => name !== "m142")]),
    });
    await studio.row("props/m142").waitFor({ state: "detached" });
    await eventually(async () => assert.equal(await heightOf("props/m140"), height));
    renameSync(join(studio.folder, "props"), join(studio.folder, "things"));
    await expectSelected(studio, "things/m140", "things/m141");
    assert.equal(await heightOf("things/m140"), height);

    const take = example("giant.bvh");
    studio.write({
      ".desk/takes/one.bvh": take,
      ".desk/takes/more/two.bvh": take,
      ".desk/takes/.junk": "",
    });
    await dropFromDesktop(studio, ".desk/takes", studio.row("things/m140"));
    await expectSelected(studio, "things/takes/more/two", "things/takes/one");
    assert.ok(!studio.has("things/takes/.junk"));
    await studio.button("Undo").click();
    await eventually(() => assert.ok(!studio.has("things/takes")));

    await page.goto(`${studio.address}0`);
    await page.getByRole("alertdialog", { name: /out of date/ }).waitFor();
    await page.goto(studio.address);
    await studio.row("things").waitFor();
    await studio.stopServer();
    await page.getByRole("alertdialog", { name: "Studio has stopped" }).waitFor();
  },
);

studioTest(
  "A project is split into partitions and packaged, and the command that is shown plays it",
  {
    ...FIGURE,
    "sinew.json": {
      assets: {
        move: MOVE,
        "it's on": {
          type: "scene",
          actors: [{ character: "figure/character", controller: "move" }],
        },
      },
    },
  },
  async (studio) => {
    const { page } = studio;
    const partition = (name: string) => page.getByRole("row", { name, exact: true });
    await page.getByRole("tab", { name: "Partitions" }).click();
    await studio.button("Add a partition under base").click();
    await enter(box(studio, "Name of partition"), "level");
    await studio.row("move").dragTo(partition("level"));
    await page.getByRole("alertdialog").getByRole("button", { name: "Cancel" }).click();
    await studio.expectEntry("move", MOVE);

    await studio.row("it's on").dragTo(partition("level"));
    await studio.row("move").click();
    await studio.button("Assign the selection to level").press("Enter");
    await studio.expectEntry("move", { ...MOVE, partition: "level" });
    await studio.row("figure").dragTo(partition("free"));
    const walk = page
      .getByRole("list", { name: "Contents of level" })
      .getByRole("listitem")
      .filter({ hasText: "figure/walk" });
    await walk.filter({ hasText: "needed by" }).getByRole("button", { name: "move" }).waitFor();
    await page.getByRole("tab", { name: "Left out" }).click();
    await page
      .getByRole("list", { name: "Left out" })
      .getByRole("button", { name: "figure/idle" })
      .waitFor();

    await enter(box(studio, "Budget of level"), "1 kB");
    await partition("level").getByText(/over$/).waitFor();
    await studio.button("Package").click();
    await page.getByText("Nothing was packaged").waitFor();
    await enter(box(studio, "Budget of level"), "2 MB");
    await studio.button("Package").click();
    const command = await page.getByRole("status", { name: "Command" }).innerText();
    assert.deepEqual(JSON.parse(studio.read()).partitions, {
      base: {},
      level: { parent: "base", budget: 2_000_000 },
    });
    const played = execFileSync("sh", ["-c", `${command.replace(/^sinew/, '"$0"')} --json`, TOOL], {
      maxBuffer: 1e8,
    });
    assert.equal(JSON.parse(played.toString()).frames.length, 60);
  },
);
