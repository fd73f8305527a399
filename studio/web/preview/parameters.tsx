import { Zap } from "lucide-react";
import type { Vector3 } from "sinew";
import type { PackedPreview, Parameter } from "../protocol.js";
import { NumberInput } from "../widgets/inputs.js";
import { type ParameterValue, playback } from "./playback.js";
import { usePlayback } from "./use_playback.js";

const AXES = ["x", "y", "z"];

interface SliderProps {
  readonly label: string;
  readonly parameter: Parameter;
  readonly value: number;
  readonly onChange: (value: number) => void;
}

function Slider({ label, parameter: { minimum, maximum }, value, onChange }: SliderProps) {
  const rounded = (number: number) => Number(number.toPrecision(3));
  return (
    <div className="slider">
      <span className="clipped" title={label}>
        {label}
      </span>
      <input
        type="range"
        aria-label={label}
        min={minimum}
        max={maximum}
        step="any"
        value={value}
        onChange={(event) => onChange(rounded(event.target.valueAsNumber))}
      />
      <NumberInput
        label={`Value of ${label}`}
        isLive
        value={rounded(value)}
        onCommit={(typed) => onChange(typed ?? 0)}
      />
    </div>
  );
}

function Sliders({ parameter, value }: { parameter: Parameter; value: ParameterValue }) {
  const { name, isVector } = parameter;
  const vector: Vector3 = typeof value === "number" ? [value, 0, 0] : value;
  const set = (axis: number, to: number) => {
    const at = (index: 0 | 1 | 2) => (index === axis ? to : vector[index]);
    playback.setParameter(name, isVector ? [at(0), at(1), at(2)] : to);
  };
  return (isVector ? AXES.map((axis) => `${name} ${axis}`) : [name]).map((label, axis) => (
    <Slider
      key={label}
      label={label}
      parameter={parameter}
      value={vector[axis] ?? 0}
      onChange={(to) => set(axis, to)}
    />
  ));
}

/** What a game would set. None of it is saved. */
export function Parameters({ preview: { parameters, triggers } }: { preview: PackedPreview }) {
  const values = new Map(Object.entries(usePlayback("parameters")));
  if (parameters.length + triggers.length === 0) return null;
  const fire = (trigger: string) => {
    playback.cue({ trigger });
    playback.set({ playing: true });
  };
  return (
    <fieldset className="card parameters" aria-label="Preview parameters">
      {parameters.map((each) => (
        <Sliders key={each.name} parameter={each} value={values.get(each.name) ?? 0} />
      ))}
      <div className="triggers">
        {triggers.map((name) => (
          <button type="button" key={name} aria-label={`Fire ${name}`} onClick={() => fire(name)}>
            <Zap />
            {name}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
