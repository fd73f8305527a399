// The browser's half of the benchmark, on the project of large_project.ts.

import type { Page } from "playwright-core";
import { CHROMIUM, launch, takeOverFrames } from "../../web_demo/browser.js";

/** Milliseconds by the clock, and of CPU time on the page's thread. */
type Times = readonly [clock: number, cpu: number];

const SEARCHES = ["a", "set1", "arm7 clip", "playback 63", "nothing", "set25/arm", "skeleton"];

/** Runs in the page. Types a search, and returns once its rows are laid out. */
async function search(text: string): Promise<void> {
  const input = document.querySelector<HTMLInputElement>("#search");
  input?.focus();
  input?.select();
  document.execCommand("insertText", false, text);
  await Promise.resolve();
  const answer = input?.parentElement?.querySelector("output");
  if (!answer?.offsetHeight) throw new Error("The search did not answer at once.");
}

async function stopwatch(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const cpu = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "ThreadTime")?.value ?? Number.NaN);
  };
  return async (work: () => Promise<unknown>): Promise<Times> => {
    const [cpuBefore, start] = [await cpu(), performance.now()];
    await work();
    return [performance.now() - start, (await cpu()) - cpuBefore];
  };
}

export async function timePage(
  address: URL,
  report: (what: string, rounds: readonly Times[]) => void,
) {
  if (!CHROMIUM) return;
  const browser = await launch(CHROMIUM);
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    await page.addInitScript(takeOverFrames);
    await page.goto(new URL("/icon.svg", address).href);
    const time = await stopwatch(page);
    const row = (path: string) => page.getByRole("treeitem", { name: path, exact: true });
    const opened = await time(async () => {
      await page.goto(address.href, { waitUntil: "commit" });
      await row("set0").dispatchEvent("dblclick");
      await row("set0/arm0").waitFor();
    });
    report("the page: from its address to a container opened in the tree", [opened]);
    const searches: Times[] = [];
    for (const text of SEARCHES) searches.push(await time(() => page.evaluate(search, text)));
    report("the page: the first search", searches.slice(0, 1));
    report("the page: a search", searches);
  } finally {
    await browser.close();
  }
}
