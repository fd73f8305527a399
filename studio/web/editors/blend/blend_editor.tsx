import { type ComponentProps, useState } from "react";
import { playback } from "../../preview/playback.js";
import { usePlayback } from "../../preview/use_playback.js";
import type { Node, Path } from "../../protocol.js";
import { useStudio, useTree } from "../../store/hooks.js";
import { afterEdit } from "../../store/json.js";
import { toReference } from "../../store/paths.js";
import { AssetPicker } from "../../widgets/asset_picker.js";
import { useAssetDrop } from "../../widgets/drag.js";
import { Empty } from "../../widgets/empty.js";
import { NumberInput } from "../../widgets/inputs.js";
import { type Change, remove } from "../changes.js";
import { Labelled } from "../controls.js";
import { type Details, Frame } from "../frame.js";
import { ItemForm } from "../item_form.js";
import { LoopOffer } from "../loop_offer.js";
import { flagsOf, problemsAt } from "../problems.js";
import { useDraft } from "../use_draft.js";
import { type Gesture, useGesture } from "../use_gesture.js";
import { useSize } from "../use_size.js";
import { Blend, type Place } from "./blend.js";
import { sidesOf } from "./labels.js";
import { Grid, Plot } from "./plot.js";
import { speedOf } from "./speeds.js";
import { SyncNote } from "./sync_note.js";

export function BlendEditor({ node }: { node: Node }) {
  const studio = useStudio();
  const tree = useTree();
  const draft = useDraft(node);
  const [selected, setSelected] = useState<number>();
  const [sizeRef, size] = useSize();
  const isLine = node.definedAs === "blend_array";
  const blend = new Blend(node.entry, isLine);
  // The scales come from the saved points, so that they hold still during a drag.
  const plot = new Plot(blend, size);
  const { points } = new Blend(draft.entry, isLine);
  const sides = sidesOf(
    points.map((point) => ({ ...plot.pixelsOf(point), name: point.name })),
    size,
  );

  /** On a line, a clip that travels belongs at its own speed. */
  async function naturalPlace(path: Path): Promise<Place> {
    const isSpeed = isLine && /^$|speed/i.test(blend.parameters[0] ?? "");
    return { x: isSpeed ? await speedOf(studio, path) : 0, y: 0 };
  }

  async function add(paths: readonly Path[], at?: Place) {
    const places = await Promise.all(paths.map((path) => at ?? naturalPlace(path)));
    let entry = studio.nodes.get(node.path)?.entry ?? node.entry;
    const changes: Change[] = [];
    for (const [i, path] of paths.entries()) {
      const grown = new Blend(entry, isLine);
      const more = grown.add(toReference(path), grown.freePlace(places[i] ?? { x: 0, y: 0 }));
      entry = more.reduce((old, change) => afterEdit(old, { ...change, path }), entry);
      changes.push(...more);
    }
    draft.send("Add to blend", changes);
  }

  const drop = useAssetDrop(
    (paths) => paths.every((path) => path !== node.path && tree.fits(path, "controller")),
    (paths, event) => add(paths, points.length > 0 ? plot.placeUnder(event) : undefined),
  );
  const cursor = useGesture(plot.keyStep, (press) => {
    const start = press ? plot.placeUnder(press) : cursorOf(blend, playback.state.parameters);
    if (press) moveCursor(blend, start);
    return { move: (by) => moveCursor(blend, plot.moved(start, by)) };
  });

  const chosen = selected === undefined ? undefined : points[selected];
  const details: Details | undefined =
    selected !== undefined && chosen
      ? {
          title: chosen.name,
          content: (
            <>
              {(["x", "y"] as const).slice(0, blend.parameters.length).map((axis, i) => (
                <Labelled key={axis} name={`At ${blend.parameters[i]}`}>
                  <NumberInput
                    className="grow"
                    label={`At ${blend.parameters[i]}`}
                    value={chosen[axis]}
                    onCommit={(value = chosen[axis]) =>
                      draft.send(
                        "Move blend point",
                        blend.move(selected, { ...chosen, [axis]: value }),
                      )
                    }
                  />
                </Labelled>
              ))}
              <ItemForm node={node} at={["children", selected]} except={["at"]} />
              <LoopOffer path={chosen.controller} />
            </>
          ),
          onClose: () => setSelected(undefined),
          onDelete() {
            draft.send("Remove from blend", [remove(["children", selected])]);
            setSelected(undefined);
          },
        }
      : undefined;
  const tools = (
    <>
      <AssetPicker
        label="Add clip"
        assetType="controller"
        except={node.path}
        onPick={(path) => add([path])}
        onPickMany={add}
      >
        Add clip
      </AssetPicker>
      <span className="faint clipped">
        {points.length === 1 && "Add another clip to blend it with."}
        {points.length > 1 && "Drag a clip to place it, or the background to try the blend."}
      </span>
    </>
  );
  return (
    <Frame label="Blend" tools={tools} details={details ?? overview(plot, setSelected)}>
      <div
        className="blend-plot"
        tabIndex={-1}
        data-line={isLine}
        ref={sizeRef}
        {...drop}
        {...cursor}
      >
        {points.length === 0 ? (
          <Empty title="Nothing to blend yet">
            <p>
              Drag clips here from the tree, or press Add clip.{" "}
              {isLine
                ? "A walk and a run make a good start."
                : "Put each where it should play alone."}
            </p>
          </Empty>
        ) : (
          <>
            <Grid plot={plot} />
            <Cursor plot={plot} />
          </>
        )}
        {points.map((point, i) => (
          <Point
            key={i}
            plot={plot}
            name={point.name}
            place={point}
            data-selected={i === selected}
            data-side={sides[i]}
            onFocus={() => setSelected(i)}
            onDoubleClick={() => moveCursor(blend, point)}
            begin={() =>
              draft.drag("Move blend point", (by) => blend.move(i, plot.moved(point, by)))
            }
            {...flagsOf(problemsAt(node, ["children", i]))}
          />
        ))}
      </div>
    </Frame>
  );
}

function overview(plot: Plot, onSelect: (index: number) => void): Details {
  return {
    title: "Clips",
    content: (
      <>
        <ol>
          {plot.blend.points.map((point, i) => (
            <li key={i}>
              <div className="editor-row row">
                <button type="button" className="quiet" onClick={() => onSelect(i)}>
                  <b className="grow clipped">{point.name}</b> {plot.textOf(point)}
                </button>
              </div>
              <SyncNote path={point.controller} />
              <LoopOffer path={point.controller} />
            </li>
          ))}
        </ol>
        <p className="faint">
          Each plays alone at its own place, and they mix in between. Sync points keep their feet in
          step.
        </p>
      </>
    ),
  };
}

function cursorOf(blend: Blend, parameters: typeof playback.state.parameters): Place {
  const [x = 0, y = 0] = blend.parameters.map((name) => {
    const value = parameters[name];
    return typeof value === "number" ? value : (value?.[0] ?? 0);
  });
  return { x, y };
}

function moveCursor(blend: Blend, { x, y }: Place): void {
  for (const [i, name] of blend.parameters.entries()) playback.setParameter(name, i === 0 ? x : y);
}

/** Where the preview's parameters stand. The plot moves it. */
function Cursor({ plot }: { plot: Plot }) {
  const place = cursorOf(plot.blend, usePlayback("parameters"));
  return (
    <div
      className="blend-cursor"
      role="slider"
      tabIndex={0}
      aria-label="Cursor"
      aria-valuenow={place.x}
      aria-valuetext={plot.textOf(place)}
      style={plot.styleOf(place)}
    />
  );
}

interface PointProps extends ComponentProps<"div"> {
  readonly plot: Plot;
  readonly name: string;
  readonly place: Place;
  readonly begin: () => Gesture;
}

function Point({ plot, name, place, begin, ...rest }: PointProps) {
  return (
    <div
      className="blend-point"
      role="slider"
      tabIndex={0}
      aria-label={name}
      aria-valuenow={place.x}
      aria-valuetext={plot.textOf(place)}
      style={plot.styleOf(place)}
      {...rest}
      {...useGesture(plot.keyStep, begin)}
    >
      <span className="clipped">{name}</span>
    </div>
  );
}
