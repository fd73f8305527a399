import type { AssetInfo } from "../../packer/contents.js";
import { grouped } from "../../page/units.js";
import { element } from "../elements.js";
import type { Panel } from "../panel.js";

/** A switch for each mesh, since a character's file often has all of its weapons in one hand. */
export class Wardrobe {
  /** The paths of those that are switched off. Each change makes a new set. */
  hidden: ReadonlySet<string> = new Set();
  readonly #list = element("details", { className: "wardrobe", hidden: true });
  readonly #onChange: () => void;

  constructor(panel: Panel, onChange: () => void) {
    this.#onChange = onChange;
    panel.element.append(this.#list);
  }

  fill(meshes: readonly AssetInfo[]): void {
    this.#list.replaceChildren(element("summary", {}, `${grouped(meshes.length)} meshes`));
    for (const { path } of meshes) this.#list.append(this.#createSwitch(path));
    this.#list.hidden = meshes.length < 2;
  }

  #createSwitch(path: string): HTMLElement {
    const checked = !this.hidden.has(path);
    const input = element("input", { type: "checkbox", role: "switch", checked });
    input.oninput = () => {
      const hidden = new Set(this.hidden);
      if (input.checked) hidden.delete(path);
      else hidden.add(path);
      this.hidden = hidden;
      this.#onChange();
    };
    const name = element("span", {}, path.slice(path.lastIndexOf("/") + 1));
    return element("label", { className: "control toggle" }, name, input);
  }
}
