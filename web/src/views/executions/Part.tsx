import type { ReactNode } from "react";
import { Json } from "~/ui/Code";

/** A labelled piece of a pane: its children, or a JSON value. Without either it is left out. */
export function Part({ title, value, children }: { title: string; value?: unknown; children?: ReactNode }) {
  if (value == null && !children) return null;
  return (
    <section className="stack tight">
      <h3 className="muted small">{title}</h3>
      {children}
      {value != null && <Json value={value} />}
    </section>
  );
}
