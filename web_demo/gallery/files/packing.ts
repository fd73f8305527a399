import { Packer } from "../../packer/packer.js";
import { Build } from "./build.js";
import type { Picked } from "./picker.js";

const MOST_ERRORS_SHOWN = 20;

export interface Result {
  readonly build: Build;
  readonly warnings: readonly string[];
}

/** Packs what was picked and loads it. Only the latest request counts. */
export class Packing {
  readonly #packer = new Packer();
  #requests = 0;

  /** Throws the packer's errors. Gives undefined if a later call has overtaken this one. */
  async run(picked: Picked, precision: number): Promise<Result | undefined> {
    const request = ++this.#requests;
    const { source, sideFiles, scale } = picked;
    const outcome = await this.#packer.pack({ source, sideFiles, scale, precision });
    if (!outcome) return undefined;
    if ("errors" in outcome) {
      const lines = outcome.errors.slice(0, MOST_ERRORS_SHOWN);
      const more = outcome.errors.length - lines.length;
      throw new Error([...lines, ...(more > 0 ? [`And ${more} more.`] : [])].join("\n"));
    }
    const build = await Build.of(outcome);
    const warnings = [...picked.warnings, ...outcome.warnings];
    return request === this.#requests ? { build, warnings } : undefined;
  }
}
