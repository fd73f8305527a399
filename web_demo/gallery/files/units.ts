const roughly = (value: number) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

export function bytes(count: number): string {
  if (count < 1000) return `${count} B`;
  return count < 999_500 ? `${roughly(count / 1e3)} KB` : `${roughly(count / 1e6)} MB`;
}

export function millimetres(distance: number): string {
  return `${distance < 1e-4 ? 0 : roughly(distance)} mm`;
}

/** Such as "2.6 KB, 1/14 the size". */
export function shrunk(packed: number, source: number): string {
  const ratio = (source / packed).toFixed(source < 10 * packed ? 1 : 0);
  return bytes(packed) + (source >= 2 * packed ? `, 1/${ratio} the size` : "");
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
