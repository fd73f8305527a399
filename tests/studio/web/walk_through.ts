// The steps of docs/studio.md, done through the page alone. They serve its test and its pictures.

import { parse } from "node:path";
import type { Locator } from "playwright-core";
import type { Session } from "./session.js";

export interface Character {
  readonly file: string;
  /** Its clips' names. */
  readonly walk: string;
  readonly run: string;
  readonly jump: string;
  /** What to choose in the timeline, for the walk and the run. */
  readonly rootMotion: string;
}

/** Where the walk-through stops to be looked at, in order. */
export type Stop =
  | "empty"
  | "imported"
  | "root-motion"
  | "sync-points"
  | "new-asset"
  | "blend"
  | "new-state"
  | "graph"
  | "new-scene"
  | "bound"
  | "running"
  | "jumping"
  | "landed"
  | "renamed"
  | "undone"
  | "partitions"
  | "packaged";

async function enter(input: Locator, text: string): Promise<void> {
  await input.fill(text);
  await input.press("Enter");
}

export async function walkThrough(
  studio: Session,
  character: Character,
  look: (stop: Stop) => Promise<unknown>,
): Promise<void> {
  const { page } = studio;
  const { keyboard } = page;
  const source = parse(character.file).name;
  const walk = `${source}/${character.walk}`;
  const run = `${source}/${character.run}`;
  const jump = `${source}/${character.jump}`;
  const press = (name: string) => studio.button(name).click();
  const box = (name: string) => page.getByRole("textbox", { name, exact: true });
  const openTab = (name: string) => page.getByRole("tab", { name }).click();
  const search = page.getByRole("searchbox", { name: "Search assets" });

  // 1. Import a character.
  await page.getByRole("heading", { name: "Start with a character" }).waitFor();
  await look("empty");
  const chooser = page.waitForEvent("filechooser");
  await press("Import files…");
  await (await chooser).setFiles(character.file);
  await studio.ready(`Preview of ${source}`);
  await look("imported");

  // 2. Prepare the run and the walk.
  for (const clip of [run, walk]) {
    await studio.select(clip);
    await press("Loop");
    await page.getByRole("combobox", { name: "Root motion" }).selectOption(character.rootMotion);
    await page.getByText("It moves the actor at").waitFor();
    if (clip === walk) await look("root-motion");
    await press("Find from feet");
    await page.getByRole("slider", { name: "Sync point 2" }).waitFor();
  }
  await look("sync-points");

  // 3. Blend them.
  await search.fill(run);
  await studio.row(run).click({ modifiers: ["Control"] });
  await press("New asset");
  await page.getByRole("radio", { name: "Blend array", checked: true }).waitFor();
  await box("Name").fill("move");
  await look("new-asset");
  await press("Create");
  await studio.ready("Preview of move");
  await page.getByRole("button", { name: "2 sync points" }).nth(1).waitFor();
  await look("blend");

  // 4. Add a jump.
  await press("New asset");
  await page.getByRole("radio", { name: "State machine", checked: true }).waitFor();
  await enter(box("Name"), "player");
  await press("Add state");
  await enter(page.getByRole("combobox", { name: "Search for Add state" }), jump);
  await studio.button("Create state").waitFor();
  await look("new-state");
  await press("Create state");
  await studio.button("Fire jump").waitFor();
  await look("graph");

  // 5. Play it.
  await openTab("Testbed");
  await studio.button("Create scene").waitFor();
  await look("new-scene");
  await press("Create scene");
  await press("Bind a control to jump");
  await keyboard.press("Space");
  await press("Bind a control to speed");
  await keyboard.press("w");
  await studio.button("Change W").waitFor();
  await studio.ready("Testbed of scene");
  await look("bound");
  await press("Play");
  await keyboard.down("w");
  await studio.playFor(2);
  await look("running");
  await keyboard.press("Space");
  await studio.playFor(0.5);
  await look("jumping");
  await keyboard.up("w");
  await studio.playFor(2);
  await look("landed");
  await keyboard.press("Escape");

  // 6. Rename a clip, and undo that.
  await openTab("Assets");
  await studio.select(walk);
  await studio.row(walk).dblclick();
  await enter(box("New name"), "stroll");
  await studio.ready(`Preview of ${source}/stroll`);
  await page.getByRole("list", { name: "Used by" }).getByRole("button", { name: "move" }).click();
  await page.getByRole("slider", { name: "stroll" }).waitFor();
  await look("renamed");
  await keyboard.press("Control+z");
  await page.getByRole("slider", { name: character.walk }).waitFor();
  await page.getByText(`Undone: Rename ${character.walk} to stroll`).waitFor();
  await look("undone");

  // 7. Split it, and package.
  const partition = (name: string) => page.getByRole("row", { name, exact: true });
  await openTab("Partitions");
  await page.getByRole("tree", { name: "Assets" }).press("Home");
  await studio.row(source).dblclick();
  await press("Add a partition under base");
  await enter(box("Name of partition"), "level");
  await studio.row("scene").dragTo(partition("level"));
  await studio.row(source).dragTo(partition("free"));
  await page
    .getByRole("list", { name: "Contents of level" })
    .getByRole("button", { name: `${source}/character`, exact: true })
    .first()
    .waitFor();
  await look("partitions");
  await press("Package");
  await page.getByRole("status", { name: "Command" }).waitFor();
  await look("packaged");
}
