// What the editor shows of a blend_array or a blend_space, and the changes that it makes.

import type { JsonObject, Path } from "../../protocol.js";
import { asList, asObject, numberOf, textOf } from "../../store/json.js";
import { fromReference, nameOf } from "../../store/paths.js";
import { type Change, insert, update } from "../changes.js";
import { roundStep, tidy } from "../scale.js";

/** The packer's, for a wrapped space. A description has its defaults only in words. */
export const DEFAULT_PERIOD = 360;

/** In the parameters' units. On a line, y is 0. */
export interface Place {
  readonly x: number;
  readonly y: number;
}

export interface BlendPoint extends Place {
  readonly controller: Path | undefined;
  readonly name: string;
}

export interface Extent {
  readonly least: number;
  readonly most: number;
}

/** With 0, and room round the outermost to drag them into. */
function extentOf(values: readonly number[]): Extent {
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
  const margin = (most - least) / 5 || 1;
  return { least: least - margin, most: most + margin };
}

export class Blend {
  readonly isLine: boolean;
  readonly isPolar: boolean;
  /** Set if x is a direction. */
  readonly period: number | undefined;
  /** For x, and unless it is a line for y. One that has not been named is "". */
  readonly parameters: readonly string[];
  readonly points: readonly BlendPoint[];

  constructor(entry: JsonObject, isLine: boolean) {
    this.isLine = isLine;
    this.isPolar = entry.geometry === "polar";
    const period = numberOf(entry.period) ?? (isLine ? 0 : DEFAULT_PERIOD);
    this.period = period > 0 && (isLine || entry.geometry === "wrapped") ? period : undefined;
    const [x, y] = asList(entry.parameters);
    this.parameters = (isLine ? [entry.parameter] : [x, y]).map((name) => textOf(name) ?? "");
    this.points = asList(entry.children).map((child) => {
      const { controller, at } = asObject(child);
      const [x, y] = isLine ? [at] : asList(at);
      return {
        controller: fromReference(controller),
        name: nameOf(textOf(controller) ?? "") || "No clip",
        x: numberOf(x) ?? 0,
        y: numberOf(y) ?? 0,
      };
    });
  }

  get extents(): { readonly x: Extent; readonly y: Extent } {
    const [xs, ys] = [this.points.map(({ x }) => x), this.points.map(({ y }) => y)];
    if (this.isPolar) {
      const { most } = extentOf(this.points.map(({ x, y }) => Math.hypot(x, y)));
      return { x: { least: -most, most }, y: { least: -most, most } };
    }
    return {
      x: extentOf(this.turn ? [...xs, this.turn.least, this.turn.most] : xs),
      y: extentOf(ys),
    };
  }

  /** One turn of a direction: round 0, unless its points count from there. */
  get turn(): Extent | undefined {
    const { period } = this;
    if (!period) return undefined;
    const least = this.points.some(({ x }) => x > period / 2) ? 0 : -period / 2;
    return { least, most: least + period };
  }

  /** A place for another: the wanted one if it is free, and otherwise beside those that there are. */
  freePlace(wanted: Place): Place {
    if (!this.points.some(({ x, y }) => x === wanted.x && y === wanted.y)) return wanted;
    const last = Math.max(...this.points.map(({ x }) => x));
    const step = this.period ? this.period / 8 : roundStep(Math.max(1, Math.abs(last) / 4));
    return { x: tidy(last + step), y: wanted.y };
  }

  /** It also names the parameters if nobody has, so that a new blend plays at once. */
  add(controller: string, { x, y }: Place): Change[] {
    const usual = this.isLine ? ["speed"] : ["sideways", "forward"];
    const names = this.parameters.flatMap((name, i) =>
      update(this.isLine ? ["parameter"] : ["parameters", i], name, name || usual[i]),
    );
    const child = { controller, at: this.isLine ? x : [x, y] };
    return [...names, insert(["children", this.points.length], child)];
  }

  move(index: number, { x, y }: Place): Change[] {
    const old = this.points[index];
    if (!old || (old.x === x && old.y === y)) return [];
    return update(["children", index, "at"], undefined, this.isLine ? x : [x, y]);
  }
}
