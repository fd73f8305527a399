// What stands beside the graph: a state, a transition, or the list of transitions.

import { ArrowDown, ArrowUp, X, Zap } from "lucide-react";
import { playback } from "../../preview/playback.js";
import type { Node } from "../../protocol.js";
import { textOf } from "../../store/json.js";
import { fromReference, toReference } from "../../store/paths.js";
import { AssetPicker } from "../../widgets/asset_picker.js";
import { IconButton } from "../../widgets/icon_button.js";
import { TextInput } from "../../widgets/inputs.js";
import { Problems } from "../../widgets/problem.js";
import { set } from "../changes.js";
import { asOptions, Choice, Labelled, PickName } from "../controls.js";
import { ItemForm } from "../item_form.js";
import { LoopOffer } from "../loop_offer.js";
import { flagsOf, problemsAt, problemsOfState } from "../problems.js";
import type { Draft } from "../use_draft.js";
import { ANY_STATE, type Machine, nameOfState, summaryOf, type Transition } from "./machine.js";
import type { Selection } from "./picture.js";

export interface FormProps {
  readonly node: Node;
  readonly machine: Machine;
  readonly send: Draft["send"];
  readonly onSelect: (selection: Selection | undefined) => void;
  readonly onConnect: (from: string, to: string) => void;
}

export function StateForm(props: FormProps & { name: string }) {
  const { node, machine, send, onSelect, name } = props;
  const controller = fromReference(machine.states.get(name));
  const leavesByTime = machine.transitions.some(
    ({ from, entry }) => from.includes(name) && "exit_time" in entry,
  );
  const rename = (to: string) => {
    send(`Rename state ${name}`, machine.renameState(name, to));
    onSelect({ state: to });
  };
  return (
    <>
      <Labelled name="Name">
        <TextInput
          className="grow"
          label="Name of the state"
          value={name}
          check={(text) => (text === name ? undefined : machine.checkName(text))}
          onCommit={rename}
        />
      </Labelled>
      <Labelled name="Plays">
        <AssetPicker
          label="What it plays"
          assetType="controller"
          except={node.path}
          value={controller}
          onPick={(path) =>
            send(`Change state ${name}`, [set(["states", name], toReference(path))])
          }
        />
      </Labelled>
      {!leavesByTime && <LoopOffer path={controller} />}
      <Problems problems={problemsOfState(node, name)} />
      <div className="row">
        <button
          type="button"
          disabled={name === machine.start}
          onClick={() => send(`Start in ${name}`, [set(["start"], name)])}
        >
          {name === machine.start ? "Starts here" : "Start here"}
        </button>
        <button type="button" onClick={() => playback.cue({ machine: node.path, enter: name })}>
          Enter in the preview
        </button>
      </div>
      <WaysOut {...props} />
    </>
  );
}

/** A state's transitions, and the way to add one without dragging. */
export function WaysOut(props: FormProps & { name: string }) {
  const { machine, onConnect, name } = props;
  return (
    <>
      <h4 className="faint">Transitions out</h4>
      <ol>
        {machine.transitions.map(
          (transition, index) =>
            transition.from.includes(name) && (
              <TransitionRow key={index} {...{ ...props, transition, index }} />
            ),
        )}
      </ol>
      <PickName
        label="Add transition to…"
        names={[...machine.states.keys()]}
        onPick={(to) => onConnect(name, to)}
      />
    </>
  );
}

interface RowProps extends FormProps {
  readonly transition: Transition;
  readonly index: number;
  readonly children?: React.ReactNode;
}

function TransitionRow({ node, transition, index, onSelect, children }: RowProps) {
  return (
    <li className="editor-row row" {...flagsOf(problemsAt(node, ["transitions", index]))}>
      <button type="button" className="quiet grow" onClick={() => onSelect({ transition: index })}>
        <span>{index + 1}</span>
        <span className="clipped">
          <b>
            {transition.from.map(nameOfState).join(", ")} → {transition.to}
          </b>{" "}
          {summaryOf(transition)}
        </span>
      </button>
      {children}
    </li>
  );
}

/** Buttons that move a transition in the order. */
function Order(props: FormProps & { index: number; onMoved?: (index: number) => void }) {
  const { machine, send, index, onMoved } = props;
  const button = (icon: typeof ArrowUp, word: string, to: number) => (
    <IconButton
      icon={icon}
      label={`Move transition ${index + 1} ${word}`}
      disabled={machine.reorder(index, to).length === 0}
      onClick={() => {
        send("Reorder transitions", machine.reorder(index, to));
        onMoved?.(to);
      }}
    />
  );
  return (
    <span className="order">
      {button(ArrowUp, "earlier", index - 1)}
      {button(ArrowDown, "later", index + 1)}
    </span>
  );
}

export function TransitionList(props: FormProps) {
  const { node, machine } = props;
  return (
    <>
      <ol>
        {machine.transitions.map((transition, index) => (
          <TransitionRow key={index} {...{ ...props, transition, index }}>
            <Order {...props} index={index} />
          </TransitionRow>
        ))}
      </ol>
      <Problems problems={machine.states.size > 0 ? node.problems : []} />
      <p className="faint">
        {machine.transitions.length > 1
          ? "If several can be taken at once, the first in this list is."
          : "A transition leads from one state to another: on a trigger, on a condition, or at a clip's end."}
      </p>
    </>
  );
}

const FIRST_KEYS = ["trigger", "when", "exit_time", "fade"];

export function TransitionForm(props: FormProps & { index: number; transition: Transition }) {
  const { node, machine, send, onSelect, index, transition } = props;
  const at = ["transitions", index] as const;
  const states = [...machine.states.keys()];
  const sources = transition.from.filter((name) => name !== ANY_STATE);
  const setSources = (names: readonly string[]) =>
    send("Change transition", machine.setSources(index, names));
  const trigger = textOf(transition.entry.trigger);
  return (
    <>
      <Labelled name="From">
        <div className="chips">
          {sources.length === 0 && <span>Any state</span>}
          {sources.map((name) => (
            <button
              type="button"
              key={name}
              aria-label={`Not from ${name}`}
              onClick={() => setSources(sources.filter((other) => other !== name))}
            >
              <span className="clipped">{name}</span> <X />
            </button>
          ))}
          <PickName
            label={sources.length === 0 ? "Only from…" : "Or from…"}
            names={states.filter((name) => !sources.includes(name))}
            onPick={(name) => setSources([...sources, name])}
          />
        </div>
      </Labelled>
      <Labelled name="To">
        <Choice
          label="To"
          value={transition.to}
          options={asOptions(states)}
          onChoose={(name) => send("Change transition", [set([...at, "to"], name)])}
        />
      </Labelled>
      {summaryOf(transition) === "at once" && (
        <p className="warning">
          It is taken at once. Give it a trigger, a condition or an exit time.
        </p>
      )}
      <ItemForm node={node} at={at} first={FIRST_KEYS} except={["from", "to"]} />
      <div className="row">
        {trigger && (
          <button type="button" title="In the preview" onClick={() => playback.cue({ trigger })}>
            <Zap /> Try it
          </button>
        )}
        <span className="grow" />
        <span className="faint">Order</span>
        <Order {...props} onMoved={(transition) => onSelect({ transition })} />
      </div>
    </>
  );
}
