import { type ReactNode, useState } from "react";

interface SomeProps<Item> {
  readonly label: string;
  readonly items: readonly Item[];
  /** How many are shown before the user asks for more. */
  readonly first?: number;
  readonly children: (item: Item) => ReactNode;
}

const PAGE = 200;

/** A list that may be far too long to show whole. */
export function Some<Item>({ label, items, first = PAGE, children }: SomeProps<Item>) {
  const [shown, setShown] = useState(first);
  return (
    <ul className="some" aria-label={label}>
      {items.slice(0, shown).map((item, index) => (
        <li key={index}>{children(item)}</li>
      ))}
      {items.length > shown && (
        <li>
          <button type="button" className="quiet" onClick={() => setShown(shown + PAGE)}>
            {(items.length - shown).toLocaleString("en")} more…
          </button>
        </li>
      )}
    </ul>
  );
}
