/** With no sign on a zero. */
export function fixed(value: number, digits: number): string {
  return (Number(value.toFixed(digits)) + 0).toFixed(digits);
}

export const metres = (length: number) => `${fixed(length, 2)} m`;
export const millimetres = (length: number) => `${fixed(1000 * length, 0)} mm`;
export const degrees = (radians: number) => `${fixed((180 * radians) / Math.PI, 0)}°`;
export const percent = (share: number) => `${fixed(100 * share, 0)}%`;
