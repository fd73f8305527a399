// What the gallery asks of a page, and what it gives one.

import type { Vector3 } from "three";
import type { Showroom } from "../viewer/showroom.js";
import type { Panel } from "./panel.js";

/** A line of the list in pages.ts. */
export interface Listing {
  /** The page is at gallery.html?page=ID. */
  readonly id: string;
  /** Its heading in the index. */
  readonly group: "Playing" | "Correcting" | "Bodies" | "Proof" | "Your own";
  readonly title: string;
  /** A sentence or two on what it shows. */
  readonly text: string;
  /** Its example's path in the repository, which must be among the site's `texts` in BUILD. */
  readonly source: string;
  /** The module's `start` sets the page up. If that throws, the user sees why. */
  readonly load: () => Promise<{ start(page: Page): Promise<void> }>;
}

export interface Page {
  readonly panel: Panel;
  /** The large area, for a page that shows elements of its own, or takes dropped files. */
  readonly stage: HTMLElement;
  /** The first use puts its canvas on the stage. It is drawn after each frame's callbacks. */
  readonly showroom: Showroom;
  /** Frames begin once `start` has finished. The first takes 0 seconds. */
  onFrame(callback: (seconds: number) => void): void;
  /** Pins a caption to a point of the showroom. */
  label(text: string, at: Vector3): Label;
  /** Shows a message over the stage, with a button to try again if `retry` is given. */
  showError(title: string, error: unknown, retry?: () => void): void;
  hideError(): void;
}

export interface Label {
  text: string;
  readonly position: Vector3;
}
