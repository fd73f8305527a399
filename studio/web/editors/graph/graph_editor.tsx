import { useMemo, useState } from "react";
import { playback } from "../../preview/playback.js";
import type { Node, Path } from "../../protocol.js";
import { useTree } from "../../store/hooks.js";
import { nameOf, toReference } from "../../store/paths.js";
import { AssetPicker } from "../../widgets/asset_picker.js";
import { useAssetDrop } from "../../widgets/drag.js";
import { Empty } from "../../widgets/empty.js";
import { type Change, remove } from "../changes.js";
import { type Details, Frame } from "../frame.js";
import { useDraft } from "../use_draft.js";
import { type FormProps, StateForm, TransitionForm, TransitionList, WaysOut } from "./forms.js";
import { ANY_STATE, Machine } from "./machine.js";
import { NewState } from "./new_state.js";
import { Picture, type Selection } from "./picture.js";

export function GraphEditor({ node }: { node: Node }) {
  const tree = useTree();
  const { send } = useDraft(node);
  const machine = useMemo(() => new Machine(node.entry), [node.entry]);
  const [subject, setSubject] = useState<Selection | { readonly adding: Path }>();
  const close = () => setSubject(undefined);

  function onConnect(from: string, to: string) {
    send("Add transition", machine.connect(from, to));
    setSubject({ transition: machine.transitions.length });
  }

  function addState(name: string, changes: readonly Change[]) {
    send(`Add state ${name}`, changes);
    setSubject({ state: name });
  }

  /** The first has nothing to be connected with, so there is nothing to ask. */
  function offerState(path: Path) {
    if (machine.states.size > 0) return setSubject({ adding: path });
    const name = machine.suggestName(nameOf(path));
    addState(name, machine.addState(name, toReference(path)));
  }

  const drop = useAssetDrop(
    ([path = "", ...more]) =>
      more.length === 0 && path !== node.path && tree.fits(path, "controller"),
    ([path = ""]) => offerState(path),
  );
  const form: FormProps = { node, machine, send, onSelect: setSubject, onConnect };
  const deleting = (label: string, changes: readonly Change[]) => () => {
    send(label, changes);
    close();
  };

  function details(): Details | undefined {
    if (!subject) return undefined;
    if ("adding" in subject) {
      const { adding } = subject;
      const content = (
        <NewState key={adding} machine={machine} controller={adding} onAdd={addState} />
      );
      return { title: "New state", content };
    }
    if ("transition" in subject) {
      const index = subject.transition;
      const transition = machine.transitions[index];
      return (
        transition && {
          title: `Transition ${index + 1}`,
          content: <TransitionForm {...form} index={index} transition={transition} />,
          onDelete: deleting("Delete transition", [remove(["transitions", index])]),
        }
      );
    }
    const name = subject.state;
    if (name === ANY_STATE)
      return { title: "Any state", content: <WaysOut {...form} name={name} /> };
    if (!machine.states.has(name)) return undefined;
    return {
      title: `State ${name}`,
      content: <StateForm {...form} name={name} />,
      onDelete: deleting(`Delete state ${name}`, machine.deleteState(name)),
    };
  }

  const tools = (
    <>
      <AssetPicker label="Add state" assetType="controller" except={node.path} onPick={offerState}>
        Add state
      </AssetPicker>
      <span className="faint clipped">
        {machine.states.size === 1 && "Now add what it can switch to, such as a jump."}
        {machine.states.size > 1 &&
          "To add a transition, drag from a state's dot to another state."}
      </span>
    </>
  );
  const shown = details();
  const list = { title: "Transitions", content: <TransitionList {...form} /> };
  return (
    <Frame label="State graph" tools={tools} details={shown ? { ...shown, onClose: close } : list}>
      <div className="editor-drop" {...drop}>
        {machine.states.size === 0 ? (
          <Empty title="No states yet">
            <p>
              Drag a clip or a blend here from the tree, or press Add state. The first is where it
              starts, such as standing or walking.
            </p>
          </Empty>
        ) : (
          <Picture
            node={node}
            machine={machine}
            watch={{ subscribe: playback.subscribe, get: () => playback.state.states[node.path] }}
            selection={subject && "adding" in subject ? undefined : subject}
            onSelect={setSubject}
            onConnect={onConnect}
          />
        )}
      </div>
    </Frame>
  );
}
