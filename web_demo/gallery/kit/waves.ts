/** For a slider that wanders: goes between two values and back, from `phase` of the way round. */
export function wave(
  from: number,
  to: number,
  period: number,
  phase = 0.25,
): (time: number) => number {
  return (time) => from + ((to - from) * (1 - Math.cos(2 * Math.PI * (time / period + phase)))) / 2;
}
