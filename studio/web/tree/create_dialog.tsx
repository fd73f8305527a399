import { useState } from "react";
import { create, currentContainer, describe } from "../commands/commands.js";
import { fill, fit, namesAsset } from "../commands/fit.js";
import { atOwnSpeeds } from "../editors/blend/speeds.js";
import type { DefinableType, JsonObject, Path } from "../protocol.js";
import type { AssetTree } from "../store/asset_tree.js";
import { useStudio } from "../store/hooks.js";
import { join, nameOf } from "../store/paths.js";
import type { Studio } from "../store/studio.js";
import { familyOf, KindIcon } from "../widgets/asset_name.js";
import { Dialog } from "../widgets/dialog.js";
import { titleOf } from "../widgets/words.js";
import { summaryOf } from "./summaries.js";

interface Offer {
  readonly type: DefinableType;
  readonly heading: string;
  /** Made of the selection, if that fits. */
  readonly entry: JsonObject | undefined;
}

/** The usual things to make of several assets, and of one. */
const usualType = (count: number) => (count > 1 ? "blend_array" : "state_machine");

/** A source stands for its character. */
function selectedAssets(tree: AssetTree, selection: readonly Path[]): Path[] {
  return selection.flatMap((path) => {
    if (tree.kind(path)?.role !== "source") return tree.fits(path) ? [path] : [];
    return tree.children(path).filter((child) => tree.fits(child, "character"));
  });
}

function offersFor({ description, tree }: Studio, assets: readonly Path[]): Offer[] {
  const names = assets.length > 4 ? describe(assets) : assets.map(nameOf).join(", ");
  const offers = description.types.map((type) => {
    const entry = assets.length > 0 ? fit(tree.get(), type.fields, assets) : undefined;
    const heading = entry
      ? `From the selection: ${names}`
      : `${titleOf(familyOf(type.name, description) ?? "other type")}s`;
    return { type, heading, entry };
  });
  // A type that is left with an asset to choose, or that takes just anything, is a poorer guess.
  const rank = ({ type, entry }: Offer) => {
    if (!entry) return familyOf(type.name, description) ? 2 : 3;
    if (type.name === usualType(assets.length)) return -1;
    const isLoose = type.fields.some(
      (field) =>
        field.required && (!(field.name in entry) || (namesAsset(field) && !field.assetType)),
    );
    return isLoose ? 1 : 0;
  };
  return offers.sort(
    (a, b) =>
      rank(a) - rank(b) ||
      a.heading.localeCompare(b.heading) ||
      a.type.name.localeCompare(b.type.name),
  );
}

export function CreateDialog({ onClose }: { onClose: () => void }) {
  const studio = useStudio();
  const tree = studio.tree.get();
  const [container] = useState(() => currentContainer(studio));
  const [assets] = useState(() => selectedAssets(tree, studio.view.selection.get()));
  const [offers] = useState(() => offersFor(studio, assets));
  const [chosen, setChosen] = useState(offers[0]);
  const [typedName, setTypedName] = useState("");
  const [usesSelection, setUsesSelection] = useState(true);
  if (!chosen) return null;

  const suggestedName = nameOf(tree.freePath(container, chosen.type.name));
  const submit = async () => {
    const name = typedName.trim() || suggestedName;
    const start = (usesSelection && chosen.entry) || fill(tree, chosen.type.fields, [], 0);
    onClose();
    const isLine = chosen.type.name === "blend_array";
    const entry = isLine ? await atOwnSpeeds(studio, start) : start;
    void create(studio, `New ${name}`, [
      { op: "create", path: join(container, name), type: chosen.type.name, entry },
    ]);
  };
  return (
    <Dialog title={container ? `New asset in ${container}` : "New asset"} onClose={onClose}>
      <form
        className="create"
        onSubmit={(event) => {
          event.preventDefault();
          void submit();
        }}
      >
        <div className="types" role="radiogroup" aria-label="Type">
          {offers.flatMap((offer, index) => [
            offer.heading !== offers[index - 1]?.heading && (
              <h3 key={`${offer.heading} `}>{offer.heading}</h3>
            ),
            <label key={offer.type.name}>
              <input
                type="radio"
                name="type"
                aria-label={titleOf(offer.type.name)}
                checked={offer === chosen}
                onChange={() => setChosen(offer)}
                onDoubleClick={submit}
              />
              <KindIcon kind={{ role: "defined", type: offer.type.makes }} />
              <b>{titleOf(offer.type.name)}</b>
              <span className="faint clipped">{summaryOf(offer.type)}</span>
            </label>,
          ])}
        </div>
        {assets.length === 0 && (
          <p className="faint">
            To start from clips or a character, select them in the tree first.
          </p>
        )}
        <footer>
          <label className="row grow">
            Name
            <input
              className="grow"
              data-autofocus
              spellCheck={false}
              placeholder={suggestedName}
              value={typedName}
              onChange={(event) => setTypedName(event.target.value)}
            />
          </label>
          <label className="row" hidden={assets.length === 0}>
            <input
              type="checkbox"
              disabled={!chosen.entry}
              checked={usesSelection && chosen.entry !== undefined}
              onChange={(event) => setUsesSelection(event.target.checked)}
            />
            Start from the selection
          </label>
          <button type="button" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" className="primary">
            Create
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
