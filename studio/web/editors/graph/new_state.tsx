import { useState } from "react";
import type { JsonObject, Path } from "../../protocol.js";
import { nameOf, toReference } from "../../store/paths.js";
import { AssetName } from "../../widgets/asset_name.js";
import type { Change } from "../changes.js";
import { asOptions, Choice, Labelled } from "../controls.js";
import { ANY_STATE, type Machine } from "./machine.js";

interface NewStateProps {
  readonly machine: Machine;
  readonly controller: Path;
  readonly onAdd: (name: string, changes: readonly Change[]) => void;
}

/** Adds a state, and with it the usual way in and way back. */
export function NewState({ machine, controller, onAdd }: NewStateProps) {
  const [name, setName] = useState(machine.suggestName(nameOf(controller)));
  const [ownTrigger, setOwnTrigger] = useState<string>();
  const [from, setFrom] = useState(machine.start ?? ANY_STATE);
  const [returns, setReturns] = useState(true);
  const trigger = ownTrigger ?? name.replaceAll(" ", "_");
  const home = from === ANY_STATE ? (machine.start ?? "") : from;
  const fault = machine.checkName(name);

  const transitions: JsonObject[] = [];
  if (trigger) transitions.push({ ...(from !== ANY_STATE && { from }), to: name, trigger });
  if (trigger && returns) transitions.push({ from: name, to: home, exit_time: 1 });
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!fault) onAdd(name, machine.addState(name, toReference(controller), transitions));
      }}
    >
      <Labelled name="Plays">
        <AssetName path={controller} />
      </Labelled>
      <Labelled name="Name">
        <input
          className="grow"
          aria-label="Name of the new state"
          aria-invalid={fault !== undefined}
          // biome-ignore lint/a11y/noAutofocus: The user has just asked for this form.
          autoFocus
          value={name}
          onFocus={(event) => event.target.select()}
          onChange={(event) => setName(event.target.value)}
        />
      </Labelled>
      {fault && <p className="error">{fault}</p>}
      <Labelled name="On trigger">
        <input
          className="grow"
          aria-label="Trigger that enters it"
          placeholder="None: connect it later"
          title="A name that the game, or a key in the testbed, fires"
          value={trigger}
          onChange={(event) => setOwnTrigger(event.target.value)}
        />
      </Labelled>
      {trigger && (
        <>
          <Labelled name="From">
            <Choice
              label="State that it is entered from"
              value={from}
              options={[[ANY_STATE, "Any state"], ...asOptions(machine.states.keys())]}
              onChoose={setFrom}
            />
          </Labelled>
          <label className="row">
            <input
              type="checkbox"
              checked={returns}
              onChange={(event) => setReturns(event.target.checked)}
            />
            <span className="clipped">Go back to {home} at its end</span>
          </label>
        </>
      )}
      <button type="submit" className="primary" disabled={fault !== undefined}>
        Create state
      </button>
    </form>
  );
}
