import { Link } from "react-router";
import { formatDateTime, shortId } from "~/lib/format";
import { pathWith, personPath } from "~/lib/paths";
import { Citations } from "~/ui/Citations";
import { Facts } from "~/ui/Facts";
import { Markdown } from "~/ui/Markdown";
import { Part, Said } from "./Part";
import { Scores } from "./Scores";
import type { Execution } from "./useExecution";

const linkTo = (other: { id: string } | null | undefined) => other && <Link to={`/executions/${other.id}`}>{shortId(other.id)}</Link>;

export function Overview({ execution }: { execution: Execution }) {
  const { agent, actingAgent, workflow, tenant, endUser, inputMessage, text, data, version } = execution;
  const opening = execution.userMessages?.find((message) => !message.steering);
  const steering = execution.userMessages?.filter((message) => message.steering) ?? [];
  return (
    <div className="stack">
      <Said title="Input" message={{ text: inputMessage ?? "", data: execution.inputData, files: opening?.files ?? [] }} />
      {steering.map((message) => (
        <Said key={message.id} title={message.waiting ? "Steering, not yet read by the model" : "Steering"} message={message} />
      ))}
      <Part title={execution.status === "SUCCEEDED" ? "Output" : "Output so far"} value={data}>
        {data == null && text && <Markdown text={text} />}
      </Part>
      <Citations citations={execution.citations} />
      <Scores executionId={execution.id} />
      <Part title="Trusted context" value={execution.context} />
      <Part title="Metadata" value={execution.metadata} />
      <div className="trace-facts">
        <Facts
          facts={{
            Agent: agent && (
              <>
                <Link to={`/agents/${agent.name}`}>{agent.name}</Link> <span className="muted">v{version}</span>
              </>
            ),
            Workflow: workflow && (
              <>
                <Link to={`/workflows/${workflow.name}`}>{workflow.name}</Link> <span className="muted">v{version}</span>
              </>
            ),
            "Handed to": actingAgent && actingAgent.name !== agent?.name && (
              <Link to={`/agents/${actingAgent.name}`}>{actingAgent.name}</Link>
            ),
            Parent: linkTo(execution.parent),
            Resumes: linkTo(execution.resumedFrom),
            "Resumed as": linkTo(execution.resumedAs),
            Tenant: tenant && <Link to={personPath({ tenant })}>{tenant}</Link>,
            "End user": endUser && <Link to={pathWith("/executions", { tenant, endUser })}>{endUser}</Link>,
            Session: execution.session?.name,
            Task: execution.task,
            Started: formatDateTime(execution.createdAt),
            Id: <code>{execution.id}</code>,
          }}
        />
      </div>
    </div>
  );
}
