import { useState } from "react";
import type { Node, Path } from "../protocol.js";
import type { AssetTree } from "../store/asset_tree.js";
import { useAnswer, useStudio, useTree } from "../store/hooks.js";
import { toReference } from "../store/paths.js";
import { AssetPicker } from "../widgets/asset_picker.js";
import { Empty } from "../widgets/empty.js";

/** The selected one if it is more than a clip, or else the likeliest to be the top of a graph. */
function guessController(tree: AssetTree, { path, type }: Node): Path | undefined {
  const isController = tree.fits(path, "controller");
  if (isController && type !== "animation") return path;
  const all = tree.assets("controller");
  const graph =
    tree.assets("state_machine")[0] ?? all.find((each) => !tree.fits(each, "animation"));
  return graph ?? (isController ? path : all[0]);
}

interface NewSceneProps {
  readonly node: Node;
  readonly onDone: () => void;
  readonly canCancel: boolean;
}

/** Makes a scene of one actor, from what is selected or seems to fit. */
export function NewScene({ node, onDone, canCancel }: NewSceneProps) {
  const { edit, view } = useStudio();
  const tree = useTree();
  const [chosen, setChosen] = useState<{ body?: Path; controller?: Path }>({});
  const controller = chosen.controller ?? guessController(tree, node);
  const preview = useAnswer("preview", controller === undefined ? undefined : { path: controller });
  const fitting = preview && ("body" in preview ? preview.body : tree.assets("character")[0]);
  const body = chosen.body ?? (tree.fits(node.path, "character") ? node.path : fitting);

  if (controller === undefined) {
    return (
      <Empty title="Nothing to play yet">
        <p>
          Import a character with some clips, and make a blend or a state machine of them. Then play
          it here, with keys of your choice.
        </p>
      </Empty>
    );
  }

  const create = async () => {
    if (body === undefined) return;
    const actor = {
      name: "player",
      [tree.fits(body, "skeleton") ? "skeleton" : "character"]: toReference(body),
      controller: toReference(controller),
    };
    const path = tree.freePath(tree.containerOf(controller), "scene");
    const saved = await edit("Create a scene", [
      { op: "create", path, type: "scene", entry: { actors: [actor] } },
    ]);
    if (!saved) return;
    view.reveal(saved.created[0] ?? path);
    onDone();
  };

  return (
    <Empty title="Make a scene to play">
      <p>A scene puts a character under a controller, and remembers which keys drive it.</p>
      <div className="new-scene">
        <span>Character</span>
        <AssetPicker
          label="Character"
          assetType="character"
          value={body}
          onPick={(body) => setChosen({ ...chosen, body })}
        />
        <span>Controller</span>
        <AssetPicker
          label="Controller"
          assetType="controller"
          value={controller}
          onPick={(controller) => setChosen({ ...chosen, controller })}
        />
      </div>
      <div className="row">
        <button type="button" className="primary" disabled={body === undefined} onClick={create}>
          Create scene
        </button>
        {canCancel && (
          <button type="button" onClick={onDone}>
            Cancel
          </button>
        )}
      </div>
    </Empty>
  );
}
