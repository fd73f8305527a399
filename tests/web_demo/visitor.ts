// Reads and works a page of the gallery, as a visitor would.

import type { Browser, Locator } from "playwright-core";
import { Demo, type DemoOptions } from "./browser.js";

export class Visitor {
  readonly demo: Demo;
  readonly #site: string;

  static async create(browser: Browser, site: string, options: DemoOptions = {}) {
    const demo = await Demo.create(browser, site, options);
    await demo.takeOverFrames();
    return new Visitor(demo, site);
  }

  private constructor(demo: Demo, site: string) {
    this.demo = demo;
    this.#site = site;
  }

  /** Without an id, it opens the index. No time has passed on the page yet. */
  async open(id?: string): Promise<void> {
    this.demo.requests.length = 0;
    await this.demo.page.goto(
      `${this.#site}gallery.html${id ? `?page=${encodeURIComponent(id)}` : ""}`,
    );
    await this.settle();
  }

  async settle(): Promise<void> {
    const isSettled = () => !document.querySelector("[aria-busy=true]");
    await this.demo.page.waitForFunction(isSettled, undefined, { polling: 20 });
    await this.demo.frame(0);
  }

  /** In frames of about a tenth of a second. */
  async play(seconds: number): Promise<void> {
    await this.demo.page.evaluate((seconds) => {
      const frames = Math.max(1, Math.round(10 * seconds));
      for (let i = 0; i < frames; i++) nextFrame(seconds / frames);
    }, seconds);
  }

  picture(): Promise<string | undefined> {
    return this.demo.picture();
  }

  /** Works controls, by their labels. */
  async set(values: Readonly<Record<string, number | boolean | string>>): Promise<void> {
    for (const [label, value] of Object.entries(values)) {
      await this.#control(label).evaluate((row, value) => {
        const input = row.querySelector<HTMLInputElement>(
          `select, [value="${value}"], input:not([type=radio])`,
        );
        if (!input) throw new Error(`It cannot be set to ${value}.`);
        if (input.type === "checkbox" || input.type === "radio") input.checked = value !== false;
        else input.value = String(value);
        input.dispatchEvent(new Event("input", { bubbles: true }));
      }, value);
    }
  }

  async press(button: string): Promise<void> {
    await this.demo.page.locator("#controls button", { hasText: button }).dispatchEvent("click");
  }

  /** What a readout or a slider shows. */
  async read(label: string): Promise<string> {
    return (await this.#control(label).locator(".value").textContent()) ?? "";
  }

  async number(label: string): Promise<number> {
    return Number.parseFloat(await this.read(label));
  }

  #control(label: string): Locator {
    return this.demo.page.locator(`[data-label="${label}"]`);
  }
}
