import { ArrowRightLeft, Bot, Brain, CircleDot, CornerUpRight, Shield, Shrink, Sparkles, Wrench } from "lucide-react";
import { Fragment, use, useState } from "react";
import { formatEnum, shortId } from "~/lib/format";
import { Badge, toneOf } from "~/ui/Badge";
import { ErrorNotice } from "~/ui/states";
import { callStatus } from "../inbox/Outcome";
import { CallOrigin } from "./CallOrigin";
import { Row, TraceContext } from "./Row";
import { SpanDetail } from "./SpanDetail";
import { stateOf, type Span, type Timeline } from "./timeline";
import { useExecution, type Call, type Execution } from "./useExecution";

const icons = {
  model: Sparkles,
  tool: Wrench,
  step: CircleDot,
  recall: Brain,
  guardrail: Shield,
  steer: CornerUpRight,
  handoff: ArrowRightLeft,
  compression: Shrink,
};

/** Each open child is a subscription, so only a few start open. */
const mostOpen = 3;

/** One execution's rows. A workflow's calls go under their steps. */
export function Spans({ execution, timeline, depth }: { execution: Execution; timeline: Timeline; depth: number }) {
  const calls = new Map(execution.toolCalls.map((call) => [call.id, call]));
  const spans = timeline.pruned ? execution.toolCalls.map(untimed) : timeline.spans;
  const steps = new Set(spans.flatMap((span) => (span.kind === "step" ? [span.label] : [])));
  const stepOf = (span: Span) => calls.get(span.id)?.stepName ?? "";
  const open = depth < 3 && execution.toolCalls.filter((call) => call.child).length <= mostOpen;
  const row = (span: Span, depth: number) => (
    <SpanRow
      key={span.id}
      id={`${shortId(execution.id)}.${span.id}`}
      span={unlessQueued(span, execution)}
      execution={execution}
      call={calls.get(span.id)}
      depth={depth}
      startsOpen={open}
    />
  );
  return spans
    .filter((span) => !steps.has(stepOf(span)))
    .map((span) => (
      <Fragment key={span.id}>
        {row(span, depth)}
        {span.kind === "step" && spans.filter((inner) => stepOf(inner) === span.label).map((inner) => row(inner, depth + 1))}
      </Fragment>
    ));
}

/** A call that is approved and not yet sent is waiting. */
const unlessQueued = (span: Span, { status }: Execution): Span =>
  span.kind === "tool" && callStatus(span.status, status) === "QUEUED" ? { ...span, status: "QUEUED", state: "waiting" } : span;

const untimed = ({ id, name, status, arguments: given, result }: Call): Span => ({
  kind: "tool",
  id,
  label: name,
  status,
  state: stateOf[status],
  arguments: given,
  result,
  start: 0,
  end: 0,
});

interface SpanRowProps {
  id: string;
  span: Span;
  execution: Execution;
  call?: Call;
  depth: number;
  startsOpen: boolean;
}

function SpanRow({ id, span, execution, call, depth, startsOpen }: SpanRowProps) {
  const { chosen } = use(TraceContext);
  const child = call?.child;
  const [toggled, setToggled] = useState<boolean | null>(null);
  const open = !!child && (toggled ?? (startsOpen || chosen.startsWith(`${shortId(child.id)}.`)));
  return (
    <>
      <Row
        id={id}
        depth={depth}
        kind={child ? "child" : span.kind}
        icon={child ? Bot : icons[span.kind]}
        span={{ ...span, label: child?.agent?.name ?? span.label }}
        badge={<SpanBadge span={span} call={call} />}
        usage={span.kind === "model" ? span.usage : child?.usage}
        fold={child ? { open, toggle: () => setToggled(!open) } : undefined}
      >
        <SpanDetail span={span} execution={execution} call={call} />
      </Row>
      {open && <Child id={child.id} depth={depth + 1} />}
    </>
  );
}

function SpanBadge({ span, call }: { span: Span; call?: Call }) {
  if (call?.recorded || call?.diverged) return <CallOrigin call={call} />;
  if (span.kind === "model" && span.attempt) return <Badge tone="warning">{span.attempt === "retry" ? "Retry" : "Failover"}</Badge>;
  if (span.kind === "model" && span.error !== null) return <Badge tone="danger">Failed</Badge>;
  if (!("status" in span) || span.state === "done" || span.state === "running") return null;
  return <Badge tone={toneOf(span.status)}>{span.state === "waiting" ? "Waiting" : formatEnum(span.status)}</Badge>;
}

function Child({ id, depth }: { id: string; depth: number }) {
  const { query, timeline } = useExecution(id);
  const execution = query.data?.execution;
  return execution ? <Spans execution={execution} timeline={timeline} depth={depth} /> : <ErrorNotice error={query.error} />;
}
