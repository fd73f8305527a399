import { useState } from "react";
import type { Path } from "../../protocol.js";
import { useStudio, useTree } from "../../store/hooks.js";
import { join, nameOf, toReference } from "../../store/paths.js";
import { NumberInput } from "../../widgets/inputs.js";
import { titleOf } from "../../widgets/words.js";
import { Labelled } from "../controls.js";
import type { Clip, Range } from "./clip.js";
import { withEnd } from "./lanes.js";

interface NewClipProps {
  readonly path: Path;
  readonly clip: Clip;
  readonly range: Range;
  readonly onChange: (range: Range) => void;
}

/** Defines an `animation` of a part of a clip, and goes to it. */
export function NewClip({ path, clip, range, onChange }: NewClipProps) {
  const { edit, view } = useStudio();
  const tree = useTree();
  const container = tree.containerOf(path);
  const [name, setName] = useState(nameOf(tree.freePath(container, `${nameOf(path)}_part`)));
  const create = async () => {
    const entry = {
      clip: toReference(path),
      ...(range.from > 0 && { from: range.from }),
      ...(range.to < clip.within(clip.duration) && { to: range.to }),
    };
    const made = join(container, name);
    if (await edit(`Create ${name}`, [{ op: "create", path: made, type: "animation", entry }])) {
      view.reveal(made);
    }
  };
  return (
    <>
      <Labelled name="Name">
        <input
          className="grow"
          aria-label="Name of the new clip"
          value={name}
          onChange={(event) => setName(event.target.value)}
          onKeyDown={(event) => event.key === "Enter" && name && create()}
        />
      </Labelled>
      {(["from", "to"] as const).map((end) => (
        <Labelled key={end} name={titleOf(end)}>
          <NumberInput
            className="grow"
            label={titleOf(end)}
            value={range[end]}
            onCommit={(time = range[end]) => onChange(withEnd(range, end, time, clip.duration))}
          />
        </Labelled>
      ))}
      <button type="button" className="primary" disabled={!name} onClick={create}>
        Create clip
      </button>
      <p className="faint">Drag the ends of the new clip's bar. This clip stays as it is.</p>
    </>
  );
}
