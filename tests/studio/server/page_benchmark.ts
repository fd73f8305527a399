// The browser's half of the benchmark, on the project of large_project.ts.

import type { Browser, CDPSession, Page } from "playwright-core";
import { takeOverFrames } from "../../web_demo/browser.js";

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

/** Runs in the page. Resolves once it has a text. Playwright's own waiting looks too seldom. */
function appears(text: string): Promise<void> {
  return new Promise((resolve) => {
    const look = () => {
      if (!document.documentElement.textContent?.includes(text)) return;
      observer.disconnect();
      resolve();
    };
    const observer = new MutationObserver(look);
    observer.observe(document, { subtree: true, childList: true, characterData: true });
    look();
  });
}

export class TimedPage {
  readonly #page: Page;
  readonly #session: CDPSession;

  static async create(browser: Browser): Promise<TimedPage> {
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    await page.addInitScript(takeOverFrames);
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    return new TimedPage(page, session);
  }

  private constructor(page: Page, session: CDPSession) {
    this.#page = page;
    this.#session = session;
  }

  /** Resolves once a container has been opened in the tree. */
  async open(address: URL): Promise<void> {
    await this.#page.goto(address.href, { waitUntil: "commit" });
    await this.#page.evaluate(appears, "set0");
    await this.#row("set0").dispatchEvent("dblclick");
    await this.#page.evaluate(appears, "arm0");
  }

  async timeSearches(): Promise<Times[]> {
    const rounds: Times[] = [];
    for (const text of SEARCHES)
      rounds.push(await this.#time(() => this.#page.evaluate(search, text)));
    return rounds;
  }

  /** From Enter in the inspector until the preview's runtime has the clip at its new length. */
  async timeEdits(count: number, settled: () => Promise<unknown>): Promise<Times[]> {
    const page = this.#page;
    await page.evaluate(search, "set0/arm0/clip");
    await this.#row("set0/arm0/clip").dispatchEvent("click");
    await page.evaluate(appears, "of 0.500 s");
    const input = page
      .getByRole("region", { name: /^Inspector/ })
      .getByLabel("To", { exact: true });
    const rounds: Times[] = [];
    for (let round = 0; round < count; ++round) {
      const end = (0.4 - round / 100).toFixed(3);
      await settled();
      await input.fill(end);
      const commit = async () => {
        await page.keyboard.press("Enter");
        await page.evaluate(appears, `of ${end} s`);
      };
      rounds.push(await this.#time(commit));
    }
    return rounds;
  }

  close(): Promise<void> {
    return this.#page.close();
  }

  #row(path: string) {
    return this.#page.getByRole("treeitem", { name: path, exact: true });
  }

  async #time(work: () => Promise<unknown>): Promise<Times> {
    const [cpuBefore, start] = [await this.#cpu(), performance.now()];
    await work();
    return [performance.now() - start, (await this.#cpu()) - cpuBefore];
  }

  async #cpu(): Promise<number> {
    const { metrics } = await this.#session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "ThreadTime")?.value ?? Number.NaN);
  }
}
