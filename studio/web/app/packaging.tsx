import { Copy } from "lucide-react";
import { useMemo, useState } from "react";
import type { Packaging } from "../protocol.js";
import { useStudio, useTree } from "../store/hooks.js";
import { AssetPicker } from "../widgets/asset_picker.js";
import { IconButton } from "../widgets/icon_button.js";
import { count, formatBytes, shellWord } from "../widgets/words.js";
import { ProblemList } from "./problem_list.js";

export function PackagingReport({ packaging }: { packaging: Packaging | undefined }) {
  const studio = useStudio();
  const { output } = studio.description;
  if (!packaging) return <progress aria-label="Packaging" />;
  switch (packaging.state) {
    case "running": {
      const cancel = () =>
        studio.client.post("cancel").catch((error) => studio.report("Cancel", error));
      return (
        <div className="row">
          Packaging into {output}
          <progress
            aria-label="Packaging"
            max={packaging.total}
            value={packaging.total > 0 ? packaging.done : undefined}
          />
          <button type="button" onClick={cancel}>
            Cancel
          </button>
        </div>
      );
    }
    case "cancelled":
      return <p>Cancelled. {output} is as it was.</p>;
    case "failed":
      return (
        <>
          <p>Nothing was packaged, and {output} is as it was. Mend these, and package again:</p>
          <ProblemList problems={packaging.problems} />
        </>
      );
    case "done":
      return (
        <>
          <p>
            Packaged {count(packaging.partitions, "partition")}, {formatBytes(packaging.bytes)},
            into {output}.
          </p>
          <NextCommand />
        </>
      );
  }
}

function NextCommand() {
  const { description } = useStudio();
  const tree = useTree();
  const scenes = useMemo(() => tree.assets("scene"), [tree]);
  const [picked, setPicked] = useState<string>();
  const scene = scenes.find((path) => path === picked) ?? scenes[0];
  const words =
    scene === undefined
      ? ["inspect", description.output]
      : ["play", description.output, "--scene", scene, "--frames", "60"];
  const command = ["sinew", ...words.map(shellWord)].join(" ");
  return (
    <>
      <div className="row faint">
        {scene === undefined
          ? "There is no scene to play yet. To see what was packaged:"
          : "To play it without a screen:"}
        {scenes.length > 1 && (
          <span className="row">
            <AssetPicker label="Scene to play" assetType="scene" value={scene} onPick={setPicked} />
          </span>
        )}
      </div>
      <div className="row">
        <output className="command" aria-label="Command">
          {command}
        </output>
        <IconButton
          icon={Copy}
          label="Copy the command"
          onClick={() => navigator.clipboard.writeText(command)}
        />
      </div>
    </>
  );
}
