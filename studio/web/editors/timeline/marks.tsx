// The things that lie along a timeline.

import type { ComponentProps } from "react";
import { playback } from "../../preview/playback.js";
import { usePlayback } from "../../preview/use_playback.js";
import { brief, clamp, roundStep, snap, ticks } from "../scale.js";
import { type Gesture, type Offset, useGesture } from "../use_gesture.js";
import type { Range } from "./clip.js";

/** From a clip's times to pixels. */
export interface Axis {
  readonly zero: number;
  readonly pixelsPerSecond: number;
  /** All that there is room for, which is more than the clip if that is trimmed. */
  readonly shown: Range;
}

export const leftOf = (axis: Axis, time: number) => axis.zero + time * axis.pixelsPerSecond;

export function spanOf(axis: Axis, { from, to }: Range) {
  return { left: leftOf(axis, from), width: Math.max(0, to - from) * axis.pixelsPerSecond };
}

const KEY_SECONDS = 0.01;

/** A time that has been dragged, rounded to what a pixel can tell. */
export function timeAfter({ pixelsPerSecond }: Axis, time: number, by: Offset): number {
  const step = 1 / pixelsPerSecond > 0.002 ? KEY_SECONDS : 0.001;
  return snap(time + by.x / pixelsPerSecond, step);
}

const keyStepOf = (axis: Axis) => ({ x: KEY_SECONDS * axis.pixelsPerSecond, y: 0 });

interface MarkProps extends ComponentProps<"div"> {
  readonly label: string;
  readonly axis: Axis;
  readonly time: number;
  /** What it stands for, if that is not its time. */
  readonly value?: number;
  readonly begin: () => Gesture;
}

/** Something to drag along the timeline, or to move with the arrow keys. */
export function Mark({ label, axis, time, value = time, begin, style, ...rest }: MarkProps) {
  return (
    <div
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuenow={value}
      aria-valuetext={`${brief(value)} s`}
      title={`${label}: ${brief(value)} s`}
      style={{ left: leftOf(axis, clamp(time, axis.shown.from, axis.shown.to)), ...style }}
      {...rest}
      {...useGesture(keyStepOf(axis), begin)}
    />
  );
}

const LEAST_TICK_PIXELS = 56;

/** Dragging along it moves the preview's time. */
export function Ruler({ axis, duration }: { axis: Axis; duration: number }) {
  const step = roundStep(LEAST_TICK_PIXELS / axis.pixelsPerSecond);
  const scrub = (time: number) => playback.scrub(Math.min(time, duration));
  const gesture = useGesture(keyStepOf(axis), (press) => {
    const x = press ? press.clientX - press.currentTarget.getBoundingClientRect().left : 0;
    const start = press ? (x - axis.zero) / axis.pixelsPerSecond : playback.state.time;
    if (press) scrub(timeAfter(axis, start, { x: 0, y: 0 }));
    return { move: (by) => scrub(timeAfter(axis, start, by)) };
  });
  return (
    <div className="ruler" tabIndex={-1} {...gesture}>
      {ticks(axis.shown.from, axis.shown.to, step).map((time) => (
        <span key={time} className="tick" style={{ left: leftOf(axis, time) }}>
          {brief(time)} s
        </span>
      ))}
      <Playhead axis={axis} duration={duration} />
    </div>
  );
}

function Playhead({ axis, duration }: { axis: Axis; duration: number }) {
  const time = Math.min(usePlayback("time"), duration);
  return (
    <div
      className="playhead"
      role="slider"
      tabIndex={0}
      aria-label="Playhead"
      aria-valuenow={time}
      aria-valuemax={duration}
      aria-valuetext={`${brief(time)} s`}
      style={{ left: leftOf(axis, time) }}
    />
  );
}
