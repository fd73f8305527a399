import { element } from "../elements.js";
import type { Panel } from "../panel.js";

/** A menu whose items change. It hides while it has none. */
export class Menu<Item> {
  readonly #select: HTMLSelectElement;
  readonly #row: HTMLElement;
  #items: readonly Item[] = [];

  constructor(panel: Panel, label: string, onChange: (item: Item) => void) {
    this.#select = element("select", {
      ariaLabel: label,
      onchange: () => onChange(this.value as Item),
    });
    this.#row = element(
      "label",
      { className: "control menu changing", hidden: true },
      element("span", {}, label),
      this.#select,
    );
    panel.element.append(this.#row);
  }

  get value(): Item | undefined {
    return this.#items[this.#select.selectedIndex];
  }

  set value(item: Item | undefined) {
    this.#select.selectedIndex = this.#items.indexOf(item as Item);
  }

  get items(): readonly Item[] {
    return this.#items;
  }

  fill(items: readonly Item[], nameOf: (item: Item) => string): void {
    this.#items = items;
    this.#select.replaceChildren();
    for (const item of items) this.#select.append(element("option", {}, nameOf(item)));
    this.#row.hidden = items.length === 0;
  }
}
