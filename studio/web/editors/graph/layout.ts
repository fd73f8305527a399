// Places states and transitions. Nothing is stored, so the same machine always looks the same.

import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel } from "@dagrejs/dagre";
import { clamp } from "../scale.js";
import { ANY_STATE, type Machine, summaryOf } from "./machine.js";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** A transition has one for each state that it leaves. */
export interface Arrow {
  readonly transition: number;
  readonly from: string;
  readonly to: string;
  /** As SVG has it. */
  readonly path: string;
  readonly label: Box;
}

export interface Layout {
  /** Also of "any state", and of states that a transition names and the machine lacks. */
  readonly states: ReadonlyMap<string, Box>;
  readonly arrows: readonly Arrow[];
  readonly bounds: Box;
}

const STATE_HEIGHT = 36;
const LABEL_HEIGHT = 18;
/** From one label of a state's loops to the next. */
const LOOP_PITCH = LABEL_HEIGHT + 6;
const LOOP_GAP = 14;

/** Longer text is cut short. */
const widthOf = (text: string, least: number) => clamp(30 + 6.2 * text.length, least, 170);

function boxAround({ x = 0, y = 0, width = 0, height = 0 }: NodeLabel | EdgeLabel): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** Rounds the corners between its ends. There is always one, where the label is. */
function curveAlong(points: readonly Point[]): string {
  return points
    .map(({ x, y }, i) => {
      const next = points[i + 1];
      if (i === 0) return `M${x},${y}`;
      if (!next) return "";
      const isLastCorner = i === points.length - 2;
      const end = isLastCorner ? next : { x: (x + next.x) / 2, y: (y + next.y) / 2 };
      return `Q${x},${y} ${end.x},${end.y}`;
    })
    .join(" ");
}

const centreOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

/** Where an arrow meets a state: on the side towards its next corner, and apart from others. */
function portOf(state: Box, corner: Point, runsDown: boolean): Point {
  const centre = centreOf(state);
  const near = (middle: number, size: number, wanted: number) =>
    middle + (size / 2 - 6) * Math.tanh((wanted - middle) / (size / 2));
  const side = (middle: number, size: number, wanted: number) =>
    middle + (Math.sign(wanted - middle) * size) / 2;
  const [alongX, alongY] = runsDown ? [near, side] : [side, near];
  return {
    x: alongX(centre.x, state.width, corner.x),
    y: alongY(centre.y, state.height, corner.y),
  };
}

/** Out to a label and back, on a side that the other arrows leave free. */
function loopOf(state: Box, width: number, place: number, count: number, runsDown: boolean) {
  const { x, y } = centreOf(state);
  const size = { width, height: LABEL_HEIGHT };
  if (runsDown) {
    const middle = y + (place - (count - 1) / 2) * LOOP_PITCH;
    const label = boxAround({ ...size, x: state.x - LOOP_GAP - width / 2, y: middle });
    const reach = state.x - 3 * LOOP_GAP;
    const path = `M${state.x},${y - 10} C${reach},${middle - 24} ${reach},${middle + 24} ${state.x},${y + 10}`;
    return { label, path };
  }
  const bottom = state.y + state.height;
  const label = boxAround({ ...size, x, y: bottom + (place + 1) * LOOP_PITCH });
  const reach = bottom + (place + 1.4) * LOOP_PITCH;
  return {
    label,
    path: `M${x - 12},${bottom} C${x - 36},${reach} ${x + 36},${reach} ${x + 12},${bottom}`,
  };
}

export function layOut(machine: Machine, runsDown: boolean): Layout {
  const links = machine.transitions.flatMap((transition, index) =>
    [...new Set(transition.from)].map((from) => ({
      transition: index,
      from,
      to: transition.to,
      width: widthOf(summaryOf(transition), 0),
    })),
  );
  const ends = links.flatMap(({ from, to }) => [from, to]);
  const names = [
    ...new Set([ANY_STATE, machine.start ?? ANY_STATE, ...machine.states.keys(), ...ends]),
  ];
  // A state's name could be anything, so the library gets its place in the list.
  const idOf = (name: string) => `s${names.indexOf(name)}`;
  const loopsOf = (name: string) => links.filter(({ from, to }) => from === name && to === name);
  const sizeOf = (name: string) =>
    name === ANY_STATE
      ? { width: 92, height: 26 }
      : { width: widthOf(name, 120), height: STATE_HEIGHT };

  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({
    rankdir: runsDown ? "TB" : "LR",
    nodesep: 20,
    edgesep: 10,
    ranksep: runsDown ? 32 : 44,
  });
  for (const name of names) {
    // Its loops get room on both sides, which keeps it centred.
    const { width, height } = sizeOf(name);
    const loops = loopsOf(name).map(({ width }) => width + LOOP_GAP);
    const stack = loops.length * LOOP_PITCH;
    const room = runsDown
      ? { width: width + 2 * Math.max(0, ...loops), height: Math.max(height, stack) }
      : { width: Math.max(width, ...loops), height: height + 2 * stack + (stack && LABEL_HEIGHT) };
    graph.setNode(idOf(name), room);
  }
  for (const [i, { from, to, width }] of links.entries()) {
    if (from === to) continue;
    graph.setEdge(idOf(from), idOf(to), { width, height: LABEL_HEIGHT, labelpos: "c" }, `t${i}`);
  }
  layout(graph);

  const boxOf = (name: string) => boxAround({ ...graph.node(idOf(name)), ...sizeOf(name) });
  const arrows = links.map((link, i): Arrow => {
    const { from, to, width } = link;
    const [source, target] = [boxOf(from), boxOf(to)];
    if (from === to) {
      const loops = loopsOf(from);
      return { ...link, ...loopOf(source, width, loops.indexOf(link), loops.length, runsDown) };
    }
    const edge = graph.edge(idOf(from), idOf(to), `t${i}`);
    const corners = edge.points?.slice(1, -1) ?? [];
    const start = portOf(source, corners[0] ?? target, runsDown);
    const end = portOf(target, corners.at(-1) ?? source, runsDown);
    return { ...link, label: boxAround(edge), path: curveAlong([start, ...corners, end]) };
  });
  const states = new Map(names.map((name) => [name, boxOf(name)]));
  return {
    states,
    arrows,
    bounds: boundsOf([...states.values(), ...arrows.map(({ label }) => label)]),
  };
}

function boundsOf(boxes: readonly Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  return { x, y, width, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
}
