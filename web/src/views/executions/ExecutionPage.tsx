import { useEffect, useState } from "react";
import { Navigate, useParams } from "react-router";
import { formatCost, formatCount, formatDuration, formatExactMoney, shortId } from "~/lib/format";
import { Allowed } from "~/ui/Allowed";
import { Status } from "~/ui/Badge";
import { LinkButton } from "~/ui/Button";
import { Stats } from "~/ui/Facts";
import { NotFound } from "~/ui/NotFound";
import { Page } from "~/ui/Page";
import { Loaded, Notice } from "~/ui/states";
import { AddToDataset } from "../datasets/AddToDataset";
import { Actions } from "./Actions";
import { Attention } from "./Attention";
import { nameOf } from "./list";
import { ReplayButton } from "./ReplayDialog";
import { Replayed } from "./Replayed";
import { Thumbs } from "./Thumbs";
import type { Timeline } from "./timeline";
import { Trace } from "./Trace";
import { useExecution, type Execution } from "./useExecution";

export function ExecutionPage() {
  const { id = "" } = useParams();
  return <Followed key={id} id={id} />;
}

function Followed({ id }: { id: string }) {
  const { query, timeline } = useExecution(id);
  const execution = query.data?.execution;
  if (execution === null) return <NotFound what="execution" back="/executions" />;
  if (execution?.experiment?.id === id) return <Navigate to={`/experiments/${id}`} replace />;
  return (
    <Page
      title={execution ? nameOf(execution) : shortId(id)}
      crumbs={[{ label: "Executions", to: "/executions" }]}
      meta={execution && <Status value={execution.status} />}
      actions={
        execution && (
          <>
            {execution.finishedAt && (
              <Allowed to="EXECUTE">
                <Thumbs executionId={id} />
              </Allowed>
            )}
            <AddToDataset execution={execution} />
            <ReplayButton execution={execution}>Replay</ReplayButton>
            {execution.workflow && <LinkButton to={`/workflows/${execution.workflow.name}?run=${id}`}>View graph</LinkButton>}
            {execution.plan && (
              <LinkButton variant="primary" to={`/workflows/${execution.plan.name}`}>
                Open the plan
              </LinkButton>
            )}
            <Actions execution={execution} addressOf={(id) => `/executions/${id}`} list="/executions" />
          </>
        )
      }
    >
      <Loaded query={query}>{() => execution && <Body execution={execution} timeline={timeline} />}</Loaded>
    </Page>
  );
}

function Body({ execution, timeline }: { execution: Execution; timeline: Timeline }) {
  const now = useNow(!execution.finishedAt);
  const start = Date.parse(execution.createdAt);
  // The server's clock may be ahead of this one.
  const end = execution.finishedAt ? Date.parse(execution.finishedAt) : Math.max(now, start, timeline.spans.at(-1)?.start ?? 0);
  const { usage } = execution;
  return (
    <>
      <Attention execution={execution} />
      <Replayed execution={execution} />
      <Stats
        stats={{
          Duration: formatDuration(end - start),
          "Input tokens": formatCount(usage?.inputTokens),
          "Output tokens": formatCount(usage?.outputTokens),
          Cost: formatCost(usage, formatExactMoney),
        }}
      />
      {timeline.pruned && (
        <Notice>Its events are past retention, so its model calls and timings are gone. Its input, tool calls and output remain.</Notice>
      )}
      <Trace execution={execution} timeline={timeline} start={start} end={end} />
    </>
  );
}

function useNow(ticking: boolean): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    if (!ticking) return;
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, [ticking]);
  return now;
}
