import { playback } from "../../preview/playback.js";
import type { Node } from "../../protocol.js";
import type { Change } from "../changes.js";
import { flagsOf, problemsAt } from "../problems.js";
import { clamp, tidy } from "../scale.js";
import type { Draft } from "../use_draft.js";
import type { Gesture, Offset } from "../use_gesture.js";
import { type Clip, LEAST_GAP, type Range } from "./clip.js";
import { type Axis, leftOf, Mark, spanOf, timeAfter } from "./marks.js";

/** A place in a clip's entry. */
export type Item = readonly [key: "events" | "sync_points", index: number];

export interface LaneProps {
  readonly node: Node;
  readonly clip: Clip;
  readonly draft: Draft;
  readonly axis: Axis;
  readonly selected: Item | undefined;
  readonly onSelect: (item: Item) => void;
}

const ROW_HEIGHT = 24;

/** Events of one name share a row. */
const rowsOf = (clip: Clip) => [...new Set(clip.events.map(({ name }) => name))];

/** A drag in which the preview shows the pose under the pointer. */
function dragFrom(
  { draft, axis, clip }: LaneProps,
  label: string,
  start: number,
  changesAt: (time: number) => Change[],
): Gesture {
  const timeOf = (by: Offset) => timeAfter(axis, start, by);
  const drag = draft.drag(label, (by) => changesAt(timeOf(by)));
  return {
    ...drag,
    move(by) {
      drag.move(by);
      playback.scrub(clip.within(timeOf(by)));
    },
  };
}

function itemProps({ node, axis, selected, onSelect }: LaneProps, item: Item) {
  return {
    axis,
    "data-selected": selected?.[0] === item[0] && selected[1] === item[1],
    onFocus: () => onSelect(item),
    ...flagsOf(problemsAt(node, item)),
  };
}

export function EventLane(props: LaneProps) {
  const { node, clip, axis } = props;
  const rows = rowsOf(clip);
  const others = clip.ownsEvents ? [] : (node.facts?.exports.events ?? []);
  const hint =
    others.length > 0 && "clip" in node.entry
      ? `Inherits ${others.join(", ")}. Adding one replaces that.`
      : "Move the playhead, and press + Event";
  return (
    <div className="lane" style={{ height: Math.max(1, rows.length) * ROW_HEIGHT + 5 }}>
      {rows.length === 0 && <p className="hint">{hint}</p>}
      {clip.events.map(({ name, time, duration }, i) => {
        const top = rows.indexOf(name) * ROW_HEIGHT + 2;
        const over = clip.loops ? time + duration - clip.duration : 0;
        const end = Math.min(time + duration, clip.duration);
        const shared = itemProps(props, ["events", i]);
        return (
          <div key={i} className="event" data-selected={shared["data-selected"]} style={{ top }}>
            <div className="stretch" style={spanOf(axis, { from: time, to: end })} />
            <div className="stretch" style={spanOf(axis, { from: 0, to: over })} />
            <Mark
              {...shared}
              className="mark event-start"
              label={`Event ${i + 1}, ${name}`}
              time={time}
              begin={() => dragFrom(props, "Move event", time, (to) => clip.moveEvent(i, to))}
            >
              <span>{name}</span>
            </Mark>
            <Mark
              axis={axis}
              onFocus={shared.onFocus}
              className="mark event-end"
              label={`Duration of event ${i + 1}, ${name}`}
              time={over > 0 ? over : end}
              value={duration}
              data-instant={duration === 0}
              begin={() =>
                dragFrom(props, "Stretch event", time + duration, (to) =>
                  clip.stretchEvent(i, to - time),
                )
              }
            />
          </div>
        );
      })}
    </div>
  );
}

export function SyncLane(props: LaneProps) {
  const { node, clip } = props;
  const hint =
    clip.feet.length === 0
      ? "For a walk or a run, press Find from feet"
      : node.facts && `No footfall was found for ${clip.feet.join(" and ")}.`;
  return (
    <div className="lane" {...flagsOf(problemsAt(node, ["sync_feet"]))}>
      {clip.syncPoints.length === 0 && <p className="hint">{hint}</p>}
      {clip.syncPoints.map((time, i) => (
        <Mark
          key={i}
          {...itemProps(props, ["sync_points", i])}
          className="mark sync-point"
          data-found={!clip.ownsSyncPoints}
          label={`Sync point ${i + 1}`}
          time={time}
          begin={() => dragFrom(props, "Move sync point", time, (to) => clip.moveSyncPoint(i, to))}
        >
          {i + 1}
        </Mark>
      ))}
    </div>
  );
}

const ENDS = ["from", "to"] as const;

/** Its ends stay in order, and within the limits. */
export function withEnd(range: Range, end: keyof Range, time: number, most: number): Range {
  return end === "from"
    ? { ...range, from: tidy(clamp(time, 0, range.to - LEAST_GAP)) }
    : { ...range, to: tidy(clamp(time, range.from + LEAST_GAP, most)) };
}

export function TrimLane(props: LaneProps & { onTrim: (changes: readonly Change[]) => void }) {
  const { node, clip, draft, axis, onTrim } = props;
  const { slice } = clip;
  const begin = (end: keyof Range): Gesture => {
    const timeOf = (by: Offset) => timeAfter(axis, slice[end], by);
    const changesFor = (by: Offset) =>
      clip.trim(withEnd(slice, end, timeOf(by), clip.uncutDuration));
    const drag = draft.drag("Trim clip", changesFor);
    return {
      ...drag,
      move(by) {
        drag.move(by);
        playback.scrub(clip.within(timeOf(by) - slice.from));
      },
      finish(by) {
        drag.finish?.(by);
        onTrim(changesFor(by));
        if (end === "from") playback.scrub(0);
      },
    };
  };
  return (
    <div className="lane">
      <div className="range" style={spanOf(axis, { from: 0, to: clip.duration })} />
      {ENDS.map((end) => (
        <Mark
          key={end}
          {...flagsOf(problemsAt(node, [end]))}
          className={`mark range-${end}`}
          label={`Trim ${end}`}
          axis={axis}
          time={slice[end] - slice.from}
          value={slice[end]}
          begin={() => begin(end)}
        />
      ))}
    </div>
  );
}

interface RangeLaneProps extends LaneProps {
  readonly range: Range;
  readonly onChange: (range: Range) => void;
}

/** The part that is to become a new clip. */
export function RangeLane({ clip, axis, range, onChange }: RangeLaneProps) {
  const begin = (end: keyof Range): Gesture => ({
    move(by) {
      const moved = withEnd(range, end, timeAfter(axis, range[end], by), clip.duration);
      onChange(moved);
      playback.scrub(moved[end]);
    },
    cancel: () => onChange(range),
  });
  return (
    <div className="lane new-range">
      <div className="range" style={spanOf(axis, range)} />
      {ENDS.map((end) => (
        <Mark
          key={end}
          className={`mark range-${end}`}
          label={`New clip ${end}`}
          axis={axis}
          time={range[end]}
          begin={() => begin(end)}
        />
      ))}
    </div>
  );
}

/** Darkens what is trimmed away. */
export function CutOff({ axis, clip }: LaneProps) {
  return (
    <>
      <div className="cut-off" style={{ left: 0, width: leftOf(axis, 0) }} />
      <div className="cut-off" style={{ left: leftOf(axis, clip.duration), right: 0 }} />
    </>
  );
}
