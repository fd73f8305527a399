import { useEffect, useMemo, useState } from "react";
import { currentContainer } from "../commands/commands.js";
import { Editor } from "../editors/editor.js";
import { droppedFiles, hasFiles } from "../import/files.js";
import { RejectedFiles, useImporter } from "../import/import.js";
import { Inspector } from "../inspector/inspector.js";
import { Partitions } from "../partitions/partitions.js";
import { Preview } from "../preview/preview.js";
import type { Node } from "../protocol.js";
import { useCell } from "../store/cell.js";
import { hasUnsaved } from "../store/edit_queue.js";
import { useLatest, useNode, useStudio, useTree } from "../store/hooks.js";
import { Testbed } from "../testbed/testbed.js";
import { TreePanel } from "../tree/tree_panel.js";
import { useDrop } from "../widgets/drag.js";
import { Splitter } from "../widgets/splitter.js";
import { Boundary } from "./boundary.js";
import { Disconnected } from "./disconnected.js";
import { RefusalDialog } from "./refusal.js";
import { StatusBar } from "./status_bar.js";
import { TopBar } from "./top_bar.js";
import { Welcome } from "./welcome.js";

export function App() {
  const studio = useStudio();
  const importer = useImporter();
  const tab = useCell(studio.view.tab);
  const node = useLatest(useNode(useCell(studio.view.current)));
  const [treeWidth, setTreeWidth] = useState(270);
  const [inspectorWidth, setInspectorWidth] = useState(350);
  const drop = useDrop(hasFiles, (event) =>
    importer.add(droppedFiles(event.dataTransfer), currentContainer(studio)),
  );
  // The tree does not depend on the node, and so need not be drawn again with it.
  const treePanel = useMemo(() => <TreePanel />, []);

  useEffect(() => {
    const warn = (event: Event) => {
      const isSaving = hasUnsaved(studio.queue.pending.get());
      const isTyping = document.querySelector("[data-draft=true]") !== null;
      if (isSaving || isTyping || importer.progress.get()) event.preventDefault();
    };
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [studio, importer]);

  return (
    <div className="app" {...drop}>
      <TopBar />
      <div className="workspace">
        <nav className="panel" aria-label="Project" style={{ width: treeWidth }}>
          {treePanel}
        </nav>
        <Splitter label="Tree's width" side="left" size={treeWidth} onResize={setTreeWidth} />
        <main className="panel middle">
          {node && (
            <Boundary subject={node}>
              {tab === "Assets" && <Workbench node={node} />}
              {tab === "Partitions" && <Partitions />}
              {tab === "Testbed" && (
                <div className="slot">
                  <Testbed node={node} />
                </div>
              )}
            </Boundary>
          )}
        </main>
        {tab !== "Testbed" && (
          <>
            <Splitter
              label="Inspector's width"
              side="right"
              size={inspectorWidth}
              onResize={setInspectorWidth}
            />
            <aside className="panel" style={{ width: inspectorWidth }}>
              {node && (
                <Boundary subject={node}>
                  <Inspector key={node.path} node={node} />
                </Boundary>
              )}
            </aside>
          </>
        )}
      </div>
      <StatusBar />
      <datalist id="controls">
        {studio.description.controls.map((control) => (
          <option key={control} value={control} />
        ))}
      </datalist>
      <RefusalDialog />
      <RejectedFiles />
      <Disconnected connection={useCell(studio.connection)} />
    </div>
  );
}

/** The preview, with the node's own editor under it. */
function Workbench({ node }: { node: Node }) {
  const tree = useTree();
  const [editorHeight, setEditorHeight] = useState(280);
  const isEmpty = tree.paths.every((path) => path === "" || tree.kind(path)?.role === "container");
  if (isEmpty) return <Welcome />;
  return (
    <>
      <div className="slot">
        <Boundary subject={node}>
          <Preview node={node} />
        </Boundary>
      </div>
      <Splitter
        label="Editor's height"
        side="bottom"
        size={editorHeight}
        onResize={setEditorHeight}
      />
      <div className="slot editor-slot" style={{ height: editorHeight }}>
        <Boundary subject={node}>
          <Editor node={node} />
        </Boundary>
      </div>
    </>
  );
}
