import type { JsonObject, Parameter } from "../protocol.js";

/** A control that the user has pressed, and for a stick or the wheel, which way. */
export interface Press {
  readonly control: string;
  readonly sign: 1 | -1;
}

/** In seconds. A key has only two places, so would skip all that lies between. */
const KEY_SMOOTHING = 0.15;

/** Along the ground, as the camera first sees it. */
const WAYS: readonly [controls: RegExp, x: number, z: number][] = [
  [/KeyS$|ArrowDown$|dpad_down$|(left_|right_|mouse\.)y$/, 0, 1],
  [/KeyA$|ArrowLeft$|dpad_left$/, -1, 0],
  [/KeyD$|ArrowRight$|dpad_right$|(left_|right_|mouse\.)x$/, 1, 0],
];
const BACKWARD = /KeyS$|KeyA$|ArrowDown$|ArrowLeft$|dpad_down$|dpad_left$/;
const GRADUAL = /(left_|right_|mouse\.)[xy]$|_trigger$/;

/** As it is written on the device: "W", "Left Shift", "Mouse left", "Gamepad A". */
export function labelOf(control: string): string {
  const [device = "", name = ""] = control.split(".");
  if (device === "key") {
    const bare = name.replace(/^(Key|Digit)/, "").replace(/^(Shift|Control|Alt|Meta)(.+)/, "$2$1");
    return bare.replace(/([a-z])([A-Z\d])/g, "$1 $2");
  }
  if (device !== "mouse" && device !== "gamepad") return control;
  const words = name.replaceAll("_", " ").replace(/\b[abxy]$/, (letter) => letter.toUpperCase());
  return `${device === "mouse" ? "Mouse" : "Gamepad"} ${words}`;
}

export function bindTrigger(trigger: string, { control, sign }: Press): JsonObject {
  return { trigger, input: control, ...(sign < 0 && { scale: -1 }) };
}

/** A first guess, with which pressing the control takes the parameter to the end of its range. */
export function bindParameter(parameter: Parameter, { control, sign }: Press): JsonObject {
  const { name, isVector, minimum, maximum } = parameter;
  const rounded = (number: number) => Number(number.toPrecision(3)) || 0;
  const binding = { parameter: name, input: control };
  if (isVector) {
    const [, x = 0, z = -1] = WAYS.find(([controls]) => controls.test(control)) ?? [];
    return { ...binding, scale: [rounded(x * maximum), 0, rounded(z * maximum)] };
  }
  const goesBack = minimum < 0 && (maximum <= 0 || BACKWARD.test(control));
  const scale = rounded(sign * (goesBack ? minimum : maximum)) || 1;
  // A flag must be 0 as soon as its key is up.
  const mayBeFlag = minimum === 0 && maximum === 1;
  return {
    ...binding,
    ...(scale !== 1 && { scale }),
    ...(!mayBeFlag && !GRADUAL.test(control) && { smoothing: KEY_SMOOTHING }),
  };
}
