import { useState } from "react";
import { Editor } from "../editors/editor.js";
import { Preview } from "../preview/preview.js";
import { useCell } from "../store/cell.js";
import { useLatest, useNode, useStudio, useTree } from "../store/hooks.js";
import { Testbed } from "../testbed/testbed.js";
import { AssetLink } from "../widgets/asset_name.js";
import { Splitter } from "../widgets/splitter.js";

export function App() {
  const { view } = useStudio();
  const tab = useCell(view.tab);
  const node = useLatest(useNode(useCell(view.current)));
  const [editorHeight, setEditorHeight] = useState(280);
  return (
    <div className="app">
      <div className="toolbar" role="tablist">
        {(["Assets", "Testbed"] as const).map((name) => (
          <button type="button" role="tab" key={name} onClick={() => view.tab.set(name)}>
            {name}
          </button>
        ))}
      </div>
      <div className="workspace">
        <nav className="panel" style={{ width: 260, overflow: "auto" }}>
          {useTree().paths.map((path) => (
            <AssetLink key={path} path={path} />
          ))}
        </nav>
        <main className="panel middle">
          <div className="slot">
            {node && (tab === "Testbed" ? <Testbed node={node} /> : <Preview node={node} />)}
          </div>
          <Splitter label="Editor's height" side="bottom" size={editorHeight} onResize={setEditorHeight} />
          <div className="slot editor-slot" style={{ height: editorHeight }}>
            {node && tab === "Assets" && <Editor node={node} />}
          </div>
        </main>
      </div>
    </div>
  );
}
