import type { Input } from "sinew";
import { Devices, placeOn, type Stick, track } from "../viewer/devices.js";

const ARROWS: Readonly<Record<string, string>> = {
  ArrowUp: "KeyW",
  ArrowLeft: "KeyA",
  ArrowDown: "KeyS",
  ArrowRight: "KeyD",
};

/** The game's devices: the whole window's keys, and a stick and buttons for fingers. */
export class Controls {
  readonly #devices: Devices;
  #touchStick: Stick = [0, 0];

  constructor(canvas: HTMLElement) {
    const devices = new Devices(canvas);
    const setKey = (code: string, isDown: boolean) =>
      devices.set(`key.${ARROWS[code] ?? code}`, isDown);
    window.addEventListener("keydown", (event) => {
      const isForPage = event.code === "Space" && event.target !== document.body;
      if (isForPage || event.ctrlKey || event.metaKey || event.altKey) return;
      setKey(event.code, true);
    });
    window.addEventListener("keyup", ({ code }) => setKey(code, false));
    window.addEventListener("blur", () => devices.release());
    this.#devices = devices;
  }

  /** Makes an element a gamepad's button, for fingers. */
  addButton(element: HTMLElement, control: string): void {
    track(
      element,
      () => this.#devices.set(control, true),
      () => this.#devices.set(control, false),
    );
  }

  /** Makes an element the left stick. Its CSS gets the stick's place as --x and --y. */
  addStick(element: HTMLElement): void {
    const tilt = (x: number, y: number) => {
      const length = Math.max(1, Math.hypot(x, y));
      this.#touchStick = [x, y];
      element.style.setProperty("--x", String(x / length));
      element.style.setProperty("--y", String(y / length));
    };
    const follow = (event: PointerEvent) => tilt(...placeOn(element, event));
    track(element, follow, () => tilt(0, 0));
  }

  read(): Input {
    return this.#devices.read(this.#touchStick);
  }
}
