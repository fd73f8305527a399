import { element } from "../elements.js";
import type { Page } from "../page.js";
import { Menu } from "./menu.js";

const SAMPLE = "hero.glb";

/** What a BVH file's numbers may be, in metres. */
const UNITS = [
  { name: "Centimetres", scale: 0.01 },
  { name: "Metres", scale: 1 },
  { name: "Millimetres", scale: 0.001 },
  { name: "Inches", scale: 0.0254 },
  { name: "CMU's motion capture", scale: 0.056444 },
] as const;

export interface Picked {
  readonly source: File;
  readonly sideFiles: readonly File[];
  readonly scale: number;
  /** Says which sources were passed over, if several came at once. */
  readonly warnings: readonly string[];
}

const isSource = ({ name }: File) => /\.(glb|gltf|bvh|fbx)$/i.test(name);

/** Takes files that are chosen, or dropped anywhere on the page. They never leave the browser. */
export class Picker {
  readonly #page: Page;
  readonly #open: (picked: Picked) => Promise<void>;
  readonly #status = element("p", { role: "status" });
  readonly #units: Menu<(typeof UNITS)[number]>;
  #shown: Picked | undefined;
  #latest: Picked | undefined;

  constructor(page: Page, open: (picked: Picked) => Promise<void>) {
    this.#page = page;
    this.#open = open;
    const input = element("input", { type: "file", multiple: true });
    input.onchange = () => {
      this.#pick([...(input.files ?? [])]);
      input.value = ""; // So that the same file can be chosen again.
    };
    const words = element("b", {}, "Drop or choose a glb or BVH");
    page.panel.element.append(
      element("label", { className: "picker" }, words, input, this.#status),
    );
    this.#units = new Menu(
      page.panel,
      "Units",
      ({ scale }) => this.#shown && this.#try({ ...this.#shown, scale }),
    );
    this.#takeDrops();
  }

  async openSample(): Promise<void> {
    const response = await fetch(`samples/${SAMPLE}`);
    if (!response.ok)
      throw new Error(`Could not read ${response.url}: the server answered ${response.status}.`);
    const sample = new File([await response.blob()], SAMPLE);
    if (!this.#latest) await this.#pick([sample]);
  }

  /** What is being packed, or was last. */
  get latest(): Picked | undefined {
    return this.#latest;
  }

  showBusy(picked: Picked): void {
    this.#latest = picked;
    this.#status.ariaBusy = "true";
    this.#status.textContent = `Packing ${picked.source.name}…`;
  }

  /** It is on the stage now. */
  showDone(picked: Picked): void {
    this.#shown = picked;
    if (picked === this.#latest) this.#showIdle();
  }

  /** What was on the stage stays there. */
  showFailure(picked: Picked, error: unknown): void {
    if (picked !== this.#latest) return;
    const { name } = picked.source;
    const message = error instanceof Error ? error.message : String(error);
    const lacksFile = /\.gltf$/i.test(name) && message.includes("is missing or can't be read");
    const hint = lacksFile ? "\n  Here, drop or choose it together with the .gltf." : "";
    this.#showIdle();
    this.#page.showError(`Could not pack ${name}`, message + hint);
  }

  #showIdle(): void {
    const shown = this.#shown;
    this.#status.ariaBusy = "false";
    this.#status.textContent = shown?.source.name ?? "";
    this.#units.fill(/\.bvh$/i.test(shown?.source.name ?? "") ? UNITS : [], ({ name }) => name);
    this.#units.value = UNITS.find(({ scale }) => scale === shown?.scale);
  }

  async #pick(files: readonly File[]): Promise<void> {
    const [source = files[0], ...others] = files.filter(isSource);
    if (!source) return;
    await this.#try({
      source,
      sideFiles: files.filter((file) => file !== source && !isSource(file)),
      scale: (this.#units.value ?? UNITS[0]).scale,
      warnings: others.map(
        ({ name }) => `${name}: left out, since this page packs one source at a time`,
      ),
    });
  }

  async #try(picked: Picked): Promise<void> {
    this.#page.hideError();
    await this.#open(picked).catch((error) => this.showFailure(picked, error));
  }

  #takeDrops(): void {
    const { classList } = document.body;
    window.addEventListener("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      classList.add("dragging");
    });
    window.addEventListener("dragleave", () => classList.remove("dragging"));
    window.addEventListener("drop", (event) => {
      event.preventDefault();
      classList.remove("dragging");
      this.#pick([...(event.dataTransfer?.files ?? [])]);
    });
  }
}
