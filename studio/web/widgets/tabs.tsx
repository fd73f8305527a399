interface TabsProps<Name> {
  readonly label: string;
  readonly names: readonly Name[];
  readonly chosen: Name;
  readonly onChoose: (name: Name) => void;
  readonly counts?: readonly number[];
}

export function Tabs<Name extends string>({
  label,
  names,
  chosen,
  onChoose,
  counts,
}: TabsProps<Name>) {
  return (
    <div className="tabs" role="tablist" aria-label={label}>
      {names.map((name, index) => (
        <button
          type="button"
          role="tab"
          key={name}
          aria-label={name}
          aria-selected={name === chosen}
          onClick={() => onChoose(name)}
        >
          {name}
          {counts && <span className="faint">{counts[index]?.toLocaleString("en")}</span>}
        </button>
      ))}
    </div>
  );
}
