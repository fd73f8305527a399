import { useSyncExternalStore } from "react";
import { type PlaybackState, playback } from "./playback.js";

/** One part of the playback. `time` changes in every frame, so only a small component should ask. */
export function usePlayback<Key extends keyof PlaybackState>(key: Key): PlaybackState[Key] {
  return useSyncExternalStore(playback.subscribe, () => playback.state[key]);
}
