import { FolderPlus, Plus, Upload } from "lucide-react";
import { useMemo, useRef, useState } from "react";
import {
  assign,
  createContainer,
  currentContainer,
  duplicate,
  paste,
  remove,
  targets,
} from "../commands/commands.js";
import { chooseFiles } from "../import/files.js";
import { useImporter } from "../import/import.js";
import { useCell } from "../store/cell.js";
import { useStudio, useTree } from "../store/hooks.js";
import { IconButton } from "../widgets/icon_button.js";
import { Menu, type MenuItem } from "../widgets/menu.js";
import type { Place } from "../widgets/popup.js";
import { count } from "../widgets/words.js";
import { CreateDialog } from "./create_dialog.js";
import { visibleRows } from "./rows.js";
import { TreeList } from "./tree_list.js";

export function TreePanel() {
  const studio = useStudio();
  const importer = useImporter();
  const { view } = studio;
  const tree = useTree();
  const search = useCell(view.search);
  const expanded = useCell(view.expanded);
  const isSearching = search.trim() !== "";
  const all = useMemo(() => visibleRows(tree, expanded), [tree, expanded]);
  const found = useMemo(
    () => (isSearching ? tree.search(search) : undefined),
    [tree, search, isSearching],
  );
  const [isCreating, setCreating] = useState(false);
  const [menu, setMenu] = useState<{ at: Place; items: readonly MenuItem[] }>();
  const list = useRef<HTMLDivElement>(null);

  const bringIn = (what: "files" | "folder") =>
    importer.add(chooseFiles(what), currentContainer(studio));
  const openMenu = (at: Place) => {
    const paths = targets(studio);
    const isEnabled = paths.length > 0;
    const partitions = tree.partitions.length > 1 ? [...tree.partitions, "free"] : [];
    const items: MenuItem[] = [
      { label: "New asset…", keys: "N", run: () => setCreating(true) },
      { label: "New container", keys: "Shift+N", run: () => createContainer(studio) },
      { label: "Import files…", run: () => bringIn("files") },
      { label: "Import a folder…", run: () => bringIn("folder") },
      {
        label: "Rename",
        keys: "F2",
        isEnabled: paths.length === 1,
        run: () => view.renaming.set(paths[0]),
      },
      { label: "Duplicate", keys: "Ctrl+D", isEnabled, run: () => duplicate(studio) },
      { label: "Cut", keys: "Ctrl+X", isEnabled, run: () => view.cut.set(paths) },
      {
        label: "Paste",
        keys: "Ctrl+V",
        isEnabled: view.cut.get().length > 0,
        run: () => paste(studio),
      },
      { label: "Delete", keys: "Del", isEnabled, run: () => remove(studio) },
      ...partitions.map((name) => ({
        label: `Assign to ${name}`,
        isEnabled,
        run: () => assign(studio, paths, name),
      })),
    ];
    setMenu({ at, items });
  };

  return (
    <>
      <div className="toolbar">
        <button
          type="button"
          title="Make a blend, a state machine, a scene…"
          onClick={() => setCreating(true)}
        >
          <Plus /> New asset
        </button>
        <button
          type="button"
          title="Or drop files and folders on the tree"
          onClick={() => bringIn("files")}
        >
          <Upload /> Import
        </button>
        <span className="grow" />
        <IconButton
          icon={FolderPlus}
          label="New container"
          onClick={() => createContainer(studio)}
        />
      </div>
      <div className="toolbar">
        <input
          type="search"
          id="search"
          className="grow"
          aria-label="Search assets"
          placeholder="Search by name or type"
          autoComplete="off"
          spellCheck={false}
          value={search}
          onChange={(event) => view.search.set(event.target.value)}
          onKeyDown={(event) => {
            if (event.key !== "ArrowDown" && event.key !== "Enter") return;
            event.preventDefault();
            if (found?.[0] !== undefined) view.reveal(found[0]);
            list.current?.focus();
          }}
        />
        {found && <output className="faint">{count(found.length, "match", "matches")}</output>}
      </div>
      <TreeList
        ref={list}
        rows={found ?? all}
        search={search.trim()}
        onMenu={openMenu}
        onCreate={() => setCreating(true)}
      />
      {menu && <Menu label="Actions" {...menu} onClose={() => setMenu(undefined)} />}
      {isCreating && <CreateDialog onClose={() => setCreating(false)} />}
    </>
  );
}
