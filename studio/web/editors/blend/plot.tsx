// The plane or the line on which a blend's points lie.

import type { CSSProperties } from "react";
import { brief, roundStep, snap, ticks } from "../scale.js";
import type { Offset } from "../use_gesture.js";
import type { Blend, Extent, Place } from "./blend.js";

const LEAST_GRID_PIXELS = 44;
/** Things are dropped on parts of the grid's squares. */
const SNAPS_PER_SQUARE = 10;

/** From a parameter's values to pixels. */
class Scale {
  /** Below 0 if it runs up the screen. */
  readonly pixelsPerUnit: number;
  readonly grid: number;
  readonly #zero: number;
  readonly #pixels: number;

  constructor({ least, most }: Extent, pixels: number, pixelsPerUnit: number, period?: number) {
    const leastGrid = LEAST_GRID_PIXELS / Math.abs(pixelsPerUnit);
    const turnParts = period ? [period / 8, period / 4, period / 2] : [];
    this.pixelsPerUnit = pixelsPerUnit;
    this.grid = turnParts.find((part) => part >= leastGrid) ?? roundStep(leastGrid);
    this.#zero = pixels / 2 - ((least + most) / 2) * pixelsPerUnit;
    this.#pixels = pixels;
  }

  get step(): number {
    return roundStep(this.grid / SNAPS_PER_SQUARE);
  }

  get lines(): number[] {
    const ends = [0, this.#pixels].map((pixel) => (pixel - this.#zero) / this.pixelsPerUnit);
    return ticks(Math.min(...ends), Math.max(...ends), this.grid);
  }

  pixelOf(value: number): number {
    return this.#zero + value * this.pixelsPerUnit;
  }

  valueAt(pixel: number): number {
    return snap((pixel - this.#zero) / this.pixelsPerUnit, this.step);
  }
}

export class Plot {
  readonly blend: Blend;
  readonly x: Scale;
  readonly y: Scale;

  constructor(blend: Blend, size: { width: number; height: number }) {
    const [width, height] = [Math.max(1, size.width), Math.max(1, size.height)];
    const { x, y } = blend.extents;
    const [across, up] = [width / (x.most - x.least), height / (y.most - y.least)];
    // Directions are only true if both have one scale.
    const both = blend.isPolar ? Math.min(across, up) : undefined;
    this.blend = blend;
    this.x = new Scale(x, width, both ?? across, blend.period);
    this.y = new Scale(y, height, -(both ?? up));
  }

  get keyStep(): Offset {
    const { x, y } = this;
    return { x: x.step * x.pixelsPerUnit, y: -y.step * y.pixelsPerUnit };
  }

  styleOf({ x, y }: Place): CSSProperties {
    return { left: this.x.pixelOf(x), top: this.y.pixelOf(y) };
  }

  /** Under a pointer, on the element that shows the plot. */
  placeUnder(event: React.MouseEvent): Place {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    const y = this.blend.isLine ? 0 : this.y.valueAt(event.clientY - top);
    return { x: this.x.valueAt(event.clientX - left), y };
  }

  moved({ x, y }: Place, by: Offset): Place {
    const along = (scale: Scale, value: number, pixels: number) =>
      pixels === 0 ? value : scale.valueAt(scale.pixelOf(value) + pixels);
    return { x: along(this.x, x, by.x), y: this.blend.isLine ? 0 : along(this.y, y, by.y) };
  }

  textOf({ x, y }: Place): string {
    return this.blend.isLine ? brief(x) : `${brief(x)}, ${brief(y)}`;
  }
}

export function Grid({ plot: { blend, x, y } }: { plot: Plot }) {
  const { turn, parameters } = blend;
  const rings = blend.isPolar ? x.lines.filter((radius) => radius > 0) : [];
  const isDrawn = (value: number) => !blend.isPolar || value === 0;
  return (
    <svg className="blend-grid" aria-hidden="true">
      {turn && (
        <rect
          x={x.pixelOf(turn.least)}
          width={(turn.most - turn.least) * x.pixelsPerUnit}
          height="100%"
        />
      )}
      {rings.map((radius) => (
        <circle key={radius} cx={x.pixelOf(0)} cy={y.pixelOf(0)} r={radius * x.pixelsPerUnit} />
      ))}
      {x.lines.map((value) => (
        <g key={value} transform={`translate(${x.pixelOf(value)})`} data-zero={value === 0}>
          {isDrawn(value) && <line y2="100%" />}
          <text x={4} y="100%" dy={-5}>
            {brief(value)}
          </text>
        </g>
      ))}
      {(blend.isLine ? [0] : y.lines).map((value) => (
        <g key={value} transform={`translate(0 ${y.pixelOf(value)})`} data-zero={value === 0}>
          {isDrawn(value) && <line x2="100%" />}
          <text x={4} y={-4}>
            {!blend.isLine && brief(value)}
          </text>
        </g>
      ))}
      <text className="axis-name" x="100%" dx={-6} y={y.pixelOf(0) - 6} textAnchor="end">
        {parameters[0]} →
      </text>
      <text className="axis-name" x={x.pixelOf(0) + 6} y={14}>
        {!blend.isLine && `↑ ${parameters[1]}`}
      </text>
    </svg>
  );
}
