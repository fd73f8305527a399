import { useEffect } from "react";
import { playback } from "../preview/playback.js";

/** Marks joints in the preview for as long as the component is there. */
export function useHighlight(joints: readonly string[]): void {
  const text = JSON.stringify(joints);
  useEffect(() => {
    playback.set({ highlightedJoints: JSON.parse(text) });
    return () => playback.set({ highlightedJoints: [] });
  }, [text]);
}
