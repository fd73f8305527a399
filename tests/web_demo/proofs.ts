// What the pages Crowd and Same bits must show.

import assert from "node:assert/strict";
import type { Visitor } from "./visitor.js";

const NATIVE = "**/native.txt";

export async function crowd(visitor: Visitor): Promise<void> {
  const method = async () => (await visitor.demo.page.textContent(".small-print")) ?? "";
  assert.match(await method(), /only 200 of the 1,000, and its time is scaled up/);
  assert.match(await visitor.read("AnimationMixer"), /^\d+\.\d ms, estimated$/);

  await visitor.set({ Characters: 10_000 });
  await visitor.play(0.1);
  assert.match(await method(), /only 200 of the 10,000/);
  assert.ok((await visitor.number("Sinew")) > 0 && (await visitor.number("AnimationMixer")) > 0);

  await visitor.set({ Characters: 300, "The mixer plays": "All" });
  const plain = await visitor.picture();
  assert.match(await method(), /plays all 300\./);
  assert.match(await visitor.read("AnimationMixer"), /^\d+\.\d ms$/);
  await visitor.set({ Skeleton: true });
  assert.notEqual(await visitor.picture(), plain);
}

/** Opens the page again, as if the native program had printed another hash on one line. */
async function openWithWrongHash(visitor: Visitor, line: string): Promise<void> {
  const { page } = visitor.demo;
  await page.route(NATIVE, async (route) => {
    const printed = await (await route.fetch()).text();
    const hash = new RegExp(`^(${line} +)[0-9a-f]{16}`, "gm");
    await route.fulfill({ body: printed.replace(hash, `$1${"0".repeat(16)}`) });
  });
  await visitor.open("same-bits");
  await page.unroute(NATIVE);
}

export async function sameBits(visitor: Visitor): Promise<void> {
  const { page } = visitor.demo;
  const printed = await (await fetch(new URL("conformance/native.txt", page.url()))).text();
  const hash = /give the expected hash ([0-9a-f]{16})/.exec(printed)?.[1];
  const hashesHere = async () => [
    await visitor.read("Here, SIMD"),
    await visitor.read("Here, no SIMD"),
  ];
  assert.deepEqual(await hashesHere(), [hash, hash]);
  assert.equal(await visitor.read("Verdict"), "The same bits");
  assert.equal(await page.locator(".bad").count(), 0);

  assert.equal(await visitor.number("Numbers that differ"), 0);
  for (const isNudged of [true, false]) {
    await visitor.set({ "Nudge one by 0.01 mm/s": isNudged });
    await visitor.play(1);
    assert.equal((await visitor.number("Numbers that differ")) > 0, isNudged);
  }

  await openWithWrongHash(visitor, "hash");
  assert.equal(await visitor.read("Verdict"), "A mismatch, from the last hash");
  assert.deepEqual(await hashesHere(), [hash, hash]);
  assert.equal(await page.locator(".readout.bad").count(), 3);

  await openWithWrongHash(visitor, "actors");
  assert.equal(await visitor.read("Verdict"), "A mismatch, from actors");
  assert.equal(await page.locator("td.bad").count(), 2);
}
