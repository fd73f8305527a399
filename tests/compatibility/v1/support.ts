import assert from "node:assert/strict";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const HERE = "tests/compatibility/v1";
export const STORED = `${HERE}/stored`;

export function scratchFolder(): string {
  return mkdtempSync(join(process.env.TEST_TMPDIR ?? tmpdir(), "sinew-"));
}

/** Makes plain, writable files, where Bazel gives links. */
export function copyFolder(from: string, to: string): string {
  mkdirSync(to, { recursive: true });
  for (const name of readdirSync(from)) {
    if (statSync(join(from, name)).isDirectory()) copyFolder(join(from, name), join(to, name));
    else writeFileSync(join(to, name), readFileSync(join(from, name)));
  }
  return to;
}

export function near(actual: ArrayLike<number> | undefined, expected: number[], what = ""): void {
  const got = Array.from(actual ?? []);
  const isNear = expected.every((value, i) => Math.abs((got[i] ?? Number.NaN) - value) < 0.002);
  assert.ok(isNear && got.length === expected.length, `${what}: ${got} is not ${expected}`);
}

/** Where the man's left hand is with his arm raised by so many degrees. */
export function raisedHand(degrees: number): number[] {
  const angle = (degrees * Math.PI) / 180;
  return [0.2 + 0.6 * Math.cos(angle), 1.4 + 0.6 * Math.sin(angle), 0];
}
