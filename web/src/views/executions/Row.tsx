import { ChevronRight, X, type LucideIcon } from "lucide-react";
import { createContext, use, type ReactNode } from "react";
import { createPortal } from "react-dom";
import { formatDuration, formatMoney, formatTokens } from "~/lib/format";
import { Button } from "~/ui/Button";
import type { Axis } from "./axis";
import type { Span } from "./timeline";

interface TraceState {
  axis: Axis;
  /** False once the events, and so the times, are gone. */
  timed: boolean;
  chosen: string;
  choose: (id: string) => void;
  pane: HTMLElement | null;
}

export const TraceContext = createContext<TraceState>({
  axis: { end: 0, place: () => 0, marks: [] },
  timed: true,
  chosen: "",
  choose() {},
  pane: null,
});

interface RowProps {
  id: string;
  depth: number;
  kind: string;
  icon: LucideIcon;
  span: Pick<Span, "label" | "state" | "start" | "end">;
  badge?: ReactNode;
  usage?: { inputTokens: number; outputTokens: number; costUsd?: number | null } | null;
  /** For a row with others beneath it. */
  fold?: { open: boolean; toggle: () => void };
  /** What the pane shows while this row is chosen. */
  children?: ReactNode;
}

export function Row({ id, depth, kind, icon: Icon, span, badge, usage, fold, children }: RowProps) {
  const { axis, timed, chosen, choose, pane } = use(TraceContext);
  const end = span.end ?? axis.end;
  const [left, right] = [100 * axis.place(span.start), 100 * axis.place(end)];
  const isMoment = span.start === span.end && !["model", "tool", "step"].includes(kind);
  const hasTime = timed || depth === 0;
  return (
    <div className="trace-line" data-kind={kind} data-state={span.state} style={{ "--depth": depth } as React.CSSProperties}>
      <button type="button" className="trace-row trace-choose" aria-pressed={chosen === id} onClick={() => choose(id)}>
        <span className="trace-name">
          <Icon />
          <span className="truncate" title={span.label}>
            {span.label}
          </span>
          <span className="sr-only">{span.state}</span>
          {badge}
        </span>
        <span className="trace-track">
          {hasTime && (
            <span
              className={isMoment ? "trace-moment" : "trace-bar"}
              style={{ left: `${left}%`, width: isMoment ? undefined : `${right - left}%` }}
            />
          )}
        </span>
        <span className="trace-figure">{hasTime && !isMoment && formatDuration(end - span.start)}</span>
        <span className="trace-figure trace-usage">{usage && formatTokens(usage.inputTokens + usage.outputTokens)}</span>
        <span className="trace-figure trace-usage">{usage && formatMoney(usage.costUsd)}</span>
      </button>
      {fold && (
        <button type="button" className="trace-fold" aria-expanded={fold.open} aria-label={`What ${span.label} did`} onClick={fold.toggle}>
          <ChevronRight />
        </button>
      )}
      {chosen === id &&
        children &&
        pane &&
        createPortal(
          <div className="stack">
            <div className="row">
              <h2 className="grow prewrap">{span.label}</h2>
              <Button variant="ghost" icon={X} label="Close the details" onClick={() => choose("")} />
            </div>
            {children}
          </div>,
          pane,
        )}
    </div>
  );
}
