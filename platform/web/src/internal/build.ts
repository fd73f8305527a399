import type { Partition } from "../types.js";
import type { Pointer } from "./functions.js";
import type { Runtime } from "./runtime.js";
import { sinew_partition_info } from "./structs.js";

/** What the index says of one output of `sinew pack`. */
export interface Build {
  readonly index: Pointer;
  readonly partitions: readonly Partition[];
}

export function readBuild(runtime: Runtime, indexFile: Uint8Array): Build {
  const { c, error } = runtime;
  const allocator = c.sinew_web_allocator();
  const index = runtime.withStream(indexFile, (stream) =>
    runtime.make((out) => c.sinew_index_create(allocator, stream, out, error), "read the index"),
  );
  const partitions = new Map<bigint, Partition>();
  for (let i = 0; i < c.sinew_index_partition_count(index); i++) {
    const read = (out: Pointer) => c.sinew_index_get_partition(index, i, out, error);
    const info = runtime.get(sinew_partition_info, read, "read the index");
    partitions.set(info.id, {
      name: info.id,
      parent: partitions.get(info.parent),
      file: runtime.text(info.file),
      size: Number(info.file_size),
    });
  }
  return { index, partitions: [...partitions.values()] };
}
