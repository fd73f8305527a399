import { Play, Plus, RotateCcw } from "lucide-react";
import { useEffect, useMemo, useRef, useState } from "react";
import { LiveGraph } from "../editors/graph/live_graph.js";
import { EventList, Outdated, Position, StateList } from "../preview/notices.js";
import { CanvasHolder, ViewButtons } from "../preview/scenery.js";
import { useCanvas } from "../preview/use_canvas.js";
import { usePack } from "../preview/use_pack.js";
import type { Node, Path } from "../protocol.js";
import { Cell, useCell } from "../store/cell.js";
import { useNode, useStudio, useTree } from "../store/hooks.js";
import { asList, asObject } from "../store/json.js";
import { AssetPicker } from "../widgets/asset_picker.js";
import { Empty } from "../widgets/empty.js";
import { ActorPanel } from "./actor_panel.js";
import { NewScene } from "./new_scene.js";
import { Playtest } from "./playtest.js";

/** It outlasts the tab, so that a visit to the assets comes back to the same scene. */
const lastScene = new Cell<Path | undefined>(undefined);

/** The selected scene, or one that uses what is selected, or the last that was played, or any. */
function useScene(node: Node): Path | undefined {
  const tree = useTree();
  const last = useCell(lastScene);
  const scenes = useMemo(() => tree.assets("scene"), [tree]);
  const users = last !== undefined && node.usedBy.includes(last) ? [] : node.usedBy;
  const scene =
    [node.path, ...users, last].find((path) => path !== undefined && tree.fits(path, "scene")) ??
    scenes[0];
  useEffect(() => lastScene.set(scene), [scene]);
  return scene;
}

function Overlay({ playtest }: { playtest: Playtest }) {
  const live = useCell(playtest.live);
  const isPlaying = useCell(playtest.isPlaying);
  return (
    <>
      <div className="readings">
        <StateList states={live?.states ?? {}} />
        <EventList events={live?.events ?? []} />
        <div className="grow" />
        {live && <Position position={live.position} />}
      </div>
      <p className="focus-note" role="status" aria-label="Keyboard" data-playing={isPlaying}>
        {isPlaying
          ? "Playing: the keys go to the game. Esc pauses."
          : "Paused. Click here to play."}
      </p>
    </>
  );
}

function Game({ path, onNewScene }: { path: Path; onNewScene: () => void }) {
  const { view } = useStudio();
  const scene = useNode(path);
  const loaded = usePack(path);
  const { holder, owner: playtest, isBehind, failure } = useCanvas(Playtest, loaded.pack);
  const playButton = useRef<HTMLButtonElement>(null);
  const [wanted, setWanted] = useState(0);
  const [showsSkeleton, setShowsSkeleton] = useState(false);

  const names = asList(scene?.entry.actors).map((each, i) => String(asObject(each).name ?? i));
  const actor = wanted < names.length ? wanted : 0;
  useEffect(() => playtest?.watch(actor), [playtest, actor]);
  useEffect(() => {
    if (playtest) playtest.viewport.showsSkeletons = showsSkeleton;
  }, [playtest, showsSkeleton]);

  const trouble = loaded.trouble ?? failure;
  const isDrawn = playtest?.cast.get() !== undefined;
  const isBusy = loaded.isLoading || isBehind;
  const restart = () => {
    playtest?.restart();
    playtest?.play();
  };

  return (
    <section
      className="testbed"
      aria-label={`Testbed of ${path}`}
      aria-busy={isBusy || loaded.isStale}
    >
      <div className="preview">
        <div className="toolbar">
          <button
            type="button"
            className="primary"
            ref={playButton}
            disabled={!isDrawn}
            onClick={() => playtest?.play()}
          >
            <Play /> Play
          </button>
          <button type="button" disabled={!isDrawn} onClick={restart}>
            <RotateCcw /> Restart
          </button>
          <ViewButtons
            viewport={playtest?.viewport}
            showsSkeleton={showsSkeleton}
            onShowSkeleton={setShowsSkeleton}
          />
        </div>
        {isDrawn && trouble && <Outdated cause={trouble} />}
        <div className="scenery">
          <CanvasHolder
            ref={holder}
            aria-label="Game"
            hidden={!isDrawn}
            onKeyDown={({ key }) => key === "Escape" && playButton.current?.focus()}
          />
          {playtest && isDrawn && <Overlay playtest={playtest} />}
          {!isDrawn && !isBusy && (
            <Empty title="This scene cannot be played yet">
              <p>{trouble ?? "It has no actor."}</p>
              <button type="button" onClick={() => view.showField(path, ["actors"])}>
                Open it in the inspector
              </button>
            </Empty>
          )}
        </div>
        {playtest && <LiveGraph live={playtest.live} />}
      </div>
      <aside className="bindings" aria-label="Bindings">
        <div className="toolbar">
          <AssetPicker
            label="Scene"
            assetType="scene"
            value={path}
            onPick={(scene) => view.reveal(scene)}
          />
          <button type="button" onClick={onNewScene}>
            <Plus /> New scene
          </button>
        </div>
        <div className="stack">
          {names.length > 1 && (
            <label className="row">
              <span className="faint">Actor</span>
              <select
                className="grow"
                aria-label="Actor"
                value={actor}
                onChange={({ target }) => setWanted(Number(target.value))}
              >
                {[...names.entries()].map(([index, name]) => (
                  <option key={index} value={index}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
          )}
          {scene && playtest && names.length > 0 && (
            <ActorPanel key={actor} scene={scene} actor={actor} playtest={playtest} />
          )}
        </div>
      </aside>
    </section>
  );
}

/** Fills the Testbed tab, beside the tree. `node` is what is selected there, and may be anything. */
export function Testbed({ node }: { node: Node }) {
  const scene = useScene(node);
  const [isMaking, setMaking] = useState(false);
  if (scene === undefined || isMaking) {
    return <NewScene node={node} canCancel={scene !== undefined} onDone={() => setMaking(false)} />;
  }
  return <Game key={scene} path={scene} onNewScene={() => setMaking(true)} />;
}
