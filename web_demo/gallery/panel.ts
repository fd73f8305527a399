import { setAttribute, setText } from "../page/dom.js";
import { fixed } from "../page/units.js";
import { element } from "./elements.js";

/** A page reads `value` in each frame, or listens. Setting it tells no listener. */
export interface Control<Value> {
  value: Value;
  readonly element: HTMLElement;
  onChange(listener: (value: Value) => void): this;
}

/** Its items can change. It hides while it has none. */
export interface Menu<Item> extends Control<Item | undefined> {
  fill(items: readonly Item[], nameOf: (item: Item) => string): void;
  has(item: Item): boolean;
}

export interface SliderOptions {
  readonly min?: number;
  readonly max?: number;
  readonly step?: number;
  readonly value: number;
  /** Follows the number, unless `format` gives the whole text. */
  readonly unit?: string;
  readonly format?: (value: number) => string;
  /** Moves the slider by itself, from the seconds since the page began, until the user does. */
  readonly wander?: (time: number) => number;
}

export interface Readout {
  readonly element: HTMLElement;
  show(text: string): void;
}

function control<Value>(
  row: HTMLElement,
  read: () => Value,
  write: (value: Value) => void,
): Control<Value> {
  return {
    element: row,
    get value() {
      return read();
    },
    set value(value) {
      write(value);
    },
    onChange(listener) {
      row.addEventListener("input", () => listener(read()));
      return this;
    },
  };
}

/** A page's controls, in the order in which they are added. Tests find them by their labels. */
export class Panel {
  readonly element: HTMLElement;
  readonly #wanderers = new Set<(time: number) => void>();
  #time = 0;

  constructor(root: HTMLElement) {
    this.element = root;
  }

  heading(text: string): void {
    this.element.append(element("h2", {}, text));
  }

  /** From 0 to 1 by default. */
  slider(label: string, options: SliderOptions): Control<number> {
    const { min = 0, max = 1, step = 0.01, unit = "", wander } = options;
    const digits = Math.max(0, Math.ceil(-Math.log10(step)));
    const { format = (value) => `${fixed(value, digits)} ${unit}`.trim() } = options;
    const input = element("input", {
      type: "range",
      min: `${min}`,
      max: `${max}`,
      step: `${step}`,
      ariaLabel: label,
    });
    const shown = element("span", { className: "value" });
    const row = this.#add(
      "slider",
      label,
      element("label", {}, element("span", {}, label), shown, input),
    );

    // The input would round a wandering value to its steps, and the motion would judder.
    let current = options.value;
    const write = (value: number) => {
      current = Math.min(Math.max(value, min), max);
      input.valueAsNumber = current;
      input.style.setProperty("--filled", `${(100 * (current - min)) / (max - min)}%`);
      setText(shown, format(current));
    };
    const move = (time: number) => write(wander?.(time) ?? current);
    const takeOver = () => {
      this.#wanderers.delete(move);
      row.classList.remove("wandering");
    };
    write(current);
    if (wander) {
      this.#wanderers.add(move);
      row.classList.add("wandering");
    }
    input.addEventListener("pointerdown", takeOver);
    input.addEventListener("input", () => {
      takeOver();
      write(input.valueAsNumber);
    });
    return control(
      row,
      () => current,
      (value) => {
        takeOver();
        write(value);
      },
    );
  }

  toggle(label: string, value = false): Control<boolean> {
    const input = element("input", { type: "checkbox", role: "switch", checked: value });
    const row = this.#add("toggle", label, element("label", {}, element("span", {}, label), input));
    return control(
      row,
      () => input.checked,
      (checked) => {
        input.checked = checked;
      },
    );
  }

  /** A row of buttons, or a menu if there are many. It starts at the first. */
  choice<Option extends string>(label: string, options: readonly Option[]): Control<Option> {
    if (options.join("  ").length <= 36) return this.#radios(label, options);
    const menu = this.menu<Option>(label);
    menu.fill(options, String);
    menu.value = options[0];
    return menu as Control<Option>;
  }

  menu<Item>(label: string): Menu<Item> {
    const select = element("select", { ariaLabel: label });
    const row = this.#add(
      "menu",
      label,
      element("label", { hidden: true }, element("span", {}, label), select),
    );
    let items: readonly Item[] = [];
    const chosen = control(
      row,
      () => items[select.selectedIndex],
      (item) => {
        select.selectedIndex = items.indexOf(item as Item);
      },
    );
    return Object.assign(chosen, {
      fill(others: readonly Item[], nameOf: (item: Item) => string) {
        items = others;
        select.replaceChildren();
        for (const item of items) select.append(element("option", {}, nameOf(item)));
        row.hidden = items.length === 0;
      },
      has: (item: Item) => items.includes(item),
    });
  }

  button(label: string, press: () => void): void {
    const last = this.element.lastElementChild;
    const row = last?.className === "buttons" ? last : element("div", { className: "buttons" });
    this.element.append(row);
    row.append(element("button", { type: "button", onclick: press }, label));
  }

  readout(label: string, text = "–"): Readout {
    const shown = element("span", { className: "value" }, text);
    const row = this.#add("readout", label, element("div", {}, element("span", {}, label), shown));
    return { element: row, show: (text) => setText(shown, text) };
  }

  /** For the shell, which calls it before each frame. */
  advance(seconds: number): void {
    this.#time += seconds;
    for (const move of this.#wanderers) move(this.#time);
  }

  #radios<Option extends string>(label: string, options: readonly Option[]): Control<Option> {
    const inputs = options.map((value) =>
      element("input", { type: "radio", name: label, value, checked: value === options[0] }),
    );
    const buttons = inputs.map((input) => element("label", {}, input, input.value));
    const group = element("div", { role: "radiogroup", ariaLabel: label }, ...buttons);
    const row = this.#add("choice", label, element("div", {}, element("span", {}, label), group));
    return control(
      row,
      () => inputs.find(({ checked }) => checked)?.value as Option,
      (option) => {
        for (const input of inputs) input.checked = input.value === option;
      },
    );
  }

  #add(kind: string, label: string, row: HTMLElement): HTMLElement {
    row.className = `control ${kind}`;
    setAttribute(row, "data-label", label);
    return this.element.appendChild(row);
  }
}
