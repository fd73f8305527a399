// What is loaded. Partitions hold no names, so these give hashes, which any call takes for a name.

import { Clip, Mask, Skeleton } from "../assets.js";
import { hash } from "../hash.js";
import type { Pointer } from "../internal/functions.js";
import { i32, u64 } from "../internal/layout.js";
import { Sinew } from "../sinew.js";
import type { Name } from "../types.js";
import { type Calls, callsFor, reserve } from "./internal/calls.js";
import { SINEW_CHANNEL_ } from "./internal/structs.js";

/** As a project names them. The last two stand for all their kinds, and a clip is a controller too. */
export type AssetType =
  | "animation"
  | "channels"
  | "character"
  | "data"
  | "group"
  | "mask"
  | "mesh"
  | "retargeter"
  | "skeleton"
  | "texture"
  | "controller"
  | "transformation";

/** Each loaded asset of a type, in an order that depends only on what was loaded when. */
export function listAssets(sinew: Sinew, type: AssetType): bigint[] {
  const { runtime, c, error } = callsFor(sinew, Sinew);
  const list = (ids: Pointer, capacity: number) => {
    const run = (count: Pointer) =>
      c.sinew_loader_list(sinew.loader, hash(type), ids, capacity, count, error);
    return runtime.get(i32, run, "list", type);
  };
  const count = list(0, 0);
  const [ids] = reserve(runtime, [count * u64.size]);
  return runtime.names(ids, list(ids, count));
}

/** The bytes that a partition would hold, without its ancestors. It is known from the index. */
export function getMemoryNeeded(sinew: Sinew, partition: Name): number {
  const { runtime, c, error } = callsFor(sinew, Sinew);
  const measure = (bytes: Pointer) =>
    c.sinew_loader_memory_needed(sinew.loader, sinew.build.index, hash(partition), bytes, error);
  return Number(runtime.get(u64, measure, "measure the partition", partition));
}

/** The members of a group, in the project's order. */
export function getGroup(sinew: Sinew, path: Name): bigint[] {
  const { runtime, c } = callsFor(sinew, Sinew);
  const group = sinew.finder("group", path, c.sinew_group_find)();
  return runtime.names(c.sinew_group_members(group), c.sinew_group_member_count(group));
}

/** A named thing that can move. */
export interface Channel {
  readonly name: bigint;
  /** The first two are values, and the rest are transforms, usually of joints. */
  readonly type:
    | "float"
    | "weight"
    | "translation"
    | "scale"
    | "rotation"
    | "rotation-translation"
    | "scale-rotation-translation";
}

/** Those of a skeleton's poses: transforms, and then values. */
export function getChannels(skeleton: Skeleton): Channel[] {
  const calls = callsFor(skeleton, Skeleton);
  return readChannels(calls, calls.c.sinew_skeleton_channels(skeleton.address));
}

/** The same for an asset of the type "channels". */
export function getChannelSet(sinew: Sinew, path: Name): Channel[] {
  const calls = callsFor(sinew, Sinew);
  return readChannels(calls, sinew.finder("channels", path, calls.c.sinew_channels_find)());
}

function readChannels({ c }: Calls, channels: Pointer): Channel[] {
  return Array.from({ length: c.sinew_channels_count(channels) }, (_, i) => ({
    name: hash(c.sinew_channels_name(channels, i)),
    type: SINEW_CHANNEL_[c.sinew_channels_type(channels, i)] as Channel["type"],
  }));
}

/** Clips, masks and skeletons with equal hashes go together. */
export function getChannelsHash(asset: Clip | Mask | Skeleton): bigint {
  if (asset instanceof Clip) {
    return hash(callsFor(asset, Clip).c.sinew_animation_channels_hash(asset.address));
  }
  if (asset instanceof Mask) {
    return hash(callsFor(asset, Mask).c.sinew_mask_channels_hash(asset.address));
  }
  callsFor(asset, Skeleton);
  return hash(asset.channelsHash);
}
