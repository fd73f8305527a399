import { type ComponentProps, useState } from "react";
import { playback } from "../../preview/playback.js";
import { usePlayback } from "../../preview/use_playback.js";
import type { Node, Path } from "../../protocol.js";
import { useStudio, useTree } from "../../store/hooks.js";
import { afterEdit } from "../../store/json.js";
import { nameOf, toReference } from "../../store/paths.js";
import { AssetPicker } from "../../widgets/asset_picker.js";
import { useAssetDrop } from "../../widgets/drag.js";
import { Empty } from "../../widgets/inputs.js";
import { type Change, remove } from "../changes.js";
import { type Details, Frame } from "../frame.js";
import { ItemForm } from "../item_form.js";
import { flagsOf, problemsAt } from "../problems.js";
import { snap } from "../scale.js";
import { useDraft } from "../use_draft.js";
import { type Gesture, useGesture } from "../use_gesture.js";
import { useSize } from "../use_size.js";
import { Blend, type Place } from "./blend.js";
import { Grid, Plot } from "./plot.js";

export function BlendEditor({ node }: { node: Node }) {
  const { client, nodes } = useStudio();
  const tree = useTree();
  const draft = useDraft(node);
  const [selected, setSelected] = useState<number>();
  const [sizeRef, size] = useSize();
  const isLine = node.definedAs === "blend_array";
  const blend = new Blend(node.entry, isLine);
  // The scales come from the saved points, so that they hold still during a drag.
  const plot = new Plot(blend, size);
  const { points } = new Blend(draft.entry, isLine);

  /** On a line, a clip that travels belongs at its own speed. */
  async function naturalPlace(path: Path): Promise<Place> {
    const isSpeed = isLine && /^$|speed/i.test(blend.parameters[0] ?? "");
    const added = isSpeed ? await client.get("node", { path }).catch(() => undefined) : undefined;
    return { x: snap(added?.facts?.speed ?? 0, 0.01), y: 0 };
  }

  async function add(paths: readonly Path[], at?: Place) {
    const places = await Promise.all(paths.map((path) => at ?? naturalPlace(path)));
    let entry = nodes.get(node.path)?.entry ?? node.entry;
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

  const details: Details | undefined =
    selected !== undefined && selected < points.length
      ? {
          title: `Point ${selected + 1}`,
          content: <ItemForm node={{ ...node, entry: draft.entry }} at={["children", selected]} />,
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
        {points.length > 1 &&
          "Drag a clip to place it. Click or drag anywhere else to try the blend."}
      </span>
    </>
  );
  return (
    <Frame label="Blend" tools={tools} details={details ?? overview(blend)}>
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
            name={nameOf(point.controller) || "No clip"}
            place={point}
            data-selected={i === selected}
            data-below={isLine && points.filter(({ x }) => x < point.x).length % 2 === 1}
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

function overview({ parameters, isLine }: Blend): Details {
  const names = parameters.every(Boolean) ? parameters.join(" and ") : "the game's parameters";
  return {
    title: isLine ? "A blend along one parameter" : "A blend over two parameters",
    content: (
      <p className="faint">
        Each clip plays alone at its own place, and they mix in between, by {names}. To keep the
        feet in step, select each clip in the tree and give it sync points.
      </p>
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
    >
      <span>Preview {plot.textOf(place)}</span>
    </div>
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
      <span>
        {name} <small>{plot.textOf(place)}</small>
      </span>
    </div>
  );
}
