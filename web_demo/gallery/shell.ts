import { find } from "../game/dom.js";
import { runFrames } from "../viewer/display.js";
import { Showroom } from "../viewer/showroom.js";
import { element } from "./elements.js";
import { Labels } from "./labels.js";
import { hideError, showError } from "./message.js";
import type { Listing, Page } from "./page.js";
import { Panel } from "./panel.js";

/** Starts a page's code, and then gives it frames. */
export async function run(listing: Listing, start: (page: Page) => Promise<void>): Promise<void> {
  const stage = find("#stage");
  const panel = new Panel(find("#controls"));
  const labels = new Labels(stage);
  const callbacks: ((seconds: number) => void)[] = [];
  let showroom: Showroom | undefined;

  const page: Page = {
    panel,
    stage,
    get showroom() {
      if (showroom) return showroom;
      const canvas = element("canvas", { role: "img", ariaLabel: listing.text });
      stage.prepend(canvas);
      showroom = new Showroom(canvas);
      return showroom;
    },
    onFrame: (callback) => void callbacks.push(callback),
    label: (text, at) => labels.add(text, at),
    showError,
    hideError,
  };
  await start(page);

  runFrames((seconds) => {
    panel.advance(seconds);
    for (const callback of callbacks) callback(seconds);
    if (!showroom) return;
    showroom.draw();
    labels.update(showroom.camera);
  });
}
