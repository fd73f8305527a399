import { useMemo, useState } from "react";
import type { Partition, Partitions as Report } from "../protocol.js";
import { useAnswer } from "../store/hooks.js";
import { AssetLink } from "../widgets/asset_name.js";
import { Empty } from "../widgets/empty.js";
import { Some } from "../widgets/some.js";
import { Tabs } from "../widgets/tabs.js";
import { formatBytes } from "../widgets/words.js";
import { FreeRow, PartitionRow } from "./partition_row.js";
import { Reason } from "./reason.js";

const LISTS = ["Contents", "Copies", "Left out"] as const;

function depthFirst(
  all: readonly Partition[],
  parent?: string,
  ancestors: readonly string[] = [],
): [Partition, readonly string[]][] {
  return all
    .filter((partition) => partition.parent === parent)
    .flatMap((partition) => [
      [partition, ancestors],
      ...depthFirst(all, partition.name, [...ancestors, partition.name]),
    ]);
}

export function Partitions() {
  const report = useAnswer("partitions", {});
  const [chosenName, setChosenName] = useState<string>();
  const [list, setList] = useState<(typeof LISTS)[number]>("Contents");
  if (!report) return null;
  const rows = depthFirst(report.partitions);
  const chosen = report.partitions.find(({ name }) => name === chosenName) ?? report.partitions[0];
  const largest = Math.max(1, ...report.partitions.map(({ bytes }) => bytes ?? 0));
  return (
    <section className="partitions" aria-label="Partitions">
      <p className="faint">
        The game loads each partition as one file, after its parent. Drag assets or containers from
        the tree onto one, or select them and press Assign.
      </p>
      <div className="partition-table">
        <table aria-label="Partitions">
          <thead>
            <tr>
              <th>Partition</th>
              <th>Parent</th>
              <th>Size</th>
              <th>Budget</th>
              <th />
            </tr>
          </thead>
          <tbody>
            {rows.map(([partition, ancestors]) => (
              <PartitionRow
                key={partition.name}
                partition={partition}
                depth={ancestors.length}
                parents={rows
                  .filter(([other, above]) => ![other.name, ...above].includes(partition.name))
                  .map(([{ name }]) => name)}
                largest={largest}
                isChosen={partition === chosen}
                onChoose={setChosenName}
              />
            ))}
            <FreeRow />
          </tbody>
        </table>
      </div>
      <div className="toolbar">
        <Tabs
          label="Lists"
          names={LISTS}
          chosen={list}
          counts={[chosen?.assetCount ?? 0, report.copies.length, report.leftOut.length]}
          onChoose={setList}
        />
      </div>
      <div className="listing">
        {list === "Contents" && chosen && <Contents name={chosen.name} />}
        {list === "Copies" && <Copies copies={report.copies} />}
        {list === "Left out" && <LeftOut paths={report.leftOut} />}
      </div>
    </section>
  );
}

function Contents({ name }: { name: string }) {
  const contents = useAnswer("partition", { name });
  const sorted = useMemo(
    () => contents && [...contents].sort((a, b) => b.bytes - a.bytes),
    [contents],
  );
  if (!sorted) return null;
  if (sorted.length === 0) return <Empty title={`Nothing is in ${name} yet`} />;
  return (
    <>
      <p className="faint">What is in {name}, the largest first:</p>
      <Some key={name} label={`Contents of ${name}`} items={sorted}>
        {(placed) => (
          <>
            <AssetLink path={placed.path} />
            <span className="bytes">{formatBytes(placed.bytes)}</span>
            <span className="row wrapping">
              <Reason placed={placed} />
            </span>
          </>
        )}
      </Some>
    </>
  );
}

function Copies({ copies }: Pick<Report, "copies">) {
  if (copies.length === 0) return <Empty title="Nothing is stored twice" />;
  return (
    <Some label="Copies" items={copies}>
      {({ path, partitions, extraBytes }) => (
        <>
          <AssetLink path={path} />
          <span className="bytes">+{formatBytes(extraBytes)}</span>
          <span className="faint">in {partitions.join(", ")}</span>
        </>
      )}
    </Some>
  );
}

function LeftOut({ paths }: { paths: Report["leftOut"] }) {
  if (paths.length === 0) return <Empty title="Nothing is left out" />;
  return (
    <>
      <p className="faint">
        These are free, and no assigned asset needs them. To ship one, assign it or put it in a
        group.
      </p>
      <Some label="Left out" items={paths}>
        {(path) => <AssetLink path={path} />}
      </Some>
    </>
  );
}
