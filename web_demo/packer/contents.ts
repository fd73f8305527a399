// The part of `sinew inspect --json` that the pages read.

export interface Contents {
  /** Each after its parent. */
  readonly partitions: readonly PartitionInfo[];
  readonly assets: readonly AssetInfo[];
}

export interface PartitionInfo {
  readonly name: string;
  readonly parent: string | null;
  readonly bytes: number;
  readonly assets: readonly string[];
}

export interface AssetInfo {
  readonly path: string;
  /** In hexadecimal. A project may pin it, and then it is not the path's hash. */
  readonly id: string;
  readonly type: string;
  readonly bytes: number;
  /** Empty for an asset that a sinew.json defines. */
  readonly source: string;
  readonly references: readonly string[];
  readonly error_mm?: number;
  /** Of a clip's keys as 32-bit floats. Only the packer in WebAssembly gives it. */
  readonly source_bytes?: number;
}

/** What project.json holds. */
export interface Project {
  readonly name: string;
  /** Of the packed files, relative to the page. */
  readonly folder: string;
  readonly warnings: readonly string[];
  readonly contents: Contents;
}
