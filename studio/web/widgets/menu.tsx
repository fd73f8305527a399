import { type Place, Popup } from "./popup.js";

export interface MenuItem {
  readonly label: string;
  readonly keys?: string;
  readonly isEnabled?: boolean;
  readonly run: () => void;
}

interface MenuProps {
  readonly label: string;
  readonly at: Place;
  readonly items: readonly MenuItem[];
  readonly onClose: () => void;
}

export function Menu({ label, at, items, onClose }: MenuProps) {
  const step = (event: React.KeyboardEvent) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>("button:enabled")];
    const now = buttons.findIndex((button) => button.matches(":focus"));
    buttons.at((now + by) % buttons.length)?.focus();
  };
  return (
    <Popup at={at} onClose={onClose}>
      <div role="menu" aria-label={label} onKeyDown={step}>
        {items.map(({ label, keys, isEnabled = true, run }) => (
          <button
            type="button"
            role="menuitem"
            key={label}
            aria-label={label}
            disabled={!isEnabled}
            onPointerMove={(event) => event.currentTarget.focus()}
            onClick={() => {
              onClose();
              run();
            }}
          >
            <span className="grow">{label}</span>
            <kbd className="faint">{keys}</kbd>
          </button>
        ))}
      </div>
    </Popup>
  );
}
