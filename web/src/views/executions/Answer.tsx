import { stringifyJson } from "@roost-server/client";
import { Wrench } from "lucide-react";
import { Link } from "react-router";
import { useQuery } from "~/api/query";
import { graphql } from "~/gql";
import type { ExecutionAnswerFragment } from "~/gql/graphql";
import { formatCost, formatDuration, formatEnum } from "~/lib/format";
import { showText } from "~/lib/json";
import { Json } from "~/ui/Code";
import { Markdown } from "~/ui/Markdown";
import { Loaded } from "~/ui/states";
import { CallOrigin } from "./CallOrigin";

const AnswerOf = graphql(`
  query AnswerOf($id: ID!) {
    execution(id: $id) {
      ...ExecutionAnswer
    }
  }

  fragment ExecutionAnswer on Execution {
    id
    version
    text
    data
    createdAt
    finishedAt
    error {
      code
      message
    }
    usage {
      costUsd
      knownCostUsd
    }
    toolCalls {
      id
      name
      arguments
      recorded
      diverged
    }
  }
`);

/** What an execution did and said, to set beside another's. */
export function StoredAnswer({ id }: { id: string }) {
  return (
    <Loaded query={useQuery(AnswerOf, { id }, { pollMs: 2000, until: ({ execution }) => !execution || !!execution.finishedAt })}>
      {({ execution }) => (execution ? <Answer execution={execution} /> : <p className="muted">Its execution is gone.</p>)}
    </Loaded>
  );
}

/** Past this many, the calls would push the answer out of sight. The timeline has them all. */
const mostCalls = 8;

export function Answer({ execution }: { execution: ExecutionAnswerFragment }) {
  const { id, version, text, data, error, toolCalls, usage, createdAt, finishedAt } = execution;
  return (
    <>
      {toolCalls.length > 0 && (
        <ul className="plain-list stack tight" aria-label="Tool calls">
          {toolCalls.slice(0, mostCalls).map((call) => (
            <li key={call.id} className="row">
              <Wrench className="muted" />
              <code className="grow truncate">
                {call.name} <span className="muted">{call.arguments != null && showText(stringifyJson(call.arguments).slice(0, 300))}</span>
              </code>
              <CallOrigin call={call} />
            </li>
          ))}
          {toolCalls.length > mostCalls && <li className="muted small">and {toolCalls.length - mostCalls} more</li>}
        </ul>
      )}
      {data != null ? <Json value={data} /> : text && <Markdown text={text} />}
      {error && (
        <p className="toned prewrap" data-tone="danger">
          {formatEnum(error.code)}: {error.message}
        </p>
      )}
      <p className="muted small">
        Version {version} · {formatCost(usage)} · {finishedAt ? formatDuration(Date.parse(finishedAt) - Date.parse(createdAt)) : "Running"}{" "}
        · <Link to={`/executions/${id}`}>Timeline</Link>
      </p>
    </>
  );
}
