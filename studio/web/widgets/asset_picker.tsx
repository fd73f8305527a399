import { ChevronDown, Plus } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import type { Path } from "../protocol.js";
import { useTree } from "../store/hooks.js";
import { AssetName } from "./asset_name.js";
import { useAssetDrop } from "./drag.js";
import { Picker } from "./picker.js";
import type { Place } from "./popup.js";

interface AssetPickerProps {
  readonly label: string;
  /** A type or a family. With none, any asset will do. */
  readonly assetType?: string | undefined;
  /** Without its leading "/": see `fromReference` and `toReference`. */
  readonly value?: Path | undefined;
  readonly onPick: (path: Path) => void;
  /** For a drop of several. Without it, they are not taken. */
  readonly onPickMany?: ((paths: readonly Path[]) => void) | undefined;
  /** One that is not offered, such as the asset that is being edited. */
  readonly except?: Path | undefined;
  readonly takesPatterns?: boolean | undefined;
  readonly isInvalid?: boolean | undefined;
  readonly placeholder?: string | undefined;
  /** Makes it a button that adds, with this text. */
  readonly children?: ReactNode;
}

/** A button that opens a search of the assets that fit, and takes them when dragged from the tree. */
export function AssetPicker(props: AssetPickerProps) {
  const { label, assetType, value, onPick, onPickMany, except, children } = props;
  const tree = useTree();
  const [place, setPlace] = useState<Place>();
  const options = useMemo(
    () => (place ? tree.assets(assetType).filter((path) => path !== except) : []),
    [tree, assetType, except, place],
  );
  const drop = useAssetDrop(
    (paths) =>
      (paths.length === 1 || onPickMany !== undefined) &&
      paths.every((path) => path !== except && tree.fits(path, assetType)),
    (paths) => (onPickMany ? onPickMany(paths) : paths.forEach(onPick)),
  );
  const noun = assetType?.replaceAll("_", " ") || "asset";
  const chosen =
    value === undefined ? (
      <span className="faint grow clipped">{props.placeholder ?? `Choose ${noun}…`}</span>
    ) : (
      <AssetName path={value} />
    );
  return (
    <>
      <button
        type="button"
        className={children ? "quiet" : "asset-picker"}
        aria-label={label}
        aria-haspopup="listbox"
        data-invalid={props.isInvalid}
        title={value}
        onClick={(event) => setPlace(event.currentTarget.getBoundingClientRect())}
        {...drop}
      >
        {children ? <Plus /> : chosen}
        {children ?? <ChevronDown />}
      </button>
      {place && (
        <Picker
          label={label}
          at={place}
          options={options}
          render={(path) => <AssetName path={path} />}
          takesText={(text) => (props.takesPatterns ?? false) && text.includes("*")}
          whenEmpty={`The project has no ${noun} yet.`}
          onPick={(path) => onPick(path.replace(/^\//, ""))}
          onClose={() => setPlace(undefined)}
        />
      )}
    </>
  );
}
