import { Gamepad2, Route } from "lucide-react";
import { type KeyboardEvent, useEffect, useState } from "react";
import type { Node, Path } from "../protocol.js";
import { useCell } from "../store/cell.js";
import { useStudio } from "../store/hooks.js";
import { nameOf } from "../store/paths.js";
import { Empty } from "../widgets/empty.js";
import { EventList, Outdated, Position, StateList } from "./notices.js";
import type { Pack } from "./pack.js";
import { Parameters } from "./parameters.js";
import { Picture } from "./picture.js";
import { playback } from "./playback.js";
import { Previewer } from "./previewer.js";
import { CanvasHolder, ViewButtons } from "./scenery.js";
import { Transport } from "./transport.js";
import { useCanvas } from "./use_canvas.js";
import { usePack } from "./use_pack.js";
import { usePlayback } from "./use_playback.js";

/** These are shown as themselves, whatever body was chosen for others. */
const BODIES = new Set(["character", "skeleton", "mesh", "texture"]);

interface ChooserProps {
  readonly label: string;
  readonly value: Path | undefined;
  readonly options: readonly Path[];
  /** Whether "" may be chosen too, for none. */
  readonly isOptional?: boolean;
  readonly onChoose: (path: Path) => void;
}

function Chooser({ label, value, options, isOptional, onChoose }: ChooserProps) {
  const all = [...new Set([...options, ...(value === undefined ? [] : [value])])].sort();
  if (options.length === 0) return null;
  return (
    <label className="row chooser">
      <span className="faint">{label}</span>
      <select
        aria-label={label}
        title={value}
        value={value ?? ""}
        onChange={({ target }) => onChoose(target.value)}
      >
        {isOptional && <option value="">Nothing</option>}
        {all.map((path) => (
          <option key={path}>{path}</option>
        ))}
      </select>
    </label>
  );
}

/** What lies over the picture, and changes in every frame. */
function Overlay({
  previewer,
  pack,
  showsRoot,
}: {
  previewer: Previewer;
  pack: Pack;
  showsRoot: boolean;
}) {
  const readout = useCell(previewer.readout);
  const states = usePlayback("states");
  const isOwn = pack.preview.controller === pack.node.path;
  return (
    <div className="readings">
      <StateList states={states} />
      {readout && <EventList events={readout.events} />}
      <div className="grow" />
      {pack.preview.mask !== undefined && (
        <p className="row faint">
          Weight 0 <span className="weight-legend" /> 1
        </p>
      )}
      {isOwn && readout?.playsOnce && (
        <p className="faint">
          {readout.isClip
            ? "Loop is off, so a game plays this once."
            : "A game plays this once. For it to go on, turn on Loop in its clips."}
        </p>
      )}
      {isOwn && readout?.isStill && <p className="faint">This clip is a single pose.</p>}
      {showsRoot && readout && !readout.isStill && <Position position={readout.position} />}
    </div>
  );
}

function Nothing({ node, trouble }: { node: Node; trouble: string | undefined }) {
  if (node.role !== "container") {
    return (
      <Empty title={`Nothing to show for ${nameOf(node.path)}`}>
        <p>
          {trouble ?? "It has no looks and no motion of its own. The inspector has its details."}
        </p>
      </Empty>
    );
  }
  return (
    <Empty title="Select an asset to see it here">
      <p>Characters, clips, controllers and scenes play just as they will in the game.</p>
    </Empty>
  );
}

/** Fills the middle of the Assets tab. It stays mounted as the selection changes. */
export function Preview({ node }: { node: Node }) {
  const { path } = node;
  const { view } = useStudio();
  const [body, setBody] = useState<Path>();
  const [played, setPlayed] = useState<{ on: Path; controller: Path | undefined }>();
  const [showsSkeleton, setShowsSkeleton] = useState(false);
  const [showsRoot, setShowsRoot] = useState(true);

  const isBody = node.role === "source" || BODIES.has(node.type);
  const loaded = usePack(node.role === "container" ? undefined : path, {
    body: isBody ? undefined : body,
    controller: played?.on === path ? played.controller : undefined,
  });
  const { pack } = loaded;
  const isTexture = pack?.node.type === "texture";
  const {
    holder,
    owner: previewer,
    isBehind,
    failure,
  } = useCanvas(Previewer, isTexture ? undefined : pack);

  useEffect(() => previewer?.expect(path), [previewer, path]);
  useEffect(
    () => previewer?.display(showsSkeleton, showsRoot),
    [previewer, showsSkeleton, showsRoot],
  );

  const trouble = loaded.trouble ?? failure;
  const hasActors = !isTexture && (pack?.preview.body ?? pack?.preview.scene) !== undefined;
  const isDrawn = hasActors && !(failure && !previewer?.isPlaying(path));
  const isBusy = loaded.isLoading || isBehind;

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === " ") playback.set({ playing: !playback.state.playing });
    else if (event.key === "ArrowLeft") previewer?.step(-1);
    else if (event.key === "ArrowRight") previewer?.step(1);
    else if (event.key === "f") previewer?.viewport.resetCamera();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  return (
    <section
      className="preview"
      aria-label={`Preview of ${path || "the project"}`}
      aria-busy={isBusy || loaded.isStale}
    >
      {pack && isDrawn && (
        <div className="toolbar">
          {!isBody && pack.preview.bodies.length > 1 && (
            <Chooser
              label="Shown on"
              value={pack.preview.body}
              options={pack.preview.bodies}
              onChoose={setBody}
            />
          )}
          <Chooser
            label="Playing"
            value={pack.preview.controller}
            options={pack.preview.controllers}
            isOptional={
              !(pack.preview.transformations ?? pack.preview.retargeter ?? pack.preview.clipSet)
            }
            onChoose={(controller) => setPlayed({ on: path, controller: controller || undefined })}
          />
          {pack.preview.scene !== undefined && (
            <button type="button" onClick={() => view.tab.set("Testbed")}>
              <Gamepad2 /> Play it in the testbed
            </button>
          )}
          <ViewButtons
            viewport={previewer?.viewport}
            showsSkeleton={showsSkeleton}
            onShowSkeleton={setShowsSkeleton}
          >
            <button
              type="button"
              className="quiet"
              aria-pressed={showsRoot}
              onClick={() => setShowsRoot(!showsRoot)}
            >
              <Route /> Root path
            </button>
          </ViewButtons>
        </div>
      )}
      {pack && trouble && (isDrawn || isTexture) && <Outdated cause={trouble} />}
      <div className="scenery">
        <CanvasHolder
          ref={holder}
          aria-label="3-D view"
          aria-description="Drag to orbit, and scroll to zoom. Space plays, the arrows step, and F resets the camera."
          hidden={!isDrawn}
          onKeyDown={onKeyDown}
        />
        {pack && previewer && isDrawn && (
          <Overlay previewer={previewer} pack={pack} showsRoot={showsRoot} />
        )}
        {pack && isDrawn && pack.preview.scene === undefined && (
          <Parameters preview={pack.preview} />
        )}
        {pack && isTexture && <Picture pack={pack} />}
        {!isDrawn && !isTexture && !isBusy && <Nothing node={node} trouble={trouble} />}
      </div>
      {previewer && isDrawn && <Transport previewer={previewer} />}
    </section>
  );
}
