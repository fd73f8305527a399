// Round numbers for rulers, grids and what is dragged along them.

export const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

/** The least of 1, 2 or 5 times a power of ten that is at least `size`. */
export function roundStep(size: number): number {
  const power = 10 ** Math.floor(Math.log10(size));
  return tidy(power * ([1, 2, 5].find((factor) => factor * power >= size) ?? 10));
}

/** Without the noise of binary fractions, which would otherwise be saved. */
export const tidy = (value: number) => Number(value.toFixed(6)) + 0;

export const snap = (value: number, step: number) => tidy(Math.round(value / step) * step);

/** The multiples of `step` from one number to another. */
export function ticks(from: number, to: number, step: number): number[] {
  if (!(step > 0)) return [];
  const first = Math.ceil(tidy(from / step));
  const count = Math.floor(tidy(to / step)) - first + 1;
  return Array.from({ length: Math.max(0, count) }, (_, i) => tidy((first + i) * step));
}

/** For showing. */
export const brief = (value: number) => String(Number(value.toFixed(3)) + 0);
