import type { ReactNode } from "react";

/** Fills a panel that has nothing to show, and tells the next step. */
export function Empty({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="empty">
      <h2>{title}</h2>
      {children}
    </div>
  );
}
