/** What went wrong. New codes may be added. */
export type ErrorCode =
  | "invalid-argument"
  | "out-of-memory"
  /** A file could not be downloaded or read. */
  | "io-error"
  /** A file is truncated, damaged or not Sinew's. */
  | "corrupt"
  /** A file is sound, but needs another version or build of Sinew. */
  | "unsupported"
  /** There is no such thing, or its partition is not loaded. */
  | "not-found"
  /** Two things that must agree do not, such as a clip's and a pose's channels. */
  | "mismatch"
  | "failed-precondition"
  | "disposed";

/** What every call throws. */
export class SinewError extends Error {
  override readonly name = "SinewError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
