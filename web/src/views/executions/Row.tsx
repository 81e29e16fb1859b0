import { ChevronRight, X, type LucideIcon } from "lucide-react";
import { createContext, use, type ReactNode } from "react";
import { createPortal } from "react-dom";
import { formatDuration, formatMoney, formatTokens } from "~/lib/format";
import { Button } from "~/ui/Button";
import type { Span } from "./timeline";

interface TraceState {
  start: number;
  length: number;
  /** False once the events, and so the times, are gone. */
  timed: boolean;
  chosen: string;
  choose: (id: string) => void;
  pane: HTMLElement | null;
}

export const TraceContext = createContext<TraceState>({ start: 0, length: 1, timed: true, chosen: "", choose() {}, pane: null });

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
  const { start, length, timed, chosen, choose, pane } = use(TraceContext);
  const took = (span.end ?? start + length) - span.start;
  const share = (ms: number) => `${Math.min(Math.max(ms / length, 0), 1) * 100}%`;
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
              style={{ left: share(span.start - start), width: isMoment ? undefined : share(took) }}
            />
          )}
        </span>
        <span className="trace-figure">{hasTime && !isMoment && formatDuration(took)}</span>
        <span className="trace-figure trace-usage" title="Tokens">
          {usage && formatTokens(usage.inputTokens + usage.outputTokens)}
        </span>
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
