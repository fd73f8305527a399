import { Actor } from "./actor.js";
import { Character, Clip, Mask, Mesh, Skeleton } from "./assets.js";
import { Blueprint, type BlueprintOptions } from "./blueprint.js";
import { SinewError } from "./error.js";
import { hash, quote } from "./hash.js";
import { type Build, readBuild } from "./internal/build.js";
import { share } from "./internal/files.js";
import type { Pointer } from "./internal/functions.js";
import { i32 } from "./internal/layout.js";
import { builtInUrl, compile, hasSimd } from "./internal/module.js";
import { Runtime } from "./internal/runtime.js";
import { sinew_crowd_job } from "./internal/structs.js";
import { type Material, readTexture } from "./mesh_data.js";
import { Palette } from "./palette.js";
import { Pose } from "./pose.js";
import { checked, Resource } from "./resource.js";
import { Folder, INDEX_FILE, type Source } from "./source.js";
import { Stage } from "./stage.js";
import type { Name, Partition } from "./types.js";

export interface LoadOptions {
  /** Aborting rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

export interface OpenOptions extends LoadOptions {
  /** Takes the larger runtime, which has the transformations and all of "sinew/full". */
  readonly full?: boolean;
  /** By default, whether this machine has SIMD. Results are the same bits either way. */
  readonly simd?: boolean;
  /** Gives another URL for the runtime's file, or the compiled module itself. */
  readonly locateWasm?: (file: string) => string | URL | WebAssembly.Module;
}

type Find = (loader: Pointer, id: bigint) => Pointer;

const CROWD_BATCH = 1024;

/** One output of `sinew pack`, and a WebAssembly instance of its own to play it. */
export class Sinew extends Resource {
  /** @internal */
  static override readonly name = "Sinew";
  /** Whether the runtime with SIMD was chosen. */
  readonly simd: boolean;
  /** @internal */
  readonly folder: Folder;
  /** @internal A reload replaces it. */
  build: Build;
  readonly #loader: Pointer;
  readonly #downloads = new Map<Partition, Promise<Uint8Array>>();

  /** Fetches the runtime and reads the index. No partition is loaded yet. */
  static async open(source: Source, options: OpenOptions = {}): Promise<Sinew> {
    const { simd = hasSimd(), full = false, locateWasm, signal } = options;
    const folder = new Folder(source);
    const file = `${full ? "full" : "playback"}${simd ? "" : "-no-simd"}.wasm`;
    const wasm = locateWasm?.(file) ?? builtInUrl(simd, full);
    const [module, index] = await Promise.all([
      wasm instanceof WebAssembly.Module ? wasm : compile(wasm, signal),
      folder.read(INDEX_FILE, signal),
    ]);
    const runtime = await Runtime.create(module);
    signal?.throwIfAborted();
    try {
      return new Sinew(runtime, folder, index, simd);
    } catch (error) {
      throw folder.blame(error, INDEX_FILE, index);
    }
  }

  private constructor(runtime: Runtime, folder: Folder, indexFile: Uint8Array, simd: boolean) {
    super("Sinew", runtime);
    const { c, error } = runtime;
    const allocator = c.sinew_web_allocator();
    this.simd = simd;
    this.folder = folder;
    this.#loader = runtime.make((out) => c.sinew_loader_create(allocator, out, error), "start");
    this.build = readBuild(runtime, indexFile);
  }

  /** All that the index lists, each after its parent. */
  get partitions(): readonly Partition[] {
    this.checkAlive();
    return this.build.partitions;
  }

  /** @internal */
  get loader(): Pointer {
    this.checkAlive();
    return this.#loader;
  }

  /** In bytes: what is in use, and what the instance has taken, which never shrinks. */
  get memory(): { readonly used: number; readonly reserved: number } {
    this.checkAlive();
    return { used: this.runtime.c.sinew_web_used_bytes(), reserved: this.runtime.bytes.length };
  }

  // Partitions ------------------------------------------------------------------------------------

  isLoaded(partition: Name): boolean {
    return this.runtime.c.sinew_loader_is_loaded(this.loader, hash(partition)) !== 0;
  }

  /**
   * Loads a partition, by default the root, and those of its ancestors that are not loaded. If one
   * fails, those above it stay, and the call may be tried again.
   */
  async load(partition?: Name, { signal }: LoadOptions = {}): Promise<void> {
    const missing: Partition[] = [];
    let next = partition === undefined ? this.partitions[0] : this.#partition(partition);
    for (; next && !this.isLoaded(next.name); next = next.parent) missing.unshift(next);

    const downloads = missing.map((each) => [each, this.#download(each, signal)] as const);
    for (const [each, download] of downloads) {
      const file = await download;
      signal?.throwIfAborted();
      const isAskedFor = partition !== undefined && each.name === hash(partition);
      if (!this.isLoaded(each.name)) this.#commit(each, file, isAskedFor ? partition : each.name);
    }
  }

  #download(partition: Partition, signal: AbortSignal | undefined): Promise<Uint8Array> {
    const start = () => this.folder.read(partition.file, signal);
    return share(this.#downloads, partition, signal, start);
  }

  #commit(partition: Partition, file: Uint8Array, name: Name): void {
    const { runtime } = this;
    const status = runtime.withStream(file, (stream) =>
      runtime.c.sinew_loader_load(
        this.#loader,
        this.build.index,
        partition.name,
        stream,
        runtime.error,
      ),
    );
    try {
      runtime.check(status, "load the partition", name);
    } catch (error) {
      const blamed = this.folder.blame(error, partition.file, file, partition.size) as SinewError;
      if (!runtime.isFull && /not registered/.test(blamed.message)) {
        blamed.message += " If that is a transformation, open Sinew with {full: true}.";
      }
      throw blamed;
    }
    this.refresh();
  }

  /** Unloads a partition and its descendants. What needs their assets waits until they are back. */
  unload(partition: Name): void {
    this.#unload(this.#partition(partition));
    this.refresh();
  }

  #unload(partition: Partition): void {
    if (!this.isLoaded(partition.name)) return;
    for (const each of this.partitions) if (each.parent === partition) this.#unload(each);
    const { runtime } = this;
    runtime.epoch++;
    const status = runtime.c.sinew_loader_unload(this.#loader, partition.name, runtime.error);
    runtime.check(status, "unload the partition", partition.name);
  }

  #partition(name: Name): Partition {
    this.checkAlive();
    const partition = this.partitions.find((each) => each.name === hash(name));
    if (partition) return partition;
    throw new SinewError("not-found", `The index has no partition ${quote(name)}.`);
  }

  // Assets, by their paths ------------------------------------------------------------------------

  clip(path: Name): Clip {
    return new Clip(this.runtime, this.finder("clip", path, this.runtime.c.sinew_animation_find));
  }

  skeleton(path: Name): Skeleton {
    const { runtime } = this;
    return new Skeleton(runtime, this.finder("skeleton", path, runtime.c.sinew_skeleton_find));
  }

  character(path: Name): Character {
    const { runtime } = this;
    return new Character(runtime, this.finder("character", path, runtime.c.sinew_character_find));
  }

  mesh(path: Name): Mesh {
    return new Mesh(this.runtime, this.finder("mesh", path, this.runtime.c.sinew_mesh_find));
  }

  mask(path: Name): Mask {
    return new Mask(this.runtime, this.finder("mask", path, this.runtime.c.sinew_mask_find));
  }

  /** A copy of an image file. */
  texture(path: Name): NonNullable<Material["texture"]> {
    const { runtime } = this;
    return readTexture(runtime, this.finder("texture", path, runtime.c.sinew_texture_find)());
  }

  /** A copy of a file that was packed as data. */
  data(path: Name): Uint8Array<ArrayBuffer> {
    const { c } = this.runtime;
    const data = this.finder("data", path, c.sinew_data_find)();
    return new Uint8Array(this.runtime.copy(c.sinew_data_bytes(data), c.sinew_data_size(data)));
  }

  /** @internal A function that gives an asset's address, and looks again after each unload or reload. */
  finder(kind: string, path: Name, find: Find): () => Pointer {
    let address = 0;
    let { epoch } = this.runtime;
    const finder = () => {
      const loader = this.loader;
      if (address === 0 || epoch !== this.runtime.epoch) address = find(loader, hash(path));
      epoch = this.runtime.epoch;
      if (address !== 0) return address;
      throw new SinewError("not-found", `No loaded partition has the ${kind} ${quote(path)}.`);
    };
    finder();
    return finder;
  }

  // Things to dispose -----------------------------------------------------------------------------

  /** A character's pose has its joints' static scales. */
  createPose(body: Skeleton | Character): Pose {
    this.checkAlive();
    return new Pose(this, body);
  }

  createPalette(mesh: Mesh, skeleton: Skeleton, instances = 1): Palette {
    this.checkAlive();
    return new Palette(this, mesh, skeleton, instances);
  }

  createBlueprint(options: BlueprintOptions): Blueprint {
    return new Blueprint(this, this.loader, options);
  }

  /** `seed` varies all of the scene's chances and random choices. */
  createStage(scene: Name, seed: number | bigint = 0): Stage {
    return new Stage(this, this.loader, scene, seed);
  }

  /** Updates a crowd. An actor that lacks an asset holds up no other, and is reported at the end. */
  update(actors: readonly Actor[], seconds: number): void {
    this.checkAlive();
    const { runtime } = this;
    const step = runtime.ticks(seconds);
    const addresses = actors.map((actor) => checked(actor, Actor, runtime).address);
    let failure = 0;
    for (let first = 0; first < addresses.length; first += CROWD_BATCH) {
      const batch = addresses.slice(first, first + CROWD_BATCH);
      const job = runtime.pass(sinew_crowd_job, {
        actors: runtime.passAll(i32, batch),
        actor_count: batch.length,
        scratch: runtime.scratch.at,
        scratch_size: runtime.scratch.size,
        step,
      });
      failure = runtime.c.sinew_update_crowd(job, runtime.error) || failure;
    }
    runtime.check(failure, "update a crowd");
  }
}
