/** With no sign on a zero. */
export function fixed(value: number, digits: number): string {
  return (Number(value.toFixed(digits)) + 0).toFixed(digits);
}

export const metres = (length: number) => `${fixed(length, 2)} m`;
export const millimetres = (length: number) => `${fixed(1000 * length, 0)} mm`;
export const wholeDegrees = (angle: number) => `${fixed(angle, 0)}°`;
export const degrees = (radians: number) => wholeDegrees((180 * radians) / Math.PI);
export const percent = (share: number) => `${fixed(100 * share, 0)}%`;

export const grouped = (count: number) => count.toLocaleString("en");
const roughly = (value: number) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

export function bytes(count: number): string {
  if (count < 1000) return `${count} B`;
  return count < 999_500 ? `${roughly(count / 1e3)} KB` : `${roughly(count / 1e6)} MB`;
}

/** To three digits. The packer's errors are in millimetres already. */
export function packingError(millimetres: number): string {
  return `${millimetres < 1e-4 ? 0 : roughly(millimetres)} mm`;
}

/** Such as "2.6 KB, 1/14 the size". */
export function shrunk(packed: number, source: number): string {
  const ratio = (source / packed).toFixed(source < 10 * packed ? 1 : 0);
  return bytes(packed) + (source >= 2 * packed ? `, 1/${ratio} the size` : "");
}

export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}
