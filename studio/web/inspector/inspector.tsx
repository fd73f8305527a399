import { type ReactNode, useState } from "react";
import { assign } from "../commands/commands.js";
import { Reason } from "../partitions/reason.js";
import type { Description, Facts, Field, Node, Path } from "../protocol.js";
import { isAsset } from "../store/asset_tree.js";
import { useCell } from "../store/cell.js";
import { useAnswer, useStudio, useTree } from "../store/hooks.js";
import { nameOf } from "../store/paths.js";
import { AssetLink, KindIcon } from "../widgets/asset_name.js";
import { Problems, placeOf } from "../widgets/problem.js";
import { Some } from "../widgets/some.js";
import { count, formatBytes, titleOf } from "../widgets/words.js";
import { Fields } from "./fields.js";
import { FormContext } from "./form.js";

/** Every type has these, so they say least about it. */
const LAST = ["import", "id"];

function describedFields(node: Node, { types, adjustments }: Description): readonly Field[] {
  if (node.role === "container" || node.role === "source") return adjustments[node.role];
  if (node.role === "imported") return adjustments[node.type === "animation" ? "clip" : "asset"];
  return types.find(({ name }) => name === node.definedAs)?.fields ?? [];
}

function fieldsOf(node: Node, description: Description): Field[] {
  return describedFields(node, description)
    .filter(({ name }) => name !== "partition")
    .sort((a, b) => LAST.indexOf(a.name) - LAST.indexOf(b.name));
}

function kindName(node: Node): string {
  if (node.role === "container") return node.path === "" ? "Settings for all sources" : "Container";
  if (node.role === "source") return `Source, ${node.type}`;
  return node.role === "imported" ? `Imported ${node.type}` : titleOf(node.definedAs ?? node.type);
}

/** For the help line, until the user points at a field. */
function adviceFor({ role, type }: Node): string {
  if (role === "source" || type === "animation") {
    return "To make a blend or a state machine, select clips in the tree with Ctrl+click, and press New asset.";
  }
  if (type === "blend_array" || type === "blend_space")
    return "To switch between this and other clips, such as a jump, press New asset and choose State machine.";
  if (type === "state_machine") return "To play it with keys of your choice, open the Testbed tab.";
  return "Point at a setting to read about it. Changes are saved as you make them.";
}

export function Inspector({ node }: { node: Node }) {
  const { description, view } = useStudio();
  const selected = useCell(view.selection).length;
  const [help, setHelp] = useState("");
  const showHelp = ({ target }: React.SyntheticEvent) => {
    const field = target instanceof Element ? target.closest("[data-help]") : null;
    if (field) setHelp(field.getAttribute("data-help") ?? "");
  };
  const fields = fieldsOf(node, description);
  // The partition has a control of its own.
  const { partition: _, ...entry } = node.entry;
  return (
    <section
      className="inspector"
      aria-label={`Inspector of ${node.path || "the project"}`}
      onFocus={showHelp}
      onPointerOver={showHelp}
    >
      <header className="toolbar">
        <KindIcon kind={node} />
        <h2 className="clipped" title={node.path}>
          {nameOf(node.path) || "Project"}
        </h2>
        <span className="faint grow clipped">{kindName(node)}</span>
        {selected > 1 && (
          <span className="badge">1 of {selected.toLocaleString("en")} selected</span>
        )}
      </header>
      <div className="sheet">
        {node.broken ? (
          <BrokenFile file={node.file} broken={node.broken} />
        ) : (
          <FormContext value={node}>
            {node.role === "source" && (
              <p className="faint">What is set here goes for all its clips.</p>
            )}
            <Fields fields={fields} at={[]} value={entry} inherited={node.inherited} />
            <Placement node={node} />
          </FormContext>
        )}
        {node.facts && <FactList facts={node.facts} />}
        <Links title="Uses" paths={node.uses} />
        <Links title="Used by" paths={node.usedBy} />
      </div>
      <p className="help" role="note" aria-label="Help">
        {help || adviceFor(node)}
      </p>
    </section>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="part" aria-label={title}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

function BrokenFile({ file, broken }: { file: string; broken: NonNullable<Node["broken"]> }) {
  const faultyLine = Number(/\d+/.exec(broken.problem.place)?.[0] ?? 1);
  const first = Math.max(1, faultyLine - 8);
  const lines = broken.text.split("\n").slice(first - 1, faultyLine + 8);
  return (
    <Part title={`${file} cannot be read`}>
      <p className="faint">{placeOf(broken.problem)}</p>
      <Problems problems={[broken.problem]} />
      <pre className="excerpt">
        {lines
          .map((text, offset) => ({ text, line: first + offset }))
          .map(({ text, line }) => (
            <div key={line} data-line={line} data-faulty={line === faultyLine}>
              {text}
            </div>
          ))}
      </pre>
      <p className="faint">
        Studio leaves the file alone. Mend it in a text editor, and this page will follow.
      </p>
    </Part>
  );
}

function Placement({ node }: { node: Node }) {
  const studio = useStudio();
  const tree = useTree();
  const own = typeof node.entry.partition === "string" ? node.entry.partition : "";
  const isFree = node.partition === "free" && isAsset(node);
  const copies = useAnswer("placed", isFree ? { path: node.path } : undefined);
  const names = new Set([...tree.partitions, "free", own].filter(Boolean));
  return (
    <div
      className="part"
      data-help="The file that the game loads this with. A free asset goes wherever it is needed."
    >
      <div className="line">
        <span className="name" data-set={own !== ""}>
          Partition
        </span>
        <select
          className="grow"
          aria-label="Partition"
          data-unset={own === ""}
          value={own}
          onChange={(event) => assign(studio, [node.path], event.target.value || undefined)}
        >
          <option value="">{own === "" ? `${node.partition} (inherited)` : "Inherit"}</option>
          {[...names].map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <span className="buttons" />
      </div>
      {copies?.length === 0 && <p className="faint">Left out: no assigned asset needs it.</p>}
      {copies?.map((placed) => (
        <div key={placed.partition} className="row wrapping">
          <span className="badge">{placed.partition}</span>
          <Reason placed={placed} />
        </div>
      ))}
    </div>
  );
}

function FactList({ facts }: { facts: Facts }) {
  const measure = (value: number | undefined, unit: string) =>
    value !== undefined && `${Number(value.toPrecision(3))} ${unit}`;
  const rows = [
    ["Duration", measure(facts.duration, "s")],
    ["Speed", facts.speed !== 0 && measure(facts.speed, "m/s")],
    ["Largest error", measure(facts.errorMm, "mm")],
    ["Skeleton", facts.joints && count(facts.joints.length, "joint")],
    ["Packed size", formatBytes(facts.bytes)],
    ["Id", facts.id],
  ] as const;
  return (
    <Part title="Facts">
      <dl>
        {rows
          .filter(([, text]) => text)
          .map(([name, text]) => (
            <div key={name} className="line">
              <dt className="name">{name}</dt>
              <dd className="grow">{text}</dd>
            </div>
          ))}
      </dl>
    </Part>
  );
}

function Links({ title, paths }: { title: string; paths: readonly Path[] }) {
  if (paths.length === 0) return null;
  return (
    <Part title={title}>
      <Some label={title} items={paths} first={8}>
        {(path) => <AssetLink path={path} />}
      </Some>
    </Part>
  );
}
