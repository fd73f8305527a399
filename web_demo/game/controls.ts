import type { Input } from "sinew";

const DEAD_ZONE = 0.18;
const MOUSE_BUTTONS = { "mouse.left": 1, "mouse.right": 2 };
const ARROWS: Readonly<Record<string, string>> = {
  ArrowUp: "KeyW",
  ArrowLeft: "KeyA",
  ArrowDown: "KeyS",
  ArrowRight: "KeyD",
};

type Stick = readonly [x: number, y: number];

/** Ignores a stick that is near its centre, and spreads the rest of its travel from 0 to 1. */
function withDeadZone([x, y]: Stick): Stick {
  const length = Math.hypot(x, y);
  if (length <= DEAD_ZONE) return [0, 0];
  const scale = (Math.min(length, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / length;
  return [x * scale, y * scale];
}

/** Calls `follow` while a finger that came down on an element moves, and `lift` when it goes. */
function track(element: HTMLElement, follow: (event: PointerEvent) => void, lift: () => void) {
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

/** Gathers the devices under Sinew's names for them. The scene's bindings say what each does. */
export class Controls {
  readonly #held = new Set<string>();
  /** Those pressed since the last reading, so that a tap between two frames counts. */
  readonly #tapped = new Set<string>();
  #touchStick: Stick = [0, 0];

  constructor(canvas: HTMLElement) {
    window.addEventListener("keydown", (event) => {
      const isForPage = event.code === "Space" && event.target !== document.body;
      if (isForPage || event.ctrlKey || event.metaKey || event.altKey) return;
      this.#set(`key.${ARROWS[event.code] ?? event.code}`, true);
    });
    window.addEventListener("keyup", ({ code }) => this.#set(`key.${ARROWS[code] ?? code}`, false));
    window.addEventListener("blur", () => this.#held.clear());

    // A second button comes as a move, so each event is asked for all of them.
    const readMouse = ({ pointerType, buttons }: PointerEvent) => {
      if (pointerType !== "mouse") return;
      for (const [name, bit] of Object.entries(MOUSE_BUTTONS)) this.#set(name, (buttons & bit) > 0);
    };
    track(canvas, readMouse, () => {
      for (const name of Object.keys(MOUSE_BUTTONS)) this.#set(name, false);
    });
  }

  /** Makes an element a gamepad's button, for fingers. */
  addButton(element: HTMLElement, control: string): void {
    track(
      element,
      () => this.#set(control, true),
      () => this.#set(control, false),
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
    const follow = ({ clientX, clientY }: PointerEvent) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      tilt((2 * (clientX - left)) / width - 1, (2 * (clientY - top)) / height - 1);
    };
    track(element, follow, () => tilt(0, 0));
  }

  #set(control: string, isDown: boolean): void {
    if (!isDown) this.#held.delete(control);
    else if (!this.#held.has(control)) {
      this.#held.add(control);
      this.#tapped.add(control);
    }
  }

  read(): Input {
    const input: Record<string, number> = {};
    for (const control of [...this.#held, ...this.#tapped]) input[control] = 1;
    this.#tapped.clear();

    let stick = withDeadZone(this.#touchStick);
    // Some browsers have no gamepads for a page that is not served securely.
    for (const pad of navigator.getGamepads?.() ?? []) {
      if (!pad) continue;
      if (pad.buttons[0]?.pressed) input["gamepad.a"] = 1;
      if (pad.buttons[1]?.pressed) input["gamepad.b"] = 1;
      const other = withDeadZone([pad.axes[0] ?? 0, pad.axes[1] ?? 0]);
      if (Math.hypot(...other) > Math.hypot(...stick)) stick = other;
    }
    [input["gamepad.left_x"], input["gamepad.left_y"]] = stick;
    return input;
  }
}
