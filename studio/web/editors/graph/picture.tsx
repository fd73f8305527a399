// Draws a state machine, and lights up the state that it is in.

import {
  Background,
  BaseEdge,
  ConnectionLineType,
  Controls,
  type Edge,
  EdgeLabelRenderer,
  type EdgeProps,
  type Node as FlowNode,
  Handle,
  MarkerType,
  type NodeProps,
  Position,
  ReactFlow,
  useReactFlow,
} from "@xyflow/react";
import { Play } from "lucide-react";
import { createContext, use, useEffect, useMemo, useSyncExternalStore } from "react";
import { type LiveState, playback } from "../../preview/playback.js";
import type { Node } from "../../protocol.js";
import { nameOf } from "../../store/paths.js";
import { flagsOf, problemsAt, problemsOfState } from "../problems.js";
import { useSize } from "../use_size.js";
import { type Arrow, type Box, type Layout, layOut } from "./layout.js";
import { ANY_STATE, type Machine, nameOfState, summaryOf } from "./machine.js";

export type Selection = { readonly state: string } | { readonly transition: number };

/** Tells what state a machine is in, and when that may have changed. */
export interface Watch {
  readonly subscribe: (listener: () => void) => () => void;
  readonly get: () => LiveState | undefined;
}

interface PictureProps {
  readonly node: Node;
  readonly machine: Machine;
  readonly watch: Watch;
  readonly selection?: Selection | undefined;
  /** Without these it can only be looked at. */
  readonly onSelect?: (selection: Selection | undefined) => void;
  readonly onConnect?: (from: string, to: string) => void;
}

/** Through a context, so that a selection makes the library lay nothing out again. */
const PictureContext = createContext<PictureProps | undefined>(undefined);

function usePicture(): PictureProps {
  const props = use(PictureContext);
  if (!props) throw new Error("There is no Picture above this component.");
  return props;
}

function useLiveState(which: "name" | "previous"): string | undefined {
  const { watch } = usePicture();
  return useSyncExternalStore(watch.subscribe, () => watch.get()?.[which]);
}

type StateNode = FlowNode<{ name: string }, "state">;
type ArrowEdge = Edge<{ arrow: Arrow }, "arrow">;

function State({ data: { name } }: NodeProps<StateNode>) {
  const { node, machine, selection, onSelect, onConnect } = usePicture();
  const isLive = useLiveState("name") === name;
  const isAny = name === ANY_STATE;
  const controller = machine.states.get(name);
  const isKnown = isAny || controller !== undefined;
  const isConnectable = isKnown && onConnect !== undefined;
  return (
    <>
      <button
        type="button"
        className="state nopan"
        aria-label={isAny ? "Any state" : `State ${name}`}
        aria-pressed={selection && "state" in selection && selection.state === name}
        aria-current={isLive}
        data-kind={isAny ? "any" : isKnown ? "state" : "missing"}
        title={controller?.slice(1)}
        onClick={() => onSelect?.({ state: name })}
        onDoubleClick={() => controller && playback.cue({ machine: node.path, enter: name })}
        {...flagsOf(problemsOfState(node, name))}
      >
        <strong className="row">
          {name === machine.start && <Play aria-label="Start" />}
          <span className="clipped">{nameOfState(name)}</span>
        </strong>
        {!isAny && (
          <small className="clipped">{isKnown ? nameOf(controller ?? "") : "No such state"}</small>
        )}
      </button>
      <Handle
        type="target"
        position={Position.Left}
        isConnectable={isConnectable && !isAny}
        isConnectableStart={false}
      />
      <Handle
        type="source"
        position={Position.Right}
        isConnectable={isConnectable}
        title="Drag to a state, to make a transition"
      />
    </>
  );
}

function ArrowView({ data, markerEnd = "" }: EdgeProps<ArrowEdge>) {
  const { node, machine, selection, onSelect } = usePicture();
  const [live, previous] = [useLiveState("name"), useLiveState("previous")];
  const transition = data && machine.transitions[data.arrow.transition];
  if (!transition) return null;
  const { transition: index, from, to, path, label } = data.arrow;
  const isSelected = selection && "transition" in selection && selection.transition === index;
  const ledHere =
    to === live && previous !== undefined && (from === previous || from === ANY_STATE);
  const summary = summaryOf(transition);
  return (
    <>
      <BaseEdge path={path} markerEnd={markerEnd} data-selected={isSelected} data-live={ledHere} />
      <EdgeLabelRenderer>
        <button
          type="button"
          className="transition nopan"
          style={{ left: label.x, top: label.y, width: label.width, height: label.height }}
          aria-label={`Transition ${index + 1}, ${nameOfState(from)} to ${to}, ${summary}`}
          aria-pressed={isSelected}
          title={summary}
          onClick={() => onSelect?.({ transition: index })}
          {...flagsOf(problemsAt(node, ["transitions", index]))}
        >
          <span className="faint">{index + 1}</span>
          <span className="clipped">{summary}</span>
        </button>
      </EdgeLabelRenderer>
    </>
  );
}

const NODE_TYPES = { state: State };
const EDGE_TYPES = { arrow: ArrowView };
const ARROWHEAD = { type: MarkerType.ArrowClosed, width: 14, height: 14, color: "#97a1b3" };
const [LEAST_ZOOM, MOST_FITTED_ZOOM, FIT_MARGIN] = [0.1, 1.1, 24];

/** A name could be anything, and the library puts ids into selectors. */
const idOf = (name: string) => [...name].map((letter) => letter.codePointAt(0)).join("_") || "none";

function elementsOf({ states, arrows }: Layout) {
  const nodes = [...states].map(
    ([name, { x, y, width, height }]): StateNode => ({
      id: idOf(name),
      type: "state",
      position: { x, y },
      width,
      height,
      measured: { width, height },
      data: { name },
    }),
  );
  const edges = arrows.map(
    (arrow): ArrowEdge => ({
      id: `${arrow.transition}-${idOf(arrow.from)}`,
      type: "arrow",
      source: idOf(arrow.from),
      target: idOf(arrow.to),
      markerEnd: ARROWHEAD,
      ariaRole: "presentation",
      data: { arrow },
    }),
  );
  return { nodes, edges };
}

/** Shows all of it whenever its size or the room for it changes. */
function Fit({ bounds, room }: { bounds: Box; room: { width: number; height: number } }) {
  const { setViewport, viewportInitialized } = useReactFlow();
  const [{ width, height }, { width: across, height: down }] = [bounds, room];
  useEffect(() => {
    if (!viewportInitialized) return;
    const fitting = Math.min((across - 2 * FIT_MARGIN) / width, (down - FIT_MARGIN) / height);
    const zoom = Math.max(LEAST_ZOOM, Math.min(MOST_FITTED_ZOOM, fitting));
    void setViewport({ zoom, x: (across - width * zoom) / 2, y: (down - height * zoom) / 2 });
  }, [setViewport, viewportInitialized, width, height, across, down]);
  return null;
}

export function Picture(props: PictureProps) {
  const { machine, onSelect, onConnect } = props;
  const [sizeRef, room] = useSize();
  const layout = useMemo(() => layOut(machine), [machine]);
  const { nodes, edges } = useMemo(() => elementsOf(layout), [layout]);
  const stateOf = (id: string) => nodes.find((node) => node.id === id)?.data.name ?? ANY_STATE;
  return (
    <div className="graph" ref={sizeRef}>
      <PictureContext value={props}>
        <ReactFlow
          nodes={nodes}
          edges={edges}
          nodeTypes={NODE_TYPES}
          edgeTypes={EDGE_TYPES}
          forceColorMode="dark"
          minZoom={LEAST_ZOOM}
          connectionLineType={ConnectionLineType.Straight}
          connectOnClick={false}
          zoomOnDoubleClick={false}
          nodesDraggable={false}
          // States and transitions are buttons, and the editor has the keys.
          elementsSelectable={false}
          nodesFocusable={false}
          edgesFocusable={false}
          disableKeyboardA11y
          deleteKeyCode={null}
          selectionKeyCode={null}
          panActivationKeyCode={null}
          onConnect={({ source, target }) => onConnect?.(stateOf(source), stateOf(target))}
          onEdgeClick={(_, { data }) => data && onSelect?.({ transition: data.arrow.transition })}
          onPaneClick={() => onSelect?.(undefined)}
        >
          <Background />
          <Controls showInteractive={false} orientation="horizontal" />
          <Fit bounds={layout.bounds} room={room} />
        </ReactFlow>
      </PictureContext>
    </div>
  );
}
