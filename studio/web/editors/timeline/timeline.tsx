import { Footprints, Plus, Repeat, Scissors, ZoomIn, ZoomOut } from "lucide-react";
import { type ReactNode, useState } from "react";
import { playback } from "../../preview/playback.js";
import type { Node } from "../../protocol.js";
import { useLatest } from "../../store/hooks.js";
import { Empty } from "../../widgets/empty.js";
import { IconButton } from "../../widgets/icon_button.js";
import { NumberInput } from "../../widgets/inputs.js";
import { Problems } from "../../widgets/problem.js";
import { count } from "../../widgets/words.js";
import type { Change } from "../changes.js";
import { Labelled } from "../controls.js";
import { type Details, Frame } from "../frame.js";
import { ItemForm } from "../item_form.js";
import { problemsAt } from "../problems.js";
import { brief } from "../scale.js";
import { useDraft } from "../use_draft.js";
import { useJoints } from "../use_joints.js";
import { useSize } from "../use_size.js";
import { Clip, type Range } from "./clip.js";
import { Feet, likelyFeet } from "./feet.js";
import { CutOff, EventLane, type Item, RangeLane, SyncLane, TrimLane } from "./lanes.js";
import { type Axis, leftOf, Ruler } from "./marks.js";
import { NewClip } from "./new_clip.js";
import { RootMotion } from "./root_motion.js";
import { MOST_ZOOM, useZoom } from "./use_zoom.js";

/** What the details are about. */
type Subject = { readonly item: Item } | { readonly range: Range } | "feet";

/** In pixels: the lanes' names, and the room before and after the clip. */
const NAMES_WIDTH = 64;
const MARGIN = 20;

export function Timeline({ node }: { node: Node }) {
  const draft = useDraft(node);
  // A clip with an error has no facts, and that is when its timeline is needed most.
  const facts = useLatest(node.facts);
  const clip = new Clip(draft.entry, node.inherited, facts);
  const joints = useJoints(node.path);
  const [subject, setSubject] = useState<Subject>();
  const [cutMarks, setCutMarks] = useState(0);
  const [sizeRef, { width }] = useSize();
  const { scroller, zoom, zoomBy } = useZoom();

  const contentWidth = Math.max(4 * MARGIN, width - NAMES_WIDTH) * zoom;
  const pixelsPerSecond = (contentWidth - 2 * MARGIN) / (clip.uncutDuration || 1);
  const axis: Axis = {
    zero: MARGIN + clip.slice.from * pixelsPerSecond,
    pixelsPerSecond,
    shown: { from: -clip.slice.from, to: clip.uncutDuration - clip.slice.from },
  };
  const { item, range }: { item?: Item; range?: Range } =
    typeof subject === "object" ? subject : {};
  const lanes = {
    node,
    clip,
    draft,
    axis,
    selected: item,
    onSelect: (item: Item) => setSubject({ item }),
  };
  const close = () => setSubject(undefined);
  const setRange = (range: Range) => setSubject({ range });

  /** Stops there, so that the pose that is marked stays in sight. */
  function playheadTime(): number {
    playback.scrub(clip.within(playback.state.time));
    return playback.state.time;
  }

  function addEvent() {
    const name = (item?.[0] === "events" && clip.events[item[1]]?.name) || "event";
    draft.send("Add event", clip.addEvent(name, playheadTime()));
    setSubject({ item: ["events", clip.events.length] });
  }

  function addSyncPoint() {
    const time = playheadTime();
    const there = clip.syncPoints.findIndex((other) => clip.within(other) === time);
    draft.send("Add sync point", clip.addSyncPoint(time));
    setSubject({ item: ["sync_points", there >= 0 ? there : clip.placeOfSyncPoint(time)] });
  }

  const findSyncPoints = (feet: readonly string[]) =>
    draft.send("Find sync points", clip.findSyncPoints(feet));

  function offerFeet() {
    const feet = likelyFeet(joints ?? []);
    if (clip.feet.length === 0 && feet.length > 0) findSyncPoints(feet);
    setSubject("feet");
  }

  function noteCutMarks(changes: readonly Change[]) {
    setCutMarks(changes.filter((change) => change.at.length === 2 && !("value" in change)).length);
    if (item) close();
  }

  function detailsOfItem([key, index]: Item): Details | undefined {
    const remove = (label: string, changes: readonly Change[]) => () => {
      draft.send(label, changes);
      close();
    };
    if (key === "events") {
      if (index >= clip.events.length) return undefined;
      return {
        title: `Event ${index + 1}`,
        onDelete: remove("Delete event", clip.deleteEvent(index)),
        content: clip.ownsEvents ? (
          <ItemForm
            node={{ ...node, entry: draft.entry }}
            at={[key, index]}
            first={["name", "time", "duration", "payload"]}
          />
        ) : (
          <>
            <p className="faint">These events are set for several clips at once.</p>
            <button type="button" onClick={() => draft.send("Copy events", clip.ownEvents())}>
              Edit for this clip
            </button>
          </>
        ),
      };
    }
    const time = clip.syncPoints[index];
    if (time === undefined) return undefined;
    return {
      title: `Sync point ${index + 1}`,
      onDelete: remove("Delete sync point", clip.deleteSyncPoint(index)),
      content: (
        <>
          <Labelled name="Time">
            <NumberInput
              className="grow"
              label="Time"
              value={clip.ownsSyncPoints ? time : clip.within(time)}
              onCommit={(to = time) => draft.send("Move sync point", clip.moveSyncPoint(index, to))}
            />
          </Labelled>
          <Problems problems={problemsAt(node, [key, index])} />
          {!clip.ownsSyncPoints && (
            <p className="faint">
              It was found or inherited. If you change one, they all become this clip's own times.
            </p>
          )}
        </>
      ),
    };
  }

  function details(): Details | undefined {
    if (item) return detailsOfItem(item);
    if (range) {
      const content = <NewClip path={node.path} clip={clip} range={range} onChange={setRange} />;
      return { title: "New clip", content };
    }
    if (subject !== "feet") return undefined;
    const content = (
      <Feet node={node} joints={joints ?? []} feet={clip.feet} onChoose={findSyncPoints} />
    );
    return { title: "Sync points from feet", content };
  }

  if (node.role === "defined" && node.entry.clip === undefined) {
    return (
      <Empty title="This clip is made from another">
        <p>Choose its Clip in the inspector, and then trim it here.</p>
      </Empty>
    );
  }
  if (facts && clip.uncutDuration === 0) {
    return (
      <Empty title="This clip is a single pose">
        <p>It has no length, so there is nothing to mark or trim.</p>
      </Empty>
    );
  }

  const zoomAtPlayhead = (factor: number) => zoomBy(factor, leftOf(axis, playback.state.time));
  const tools = (
    <>
      <button
        type="button"
        aria-pressed={clip.loops}
        title="Starts again at its end"
        onClick={() => draft.send(clip.loops ? "Stop looping" : "Loop", clip.setLoop(!clip.loops))}
      >
        <Repeat /> Loop
      </button>
      <button type="button" aria-label="Add event" title="At the playhead" onClick={addEvent}>
        <Plus /> Event
      </button>
      <button
        type="button"
        aria-label="Add sync point"
        title="At the playhead"
        onClick={addSyncPoint}
      >
        <Plus /> Sync point
      </button>
      <button
        type="button"
        title="Puts a sync point wherever a foot is set down"
        disabled={!joints && clip.feet.length === 0}
        onClick={offerFeet}
      >
        <Footprints /> Find from feet
      </button>
      <button
        type="button"
        title="Makes another clip of a part of this one"
        onClick={() => setRange({ from: 0, to: clip.within(clip.duration) })}
      >
        <Scissors /> New clip…
      </button>
      <span className="grow" />
      <IconButton
        icon={ZoomOut}
        label="Zoom out"
        disabled={zoom <= 1}
        onClick={() => zoomAtPlayhead(0.5)}
      />
      <IconButton
        icon={ZoomIn}
        label="Zoom in"
        disabled={zoom >= MOST_ZOOM}
        onClick={() => zoomAtPlayhead(2)}
      />
    </>
  );
  const rootMotion = <RootMotion node={node} joints={joints} send={draft.send} />;
  const shown = details();
  return (
    <Frame
      label="Timeline"
      tools={tools}
      details={shown ? { ...shown, onClose: close } : overview(clip, rootMotion)}
    >
      <div className="timeline" ref={sizeRef}>
        <div className="lane-names" style={{ width: NAMES_WIDTH }} aria-hidden>
          <span />
          <span>Trim</span>
          {range && <span>New</span>}
          <span>Sync</span>
          <span>Events</span>
        </div>
        <div className="lane-scroller" ref={scroller}>
          <div className="lanes" style={{ width: contentWidth }}>
            <Ruler axis={axis} duration={clip.duration} />
            <TrimLane {...lanes} onTrim={noteCutMarks} />
            {range && <RangeLane {...lanes} range={range} onChange={setRange} />}
            <SyncLane {...lanes} />
            <EventLane {...lanes} />
            <CutOff {...lanes} />
          </div>
        </div>
      </div>
      {cutMarks > 0 && (
        <p className="editor-note row warning" role="status">
          <span className="grow">
            The trim cut off {count(cutMarks, "event or sync point", "events and sync points")}.
            Undo brings back what it took.
          </span>
          <button type="button" className="quiet" onClick={() => setCutMarks(0)}>
            Dismiss
          </button>
        </p>
      )}
    </Frame>
  );
}

function overview({ duration, loops }: Clip, rootMotion: ReactNode): Details {
  return {
    title: `${brief(duration)} s, ${loops ? "looping" : "played once"}`,
    content: (
      <>
        {rootMotion}
        <p className="faint">
          Drag along the ruler to see a pose. The ends of the Trim bar shorten the clip.
        </p>
        <p className="faint">
          Sync points mark the footfalls, so that a blend keeps its clips in step.
        </p>
        <p className="faint">Events tell the game of a moment, such as a hit.</p>
      </>
    ),
  };
}
