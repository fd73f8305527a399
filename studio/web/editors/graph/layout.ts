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

const STATE_HEIGHT = 44;
const LABEL_HEIGHT = 20;

/** Longer text is cut short. */
const widthOf = (text: string, least: number) => clamp(36 + 6.2 * text.length, least, 190);

function boxAround({ x = 0, y = 0, width = 0, height = 0 }: NodeLabel | EdgeLabel): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** Straight at both ends, with its corners rounded. */
function curveAlong(points: readonly Point[]): string {
  return points
    .map(({ x, y }, i) => {
      const next = points[i + 1];
      if (i === 0 || !next) return `${i === 0 ? "M" : "L"}${x},${y}`;
      const isLastCorner = i === points.length - 2;
      const end = isLastCorner ? next : { x: (x + next.x) / 2, y: (y + next.y) / 2 };
      return `Q${x},${y} ${end.x},${end.y}`;
    })
    .join(" ");
}

/** From a state's lower edge, through the label that lies under it, and back. */
function loopBetween(state: Box, label: Box): string {
  const [x, bottom] = [state.x + state.width / 2, state.y + state.height];
  const reach = bottom + ((label.y + label.height / 2 - bottom) * 4) / 3;
  return `M${x - 12},${bottom} C${x - 36},${reach} ${x + 36},${reach} ${x + 12},${bottom}`;
}

export function layOut(machine: Machine): Layout {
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
  const loopHeight = LABEL_HEIGHT + 8;

  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({ rankdir: "LR", nodesep: 24, edgesep: 14, ranksep: 56 });
  for (const name of names) {
    // Room for its loops lies under it, and as much above to keep it centred.
    const height = STATE_HEIGHT + 2 * loopsOf(name).length * loopHeight;
    graph.setNode(idOf(name), { width: widthOf(name, name === ANY_STATE ? 96 : 136), height });
  }
  for (const [i, { from, to, width }] of links.entries()) {
    if (from === to) continue;
    graph.setEdge(idOf(from), idOf(to), { width, height: LABEL_HEIGHT, labelpos: "c" }, `t${i}`);
  }
  layout(graph);

  const boxOf = (name: string) => boxAround({ ...graph.node(idOf(name)), height: STATE_HEIGHT });
  const arrows = links.map((link, i): Arrow => {
    const { from, to, width } = link;
    const [source, target] = [boxOf(from), boxOf(to)];
    if (from === to) {
      const y = source.y + source.height + (loopsOf(from).indexOf(link) + 0.75) * loopHeight;
      const label = boxAround({ x: source.x + source.width / 2, y, width, height: LABEL_HEIGHT });
      return { ...link, label, path: loopBetween(source, label) };
    }
    const edge = graph.edge(idOf(from), idOf(to), `t${i}`);
    const corners = edge.points?.slice(1, -1) ?? [];
    const points = [portOf(source, corners[0]), ...corners, portOf(target, corners.at(-1))];
    return { ...link, label: boxAround(edge), path: curveAlong(points) };
  });
  const { width = 0, height = 0 } = graph.graph();
  return {
    states: new Map(names.map((name) => [name, boxOf(name)])),
    arrows,
    bounds: { x: 0, y: 0, width, height },
  };
}

/** Where an arrow meets a state: on the side towards its next corner, and apart from others. */
function portOf(state: Box, corner: Point = state): Point {
  const middle = state.y + state.height / 2;
  const reach = state.height / 2 - 5;
  return {
    x: corner.x < state.x ? state.x : state.x + state.width,
    y: middle + reach * Math.tanh((corner.y - middle) / 24),
  };
}
