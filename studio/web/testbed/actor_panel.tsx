import { Plus, SlidersHorizontal, Zap } from "lucide-react";
import { useMemo, useState } from "react";
import type { Cast } from "../preview/cast.js";
import { fixed, formatVector } from "../preview/notices.js";
import type { JsonObject, Node, Parameter } from "../protocol.js";
import { useCell } from "../store/cell.js";
import { useEdit } from "../store/hooks.js";
import { asList, asObject, isList, valueAt } from "../store/json.js";
import { fromReference, toReference } from "../store/paths.js";
import { AssetPicker } from "../widgets/asset_picker.js";
import type { Place } from "../widgets/popup.js";
import { BindingHeadings, BindingRow } from "./binding_row.js";
import { ControlCatcher } from "./control_catcher.js";
import { bindParameter, bindTrigger, labelOf, type Press } from "./new_binding.js";
import type { Playtest } from "./playtest.js";

/** What can be bound: a parameter, or with none, a trigger. */
interface Target {
  readonly name: string;
  readonly parameter?: Parameter;
}

interface PanelProps {
  readonly scene: Node;
  readonly actor: number;
  readonly playtest: Playtest;
}

/** Those that the runtime finds in an actor. */
function targetsIn(cast: Cast | undefined, actor: number): Target[] {
  const { parameters = [], triggers = [] } = cast?.pack.preview ?? {};
  return [
    ...parameters.map((parameter) => ({ name: parameter.name, parameter })),
    ...triggers.map((name) => ({ name })),
  ].filter(({ name }) => cast?.has(actor, name));
}

function isFor(binding: JsonObject, { name, parameter }: Target): boolean {
  return binding[parameter ? "parameter" : "trigger"] === name;
}

/** Adds those that only a binding names, so that every binding is listed. */
function withBound(found: readonly Target[], bindings: readonly JsonObject[]): Target[] {
  const targets = [...found];
  for (const binding of bindings) {
    if (targets.some((target) => isFor(binding, target))) continue;
    const { parameter: name, trigger, scale, value, direction_to } = binding;
    const isVector = isList(scale) || isList(value) || direction_to !== undefined;
    if (typeof trigger === "string") targets.push({ name: trigger });
    else if (typeof name === "string") {
      targets.push({ name, parameter: { name, isVector, minimum: 0, maximum: 1 } });
    }
  }
  return targets;
}

function LiveValue({ parameter, playtest }: { parameter: Parameter; playtest: Playtest }) {
  const value = useCell(playtest.live)?.valueOf(parameter.name) ?? [0, 0, 0];
  return (
    <output aria-label={`Value of ${parameter.name}`} aria-live="off">
      {parameter.isVector ? formatVector(value) : fixed(value[0])}
    </output>
  );
}

function TargetGroup(props: PanelProps & { target: Target; bindings: readonly JsonObject[] }) {
  const { scene, actor, playtest, target, bindings } = props;
  const { name, parameter } = target;
  const edit = useEdit();
  const [place, setPlace] = useState<Place>();
  const at = (index: number) => ["actors", actor, "bindings", index];
  const own = [...bindings.entries()].filter(([, binding]) => isFor(binding, target));
  const bind = (press: Press) => {
    const value = parameter ? bindParameter(parameter, press) : bindTrigger(name, press);
    void edit(`Bind ${labelOf(press.control)} to ${name}`, [
      { op: "insert", path: scene.path, at: at(bindings.length), value },
    ]);
  };
  return (
    <section className="target" aria-label={`${parameter ? "Parameter" : "Trigger"} ${name}`}>
      <header className="row">
        {parameter ? <SlidersHorizontal /> : <Zap />}
        <h3 className="clipped">{name}</h3>
        {parameter && <LiveValue parameter={parameter} playtest={playtest} />}
        <span className="grow" />
        <button
          type="button"
          className={own.length > 0 ? "quiet" : undefined}
          aria-label={`Bind a control to ${name}`}
          onClick={(event) => setPlace(event.currentTarget.getBoundingClientRect())}
        >
          <Plus /> Bind a key
        </button>
      </header>
      {parameter && own.length > 0 && <BindingHeadings />}
      <ul>
        {own.map(([index, binding]) => (
          <BindingRow
            key={index}
            scene={scene}
            at={at(index)}
            binding={binding}
            target={name}
            playtest={playtest}
          />
        ))}
      </ul>
      {place && (
        <ControlCatcher
          purpose={name}
          at={place}
          onPress={bind}
          onClose={() => setPlace(undefined)}
        />
      )}
    </section>
  );
}

/** One actor's controller, and what drives each of its parameters and triggers. */
export function ActorPanel(props: PanelProps) {
  const { scene, actor, playtest } = props;
  const edit = useEdit();
  const cast = useCell(playtest.cast);
  const entry = asObject(valueAt(scene.entry, ["actors", actor]));
  const bindings = asList(entry.bindings).map(asObject);
  const found = useMemo(() => targetsIn(cast, actor), [cast, actor]);
  const targets = withBound(found, bindings);
  return (
    <>
      <div className="row">
        <span className="faint">Controller</span>
        <AssetPicker
          label="Actor's controller"
          assetType="controller"
          value={fromReference(entry.controller)}
          onPick={(path) =>
            edit("Change an actor's controller", [
              {
                op: "set",
                path: scene.path,
                at: ["actors", actor, "controller"],
                value: toReference(path),
              },
            ])
          }
        />
      </div>
      {targets.map((target) => (
        <TargetGroup
          key={`${!target.parameter} ${target.name}`}
          {...props}
          target={target}
          bindings={bindings}
        />
      ))}
      {cast && targets.length === 0 && (
        <p className="faint">
          This actor has nothing to bind. Give it a controller with a parameter or a trigger, such
          as a blend or a state machine.
        </p>
      )}
    </>
  );
}
