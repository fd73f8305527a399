import assert from "node:assert/strict";
import { after, afterEach, before, describe, test } from "node:test";
import type { Browser } from "playwright-core";
import { PAGES } from "../../web_demo/gallery/pages.js";
import { type Server, serve } from "../../web_demo/server/server.js";
import {
  ABOVE_SITE,
  browserTest,
  CHROMIUM,
  corrupt,
  disconnect,
  launch,
  PARTITIONS,
  refuse,
  type Spoiler,
} from "./browser.js";
import { EFFECTS, LIGHTER, PLAYED } from "./effects.js";
import { Visitor } from "./visitor.js";

/** These download no partition. */
const PACKED_IN_THE_PAGE = ["your-file", "precision"];

let server: Server;
let browser: Browser;
let visitor: Visitor;

async function meetsBadDownloads(id: string, spoil: Spoiler, reason: RegExp) {
  const { demo } = visitor;
  await demo.spoiling(PARTITIONS, spoil, () => visitor.open(id));
  assert.match((await demo.message()) ?? "", /\.partition/);
  assert.match((await demo.message()) ?? "", reason);
}

async function followsSourceLink(path: string): Promise<void> {
  const { page } = visitor.demo;
  const link = page.locator("#source");
  const response = await fetch(await link.evaluate((link: HTMLAnchorElement) => link.href));
  assert.equal(response.status, 200);
  assert.match(response.headers.get("content-type") ?? "", /^text\/plain/);
  assert.ok(response.url.includes(path));
  const text = await response.text();
  assert.match(text, /^(#include|import) /m);
  await link.dispatchEvent("click");
  await page.waitForFunction(() => document.querySelector("#listing[open]"), undefined, {
    polling: 20,
  });
  assert.equal(await page.textContent("#listing pre"), text);
}

describe("the gallery", () => {
  before(async () => {
    if (!CHROMIUM) return;
    server = await serve(ABOVE_SITE);
    browser = await launch(CHROMIUM);
    visitor = await Visitor.create(browser, `${server.url}site/`);
  });
  afterEach(() => assert.deepEqual(visitor?.demo.complaints.splice(0) ?? [], []));
  after(async () => {
    await browser?.close();
    server?.close();
  });

  test("every page has an id of its own, and every effect a page", () => {
    const ids = PAGES.map(({ id }) => id);
    assert.equal(new Set(ids).size, ids.length);
    for (const id of Object.keys(EFFECTS)) assert.ok(ids.includes(id), id);
  });

  browserTest(
    "the index has a card with a picture for each page, and fetches no runtime",
    async () => {
      const { page, requests } = visitor.demo;
      await visitor.open();
      const cards = await page.locator(".cards a").evaluateAll((cards: HTMLAnchorElement[]) =>
        cards.map((card) => ({
          address: card.search,
          picture: card.querySelector("img")?.src ?? "",
        })),
      );
      assert.deepEqual(
        cards.map(({ address }) => address).sort(),
        PAGES.map(({ id }) => `?page=${id}`).sort(),
      );
      for (const { picture } of cards) {
        assert.ok((await fetch(picture)).ok, `No ${picture}: run //tests/web_demo:take_pictures.`);
      }
      assert.deepEqual(
        requests.filter((url) => /\.(wasm|partition)$/.test(url)),
        [],
      );
    },
  );

  browserTest("the game and the gallery link to each other", async () => {
    const { page } = visitor.demo;
    await visitor.open();
    await page.locator("#game").dispatchEvent("click");
    await page.waitForURL(`${server.url}site/`);
    await page.locator("header a", { hasText: "Gallery" }).dispatchEvent("click");
    await page.waitForURL(`${server.url}site/gallery.html`);
  });

  browserTest(
    "an unknown page gives the index and a message, in which its name stays text",
    async () => {
      await visitor.open("<b>x</b>");
      assert.match((await visitor.demo.message()) ?? "", /no page '<b>x<\/b>'/);
      assert.ok(await visitor.demo.page.isVisible("#index"));
    },
  );

  browserTest("the skeleton's switch changes the picture, and changes it back", async () => {
    await visitor.open("aim");
    const plain = await visitor.picture();
    await visitor.set({ Skeleton: true });
    assert.notEqual(await visitor.picture(), plain);
    await visitor.set({ Skeleton: false });
    assert.equal(await visitor.picture(), plain);
  });

  browserTest("after a failed download, trying again opens the page", async () => {
    const { page } = visitor.demo;
    await meetsBadDownloads("blending", disconnect, /Could not open Blending/);
    await Promise.all([page.waitForEvent("load"), page.locator("#retry").dispatchEvent("click")]);
    await visitor.settle();
    assert.equal(await visitor.demo.message(), undefined);
    await EFFECTS.blending?.(visitor);
  });

  for (const [i, { id, title, source }] of PAGES.entries()) {
    browserTest(`${title} plays, obeys, shows its source and reports bad downloads`, async () => {
      const { demo } = visitor;
      await visitor.open(id);
      assert.equal(await demo.page.textContent("#title"), title);
      assert.ok((await demo.page.locator("#controls .slider").count()) > 0, "It has no slider.");
      assert.equal(await demo.page.locator('.toggle[data-label="Skeleton"]').count(), 1);
      await visitor.set(LIGHTER[id] ?? {});
      const first = await visitor.picture();
      await visitor.play(PLAYED);
      assert.ok((await visitor.picture()) !== first, "The picture stands still.");
      const shown = await demo.page.locator("#controls .value").allTextContents();
      assert.doesNotMatch(shown.join("\n"), /NaN|undefined|-0(\.0+)?(?![\d.])/);
      await EFFECTS[id]?.(visitor);
      await followsSourceLink(source);
      assert.equal(await demo.message(), undefined);
      assert.ok(
        await demo.page.evaluate(() => document.body.scrollWidth <= innerWidth),
        "It is too wide.",
      );
      assert.deepEqual(demo.complaints, []);

      if (PACKED_IN_THE_PAGE.includes(id)) return;
      // Opening a page is what takes the time, so the two faults take turns.
      if (i % 2 === 0) await meetsBadDownloads(id, corrupt, /checksum|damaged/i);
      else await meetsBadDownloads(id, refuse, /503/);
    });
  }
});
