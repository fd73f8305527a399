/** "blend_array" as "Blend array". */
export function titleOf(name: string): string {
  const words = name.replaceAll("_", " ").replace(/\bik\b/, "IK");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function count(number: number, noun: string, plural = `${noun}s`): string {
  return `${number.toLocaleString("en")} ${number === 1 ? noun : plural}`;
}

export function formatBytes(bytes: number): string {
  const power = Math.min(3, Math.floor(Math.log10(Math.max(1, bytes * 1.0005)) / 3));
  return `${Number((bytes / 1000 ** power).toPrecision(3))} ${["B", "kB", "MB", "GB"][power]}`;
}

/** Takes a decimal comma too. */
export function parseNumber(text: string): number | undefined {
  const isDecimal = /^\s*[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?\s*$/i.test(text);
  const number = Number(text.replace(",", "."));
  return isDecimal && Number.isFinite(number) ? number : undefined;
}

/** "2.5 MB", "300k" or "1024". */
export function parseBytes(text: string): number | undefined {
  const [, number, prefix = ""] = /^\s*(\d+\.?\d*|\.\d+)\s*([kmg]?)b?\s*$/i.exec(text) ?? [];
  if (number === undefined) return undefined;
  return Math.round(Number(number) * 1000 ** ["", "k", "m", "g"].indexOf(prefix.toLowerCase()));
}

/** One word of a command for a POSIX shell. */
export function shellWord(text: string): string {
  return /^[\w./:@%+=-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
