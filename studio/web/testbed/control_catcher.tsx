import { type KeyboardEvent, useEffect, useRef, useState } from "react";
import { readGamepads } from "../../../web_demo/viewer/devices.js";
import { useStudio } from "../store/hooks.js";
import { type Place, Popup } from "../widgets/popup.js";
import { labelOf, type Press } from "./new_binding.js";

const POLL_MILLISECONDS = 40;
/** How far a stick must go to count, from where it was at first. */
const PUSHED = 0.6;

interface CatcherProps {
  /** The parameter or trigger that the control is for. */
  readonly purpose: string;
  readonly at: Place;
  readonly onPress: (press: Press) => void;
  readonly onClose: () => void;
}

function useGamepadPress(onPress: (press: Press) => void): void {
  const latest = useRef(onPress);
  latest.current = onPress;
  useEffect(() => {
    const atFirst = readGamepads();
    const timer = setInterval(() => {
      const pushed = Object.entries(readGamepads()).find(
        ([control, value]) => Math.abs(value) - Math.abs(atFirst[control] ?? 0) > PUSHED,
      );
      if (!pushed) return;
      clearInterval(timer);
      latest.current({ control: pushed[0], sign: pushed[1] < 0 ? -1 : 1 });
    }, POLL_MILLISECONDS);
    return () => clearInterval(timer);
  }, []);
}

/** Waits for the user to press a control of any device. */
export function ControlCatcher({ purpose, at, onPress, onClose }: CatcherProps) {
  const { controls } = useStudio().description;
  const [unknown, setUnknown] = useState<string>();
  const pressedKey = useRef<string>(undefined);
  const press = (control: string, sign: Press["sign"] = 1) => {
    if (!controls.includes(control)) return setUnknown(labelOf(control));
    onClose();
    onPress({ control, sign });
  };
  useGamepadPress(({ control, sign }) => press(control, sign));

  // A key counts as it comes up, so that nothing of it reaches what has the keyboard next.
  const onKey = (event: KeyboardEvent) => {
    if (event.code === "Tab" || event.code === "Escape") return;
    event.preventDefault();
    if (event.type === "keydown" && !event.repeat) pressedKey.current = event.code;
    if (event.type === "keyup" && event.code === pressedKey.current) press(`key.${event.code}`);
  };

  return (
    <Popup at={at} onClose={onClose}>
      <div className="catcher stack" role="dialog" aria-label={`Control for ${purpose}`}>
        <button
          type="button"
          className="catcher-pad"
          onKeyDown={onKey}
          onKeyUp={onKey}
          onClick={({ detail }) => detail === 1 && press("mouse.left")}
          onAuxClick={({ button }) => button === 1 && press("mouse.middle")}
          onWheel={({ deltaY }) => press("mouse.wheel", deltaY > 0 ? -1 : 1)}
          onContextMenu={(event) => {
            event.preventDefault();
            press("mouse.right");
          }}
        >
          <b>Press a key for {purpose}…</b>
          <span className="faint">or use a gamepad, or click or scroll here. Esc cancels.</span>
        </button>
        {unknown !== undefined && (
          <p className="error">A scene cannot bind {unknown || "that key"}.</p>
        )}
        <select aria-label="All controls" value="" onChange={({ target }) => press(target.value)}>
          <option value="">Or choose from a list…</option>
          {controls.map((control) => (
            <option key={control} value={control}>
              {labelOf(control)}
            </option>
          ))}
        </select>
      </div>
    </Popup>
  );
}
