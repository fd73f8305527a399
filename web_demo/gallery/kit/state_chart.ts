import { hash, type MachineState } from "sinew";
import { Vector2 } from "three";
import { svg } from "./svg.js";

const RADIUS = 27;

function createArrow(from: Vector2, to: Vector2): SVGPathElement {
  const along = to.clone().sub(from).normalize();
  // To one side, which leaves room for the way back.
  const at = (end: Vector2, ahead: number, aside: number) =>
    `${end.x + along.x * ahead - along.y * aside} ${end.y + along.y * ahead + along.x * aside}`;
  const tip = -RADIUS - 4;
  const head = `M${at(to, tip - 6, 2)}L${at(to, tip, 6)}L${at(to, tip - 6, 10)}`;
  return svg("path", { class: "arrow", d: `M${at(from, RADIUS + 3, 6)}L${at(to, tip, 6)}${head}` });
}

/** A picture of a state machine, with the present state lit, and the way that it came by. */
export class StateChart<State extends string> {
  readonly element = svg("svg", {
    class: "inset chart",
    viewBox: "0 0 220 310",
    "aria-hidden": "true",
  });
  readonly #lights = new Map<State, SVGElement>();
  readonly #arrows = new Map<string, SVGElement>();
  #present: State | undefined;
  #last: State | undefined;

  constructor(
    places: Readonly<Record<State, readonly [x: number, y: number]>>,
    transitions: readonly (readonly [State, State])[],
  ) {
    for (const [from, to] of transitions) {
      const arrow = createArrow(new Vector2(...places[from]), new Vector2(...places[to]));
      this.#arrows.set(`${from} ${to}`, this.element.appendChild(arrow));
    }
    for (const state of Object.keys(places) as State[]) {
      const [x, y] = places[state];
      const disc = (kind: string) => svg("circle", { class: kind, cx: x, cy: y, r: RADIUS });
      const light = disc("light");
      this.element.append(disc("area"), light, svg("text", { x, y }, state));
      this.#lights.set(state, light);
    }
  }

  /** Returns the present state. */
  update({ name, weight }: MachineState): State | undefined {
    const present = [...this.#lights.keys()].find((state) => hash(state) === name);
    if (present !== this.#present) [this.#last, this.#present] = [this.#present, present];
    for (const [state, light] of this.#lights) {
      light.style.opacity = `${state === present ? weight : state === this.#last ? 1 - weight : 0}`;
    }
    for (const [way, arrow] of this.#arrows)
      arrow.classList.toggle("taken", way === `${this.#last} ${present}`);
    return present;
  }
}
