import { X } from "lucide-react";
import type { ReactNode } from "react";
import { formatDuration, shortId } from "~/lib/format";
import { useParam } from "~/lib/useParam";
import { Status } from "~/ui/Badge";
import { Button, LinkButton } from "~/ui/Button";
import { Code } from "~/ui/Code";
import { ErrorNotice, Notice } from "~/ui/states";
import { Time } from "~/ui/Time";
import { Actions } from "../executions/Actions";
import { Attention } from "../executions/Attention";
import { Part } from "../executions/Part";
import { useExecution, type Execution } from "../executions/useExecution";
import type { Step, Workflow } from "./definition";
import { Graph, type StepRun } from "./Graph";
import { useYaml } from "./useYaml";

/** The graph, lit by one run. */
export function RunDiagram({ workflow, id }: { workflow: Workflow; id: string }) {
  const { query } = useExecution(id);
  const run = query.data?.execution;
  const here = `/workflows/${workflow.name}`;
  const header = run && (
    <header className="row wrap graph-header">
      <h2>
        Run <code>{shortId(id)}</code>
      </h2>
      <Status value={run.status} />
      <span className="muted grow">
        <Time value={run.createdAt} />
      </span>
      <LinkButton to={`/executions/${id}`}>Timeline</LinkButton>
      <Actions execution={run} addressOf={(id) => `${here}?run=${id}`} list={here} />
    </header>
  );
  return (
    <>
      <ErrorNotice error={query.error} />
      {run === null && <Notice tone="warning">There is no such run. It may have been deleted.</Notice>}
      {run && run.version !== workflow.version && (
        <Notice>
          This run is of version {run.version}, and the graph of version {workflow.version}. The timeline has the steps as they ran.
        </Notice>
      )}
      <Diagram workflow={workflow} run={run ?? undefined} header={header} />
      {run && <Attention execution={run} />}
      <Part title="Output" value={run?.data} />
    </>
  );
}

export function Diagram({ workflow, run, header }: { workflow: Workflow; run?: Execution; header?: ReactNode }) {
  const [chosen, choose] = useParam("step");
  const step = workflow.steps.find(({ name }) => name === chosen);
  const runs = new Map(run?.steps.map((one) => [one.name, one]));
  return (
    <div className="graph-frame">
      {header}
      <Graph steps={workflow.steps} runs={runs} chosen={chosen} onChoose={(name) => choose(name === chosen ? "" : name)} />
      {step && <StepDetail step={step} run={runs.get(chosen)} onClose={() => choose("")} />}
    </div>
  );
}

function StepDetail({ step, run, onClose }: { step: Step; run?: StepRun; onClose: () => void }) {
  const { toYaml } = useYaml();
  return (
    <section className="stack graph-step" aria-label={`Step ${step.name}`}>
      <div className="row">
        <h2>{step.name}</h2>
        {run && <Status value={run.status} />}
        <span className="muted grow">
          {run?.startedAt && run.finishedAt && formatDuration(Date.parse(run.finishedAt) - Date.parse(run.startedAt))}
        </span>
        <Button variant="ghost" icon={X} label="Close the step" onClick={onClose} />
      </div>
      {run?.error && <Notice tone="danger">{run.error}</Notice>}
      <div className="columns wide">
        <Part title="Definition">
          <Code text={toYaml(step).trimEnd()} />
        </Part>
        <Part title="Output" value={run?.output} />
      </div>
    </section>
  );
}
