import type { Input } from "sinew";

const DEAD_ZONE = 0.18;
const MOUSE_BUTTONS = { "mouse.left": 1, "mouse.right": 2, "mouse.middle": 4 };
/** In the order of the W3C's standard gamepad. */
const GAMEPAD_BUTTONS = `a b x y left_bumper right_bumper left_trigger right_trigger back start
  left_stick right_stick dpad_up dpad_down dpad_left dpad_right home`.split(/\s+/);

export type Stick = readonly [x: number, y: number];

/** Ignores a stick that is near its centre, and spreads the rest of its travel from 0 to 1. */
function withDeadZone([x, y]: Stick): Stick {
  const length = Math.hypot(x, y);
  if (length <= DEAD_ZONE) return [0, 0];
  const scale = (Math.min(length, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / length;
  return [x * scale, y * scale];
}

function farthest(sticks: readonly Stick[]): Stick {
  const byLength = (one: Stick, other: Stick) => Math.hypot(...other) - Math.hypot(...one);
  return sticks.map(withDeadZone).sort(byLength)[0] ?? [0, 0];
}

/** All gamepads as one. `leftStick` is one more, such as a stick on the screen. */
export function readGamepads(leftStick: Stick = [0, 0]): Record<string, number> {
  // Some browsers have no gamepads for a page that is not served securely.
  const pads = [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad !== null);
  const input: Record<string, number> = {};
  for (const { buttons } of pads) {
    for (const [index, name] of GAMEPAD_BUTTONS.entries()) {
      const button = buttons[index];
      const value = name.endsWith("trigger") ? button?.value : Number(button?.pressed);
      if (value) input[`gamepad.${name}`] = value;
    }
  }
  const sticks = (x: number) => pads.map(({ axes }): Stick => [axes[x] ?? 0, axes[x + 1] ?? 0]);
  [input["gamepad.left_x"], input["gamepad.left_y"]] = farthest([leftStick, ...sticks(0)]);
  [input["gamepad.right_x"], input["gamepad.right_y"]] = farthest(sticks(2));
  return input;
}

/** Calls `follow` while a finger that came down on an element moves, and `lift` when it goes. */
export function track(
  element: HTMLElement,
  follow: (event: PointerEvent) => void,
  lift: () => void,
): void {
  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    follow(event);
  });
  element.addEventListener("pointermove", (event) => {
    if (element.hasPointerCapture(event.pointerId)) follow(event);
  });
  element.addEventListener("lostpointercapture", lift);
  element.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** Where a pointer is on an element: from -1 to 1, rightward and downward, as a stick is. */
export function placeOn(element: HTMLElement, { clientX, clientY }: PointerEvent): Stick {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [(2 * (clientX - left)) / width - 1, (2 * (clientY - top)) / height - 1];
}

/**
 * Gathers the mouse on a canvas, the gamepads and the keys that it is told of, under Sinew's names
 * for them. A scene's bindings say what each does.
 */
export class Devices {
  readonly #held = new Set<string>();
  /** Those pressed since the last reading, so that a tap between two frames counts. */
  readonly #tapped = new Set<string>();
  #pointer: Stick = [0, 0];
  #wheel = 0;

  constructor(canvas: HTMLElement) {
    // A second button comes as a move, so each event is asked for all of them.
    const readMouse = ({ pointerType, buttons }: PointerEvent) => {
      if (pointerType !== "mouse") return;
      for (const [name, bit] of Object.entries(MOUSE_BUTTONS)) this.set(name, (buttons & bit) > 0);
    };
    track(canvas, readMouse, () => {
      for (const name of Object.keys(MOUSE_BUTTONS)) this.set(name, false);
    });
    canvas.addEventListener("pointermove", (event) => {
      this.#pointer = placeOn(canvas, event);
    });
    const readWheel = ({ deltaY }: WheelEvent) => {
      this.#wheel = -Math.sign(deltaY);
    };
    canvas.addEventListener("wheel", readWheel, { passive: true });
  }

  set(control: string, isDown: boolean): void {
    if (!isDown) this.#held.delete(control);
    else if (!this.#held.has(control)) {
      this.#held.add(control);
      this.#tapped.add(control);
    }
  }

  /** For when the keyboard goes elsewhere, and no key will be heard coming up. */
  release(): void {
    this.#held.clear();
  }

  /** The wheel is 1 if it has rolled forward since the last reading, and -1 if backward. */
  read(leftStick?: Stick): Input {
    const input = readGamepads(leftStick);
    for (const control of [...this.#held, ...this.#tapped]) input[control] = 1;
    [input["mouse.x"], input["mouse.y"]] = this.#pointer;
    input["mouse.wheel"] = this.#wheel;
    this.#tapped.clear();
    this.#wheel = 0;
    return input;
  }
}
