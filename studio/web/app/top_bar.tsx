import { Redo2, Undo2 } from "lucide-react";
import { useEffect } from "react";
import { useCell } from "../store/cell.js";
import { useStudio } from "../store/hooks.js";
import type { Studio } from "../store/studio.js";
import type { Tab } from "../store/view.js";
import { IconButton } from "../widgets/icon_button.js";
import { Tabs } from "../widgets/tabs.js";

const TABS: readonly Tab[] = ["Assets", "Partitions", "Testbed"];

function shortcutOf(event: KeyboardEvent, studio: Studio): (() => void) | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog[open]"))
    return undefined;
  const key = event.key.toLowerCase();
  if (key === "f") return () => document.getElementById("search")?.focus();
  // Text that is being typed has a history of its own.
  const isTyping =
    event.target instanceof Element &&
    event.target.matches("input:is([type=search], :not([type], [data-draft=false])), textarea");
  if (isTyping || (key !== "z" && key !== "y")) return undefined;
  const way = key === "y" || event.shiftKey ? "redo" : "undo";
  return () => {
    if (studio.status.get()[way] !== undefined || studio.queue.pending.get().length > 0)
      void studio.travel(way);
  };
}

export function TopBar() {
  const studio = useStudio();
  const { undo, redo } = useCell(studio.status);
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      const shortcut = shortcutOf(event, studio);
      if (shortcut) event.preventDefault();
      shortcut?.();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [studio]);
  return (
    <header className="toolbar top-bar">
      <img src="icon.svg" alt="" width={18} height={18} />
      <h1>Sinew Studio</h1>
      <Tabs
        label="Views"
        names={TABS}
        chosen={useCell(studio.view.tab)}
        onChoose={studio.view.tab.set}
      />
      <span className="grow" />
      <span className="faint clipped">{redo === undefined ? undo : `Undone: ${redo}`}</span>
      <IconButton
        icon={Undo2}
        label="Undo"
        title={`Undo (Ctrl+Z)\n${undo ?? ""}`}
        disabled={undo === undefined}
        onClick={() => studio.travel("undo")}
      />
      <IconButton
        icon={Redo2}
        label="Redo"
        title={`Redo (Ctrl+Y)\n${redo ?? ""}`}
        disabled={redo === undefined}
        onClick={() => studio.travel("redo")}
      />
    </header>
  );
}
