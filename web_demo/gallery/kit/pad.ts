import type { Control } from "../panel.js";
import { svg } from "./svg.js";

type Place = readonly [x: number, y: number];

const WIDTH = 80;
const HEIGHT = 100;

/** A map of a blend space, from -1 to 1 across and from 0 to 1 up. Dragging moves two sliders. */
export class Pad {
  readonly element: SVGSVGElement;
  readonly #across: Control<number>;
  readonly #up: Control<number>;
  readonly #dot = svg("circle", { class: "dot", r: 8 });

  constructor(
    clips: Readonly<Record<string, Place>>,
    across: Control<number>,
    up: Control<number>,
  ) {
    this.#across = across;
    this.#up = up;
    const marks = Object.entries(clips).flatMap(([name, [x, y]]) => [
      svg("circle", { class: "mark", cx: WIDTH * x, cy: -HEIGHT * y, r: 4 }),
      svg("text", { x: WIDTH * x, y: y > 0 ? -HEIGHT * y - 18 : 19 }, name),
    ]);
    const area = svg("path", {
      class: "area",
      d: `M${-WIDTH} 0H${WIDTH}L0 ${-HEIGHT}ZM0 0V${-HEIGHT}`,
    });
    this.element = svg(
      "svg",
      { class: "inset pad", viewBox: "-124 -138 248 176", "aria-hidden": "true" },
      area,
      ...marks,
      this.#dot,
    );
    this.element.addEventListener("pointerdown", (event) => {
      this.element.setPointerCapture(event.pointerId);
      this.#drag(event);
    });
    this.element.addEventListener("pointermove", (event) => {
      if (this.element.hasPointerCapture(event.pointerId)) this.#drag(event);
    });
  }

  update(): void {
    this.#dot.setAttribute("cx", `${WIDTH * this.#across.value}`);
    this.#dot.setAttribute("cy", `${-HEIGHT * this.#up.value}`);
  }

  #drag({ clientX, clientY }: PointerEvent): void {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      this.element.getScreenCTM()?.inverse(),
    );
    this.#across.value = x / WIDTH;
    this.#up.value = -y / HEIGHT;
  }
}
