import "./Trace.css";
import { Bot, Workflow } from "lucide-react";
import { useState } from "react";
import { useParam } from "~/lib/useParam";
import { axisOf } from "./axis";
import { nameOf } from "./list";
import { Overview } from "./Overview";
import { Row, TraceContext } from "./Row";
import { Spans } from "./Spans";
import { stateOf, type Timeline } from "./timeline";
import type { Execution } from "./useExecution";

/** The waterfall, beside a pane that the chosen row fills. */
export function Trace({ execution, timeline, start, end }: { execution: Execution; timeline: Timeline; start: number; end: number }) {
  const [chosen, choose] = useParam("span");
  const [pane, setPane] = useState<HTMLElement | null>(null);
  const axis = axisOf(timeline, start, end);
  const root = { start, end: execution.finishedAt ? end : null, state: stateOf[execution.status], label: nameOf(execution) };
  return (
    <TraceContext value={{ axis, chosen, choose, pane, timed: !timeline.pruned }}>
      <div className="trace">
        <div className="trace-rows" role="group" aria-label="Timeline" onKeyDown={moveFocus}>
          <div className="trace-row trace-axis" aria-hidden>
            <span className="trace-name">Timeline</span>
            <span className="trace-track">
              {!timeline.pruned &&
                axis.marks.map(({ place, label }) => (
                  <span key={label} style={{ left: `${100 * place}%` }}>
                    {label}
                  </span>
                ))}
            </span>
            <span className="trace-figure">Took</span>
            <span className="trace-figure trace-usage">Tokens</span>
            <span className="trace-figure trace-usage">Cost</span>
          </div>
          <Row id="" depth={0} kind="root" icon={execution.workflow ? Workflow : Bot} span={root} usage={execution.usage} />
          <Spans execution={execution} timeline={timeline} depth={1} />
        </div>
        <aside className="trace-pane" aria-label="Details" ref={setPane} />
        <aside className="trace-overview" aria-label="Overview">
          <Overview execution={execution} />
        </aside>
      </div>
    </TraceContext>
  );
}

function moveFocus(event: React.KeyboardEvent) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const rows = [...event.currentTarget.querySelectorAll<HTMLElement>(".trace-choose")];
  const at = rows.indexOf(event.target as HTMLElement);
  if (!step || at < 0) return;
  event.preventDefault();
  rows[at + step]?.focus();
  rows[at + step]?.click();
}
