import { Pause, Play, SkipBack, StepBack, StepForward } from "lucide-react";
import { useCell } from "../store/cell.js";
import { IconButton } from "../widgets/icon_button.js";
import { TextInput } from "../widgets/inputs.js";
import { parseNumber } from "../widgets/words.js";
import { playback } from "./playback.js";
import type { Previewer, Readout } from "./previewer.js";
import { usePlayback } from "./use_playback.js";

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];

function Scrubber({ range: [start, end], isClip }: Readout) {
  const time = usePlayback("time");
  return (
    <>
      <input
        type="range"
        className="grow"
        aria-label="Time"
        aria-valuetext={`${time.toFixed(2)} seconds`}
        min={start}
        max={end}
        step="any"
        value={time}
        onChange={(event) => playback.scrub(event.target.valueAsNumber)}
      />
      <TextInput
        label="Time in seconds"
        className="time"
        inputMode="decimal"
        isLive
        value={time.toFixed(3)}
        check={(text) => {
          const isInRange = (parseNumber(text) ?? Infinity) <= end + 600;
          return isInRange ? undefined : "Type a time in seconds, at most ten minutes ahead.";
        }}
        onFocus={() => playback.set({ playing: false })}
        onCommit={(text) => playback.scrub(parseNumber(text) ?? 0)}
      />
      <span className="faint">{isClip ? `of ${end.toFixed(3)} s` : "s"}</span>
    </>
  );
}

/** Play, step, scrub and speed. */
export function Transport({ previewer }: { previewer: Previewer }) {
  const readout = useCell(previewer.readout);
  const [playing, speed] = [usePlayback("playing"), usePlayback("speed")];
  if (!readout) return null;
  return (
    <fieldset className="toolbar transport" aria-label="Playback" disabled={readout.isStill}>
      <IconButton icon={SkipBack} label="Restart" onClick={() => previewer.restart()} />
      <IconButton icon={StepBack} label="Previous frame" onClick={() => previewer.step(-1)} />
      <IconButton
        icon={playing && !readout.isStill ? Pause : Play}
        label={playing && !readout.isStill ? "Pause" : "Play"}
        onClick={() => playback.set({ playing: !playing })}
      />
      <IconButton icon={StepForward} label="Next frame" onClick={() => previewer.step(1)} />
      <Scrubber {...readout} />
      <select
        aria-label="Playback speed"
        title="Playback speed"
        value={speed}
        onChange={(event) => playback.set({ speed: Number(event.target.value) })}
      >
        {SPEEDS.map((each) => (
          <option key={each} value={each}>
            {each}×
          </option>
        ))}
      </select>
    </fieldset>
  );
}
