// What the page does when the files change under it.

import assert from "node:assert/strict";
import { studioTest } from "./harness.js";
import { eventually, type Session } from "./session.js";

const note = (file = "note.txt") => ({ type: "data", file });
const NOTES = Object.fromEntries(Array.from({ length: 200 }, (_, i) => [`n${i}`, note()]));

async function expectRefusedAsChanged({ page }: Session): Promise<void> {
  const refusal = page.getByRole("alertdialog").filter({ hasText: "changed outside Studio" });
  await refusal.getByRole("button", { name: "Close" }).click();
}

studioTest(
  "The tree finds its place again after a file was broken for a while",
  { "note.txt": "", "sinew.json": { assets: NOTES } },
  async (studio) => {
    const { page } = studio;
    await studio.select("n150");
    await page.getByRole("tree", { name: "Assets" }).press("Shift+ArrowUp");
    const place = await studio.row("n145").boundingBox();

    studio.write({ "sinew.json": "{" });
    await page.getByRole("region", { name: "sinew.json cannot be read" }).waitFor();
    studio.write({ "sinew.json": { assets: { a: note(), ...NOTES } } });
    await page.getByRole("region", { name: "Inspector of n149" }).waitFor();
    const selected = page.getByRole("treeitem", { selected: true });
    assert.deepEqual(await selected.evaluateAll((rows) => rows.map((row) => row.ariaLabel)), [
      "n149",
      "n150",
    ]);
    await eventually(async () => assert.deepEqual(await studio.row("n145").boundingBox(), place));
  },
);

const project = (file: string, members: readonly string[]) => ({
  partitions: { base: {}, level: { parent: "base" } },
  assets: { a: note(file), b: note(), all: { type: "group", members } },
});

studioTest(
  "An edit is not made over a change that the user has not seen",
  { "note.txt": "", "theirs.txt": "", "sinew.json": project("note.txt", ["a"]) },
  async (studio) => {
    const { page } = studio;
    const expectUnchanged = (file: string, members: readonly string[]) =>
      assert.deepEqual(JSON.parse(studio.read()), project(file, members));

    // While it is typed.
    await studio.select("a");
    const file = page.getByRole("textbox", { name: "File", exact: true });
    await file.fill("/mine.txt");
    studio.write({ "sinew.json": project("theirs.txt", ["a"]) });
    await file.and(page.locator("[aria-invalid=true]")).press("Enter");
    await file.press("Escape");
    assert.equal(await file.inputValue(), "/theirs.txt");
    expectUnchanged("theirs.txt", ["a"]);

    // While a fix is on offer.
    await page.getByRole("combobox", { name: "Partition" }).selectOption("level");
    const fix = page.getByRole("alertdialog").getByRole("button", { name: "Make 'a' free" });
    await fix.waitFor();
    studio.write({ "sinew.json": project("note.txt", ["a", "b"]) });
    await eventually(async () =>
      assert.equal(await page.locator("input[aria-label=File]").inputValue(), "/note.txt"),
    );
    await fix.click();
    await expectRefusedAsChanged(studio);
    expectUnchanged("note.txt", ["a", "b"]);

    // While the new entry is on its way to the page.
    await studio.select("all");
    let release = () => {};
    const held = new Promise<void>((resolve) => (release = resolve));
    await page.route("**/api/node?*", (route) => held.then(() => route.fallback()));
    const asked = page.waitForRequest("**/api/node?*");
    studio.write({ "sinew.json": project("note.txt", ["b", "a"]) });
    await asked;
    await studio.button("Remove members 1").click();
    await expectRefusedAsChanged(studio);
    release();
    expectUnchanged("note.txt", ["b", "a"]);
  },
);
