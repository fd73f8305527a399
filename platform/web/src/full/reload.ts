import type { Blueprint } from "../blueprint.js";
import { SinewError } from "../error.js";
import { quote } from "../hash.js";
import { type Build, readBuild } from "../internal/build.js";
import type { Palette } from "../palette.js";
import type { Pose } from "../pose.js";
import { type LoadOptions, Sinew } from "../sinew.js";
import { INDEX_FILE } from "../source.js";
import type { Stage } from "../stage.js";
import type { Partition } from "../types.js";
import { callsFor } from "./internal/calls.js";
import { follow, shapeOf } from "./internal/shapes.js";

/** What a `Sinew` makes. */
export type Replaceable = Pose | Palette | Blueprint | Stage;

// One waits for another, or an older build could arrive last.
const lastReloads = new WeakMap<Sinew, Promise<unknown>>();

/**
 * Reads the index again, and replaces the loaded partitions that differ. Assets follow, and actors
 * play on. If it fails, the old build stays.
 *
 * Gives what could not follow, and so has been disposed: whatever lacks an asset, or was made for
 * joints or a cast that have changed. Make those again.
 */
export async function reload(sinew: Sinew, { signal }: LoadOptions = {}): Promise<Replaceable[]> {
  callsFor(sinew, Sinew);
  const start = () => reloadNow(sinew, signal);
  const result = lastReloads.get(sinew)?.then(start, start) ?? start();
  lastReloads.set(sinew, result);
  return result;
}

async function reloadNow(sinew: Sinew, signal: AbortSignal | undefined): Promise<Replaceable[]> {
  const { runtime, c } = callsFor(sinew, Sinew);
  const build = await fetchBuild(sinew, signal);
  const old = sinew.build;
  try {
    // The game may load more while files download.
    const files = new Map<Partition, Uint8Array>();
    const missing = () => changedIn(build, sinew).filter((each) => !files.has(each));
    const download = async (each: Partition) =>
      files.set(each, await sinew.folder.read(each.file, signal));
    while (missing().length > 0) await Promise.all(missing().map(download));
    signal?.throwIfAborted();

    const things = [...sinew.owned] as Replaceable[];
    const shapes = things.map(shapeOf);
    const changed = changedIn(build, sinew);
    commit(
      sinew,
      build,
      changed.map((each) => [each, files.get(each) as Uint8Array]),
    );
    sinew.build = build;
    if (changed.length > 0) runtime.epoch++;
    const ended = things.filter((thing, i) => !follow(thing, shapes[i]));
    for (const thing of ended) thing.dispose();
    return ended;
  } finally {
    c.sinew_index_destroy((sinew.build === build ? old : build).index);
  }
}

async function fetchBuild(sinew: Sinew, signal: AbortSignal | undefined): Promise<Build> {
  const file = await sinew.folder.read(INDEX_FILE, signal);
  sinew.checkAlive();
  try {
    return readBuild(sinew.runtime, file);
  } catch (error) {
    throw sinew.folder.blame(error, INDEX_FILE, file);
  }
}

/** The partitions that the loader will open, in its order. A file is named by its content. */
function changedIn(build: Build, sinew: Sinew): Partition[] {
  const loaded = new Map(
    sinew.partitions.filter(({ name }) => sinew.isLoaded(name)).map((each) => [each.name, each]),
  );
  const changed = new Map<bigint | undefined, Partition>();
  for (const each of build.partitions) {
    const old = loaded.get(each.name);
    loaded.delete(each.name);
    if (old && (old.file !== each.file || changed.has(old.parent?.name)))
      changed.set(each.name, each);
  }
  const [lost] = loaded.keys();
  if (lost === undefined) return [...changed.values()];
  const message = `The new build has no partition ${quote(lost)}. Unload it first.`;
  throw new SinewError("failed-precondition", message);
}

/** The loader reads the files as one stream, each up to the size that the index gives. */
function commit(sinew: Sinew, build: Build, files: [Partition, Uint8Array][]): void {
  const { runtime, c, error } = callsFor(sinew, Sinew);
  const joined = new Uint8Array(files.reduce((sum, [, file]) => sum + file.length, 0));
  let end = 0;
  for (const [partition, file] of files) {
    if (file.length !== partition.size) {
      const refusal = new SinewError(
        "corrupt",
        "Could not reload: a partition has the wrong size.",
      );
      throw sinew.folder.blame(refusal, partition.file, file, partition.size);
    }
    joined.set(file, end);
    end += file.length;
  }
  const [status, unread] = runtime.withStream(
    joined,
    () =>
      [
        c.sinew_loader_reload(sinew.loader, build.index, c.sinew_web_files(), error),
        runtime.file.length,
      ] as const,
  );
  try {
    runtime.check(status, "reload");
  } catch (refusal) {
    // A file is checked as soon as it has been read.
    let read = joined.length - unread;
    for (const [partition, file] of files) {
      read -= file.length;
      if (read <= 0) throw sinew.folder.blame(refusal, partition.file, file);
    }
    throw refusal;
  }
}
