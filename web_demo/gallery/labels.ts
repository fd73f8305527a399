import type { Camera, Vector3 } from "three";
import { setText } from "../page/dom.js";
import { element } from "./elements.js";
import type { Label } from "./page.js";

/** Captions that stay over points of the scene. */
export class Labels {
  readonly #stage: HTMLElement;
  readonly #labels = new Map<Label, HTMLElement>();

  constructor(stage: HTMLElement) {
    this.#stage = stage;
  }

  add(text: string, at: Vector3): Label {
    const caption = this.#stage.appendChild(element("div", { className: "label" }));
    const label = { text, position: at.clone() };
    this.#labels.set(label, caption);
    return label;
  }

  update(camera: Camera): void {
    for (const [{ text, position }, caption] of this.#labels) {
      const { x, y, z } = position.clone().project(camera);
      setText(caption, text);
      caption.hidden = text === "" || Math.abs(z) > 1;
      caption.style.left = `${50 + 50 * x}%`;
      caption.style.top = `${50 - 50 * y}%`;
    }
  }
}
