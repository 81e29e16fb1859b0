import { stringifyJson } from "@roost-server/client";
import { CornerDownRight, Workflow } from "lucide-react";
import { usePagedQuery } from "~/api/query";
import { graphql } from "~/gql";
import type { ExecutionListQuery, ExecutionListQueryVariables } from "~/gql/graphql";
import { formatCost, formatDuration, formatTokens, none } from "~/lib/format";
import { formatPerson } from "~/lib/person";
import { Status } from "~/ui/Badge";
import type { Column } from "~/ui/Table";
import { Time } from "~/ui/Time";
import { ScoreBadge } from "./Scores";

const ExecutionList = graphql(`
  query ExecutionList(
    $agentId: ID
    $workflowId: ID
    $status: ExecutionStatus
    $tenant: String
    $endUser: String
    $search: String
    $topLevel: Boolean! = false
    $version: Int
    $modelId: String
    $score: ScoreFilter
    $minCostUsd: Float
    $maxCostUsd: Float
    $since: DateTime
    $until: DateTime
    $replays: Boolean! = false
    $after: String
    $counted: Boolean! = false
  ) {
    executions(
      agentId: $agentId
      workflowId: $workflowId
      status: $status
      tenant: $tenant
      endUser: $endUser
      search: $search
      topLevel: $topLevel
      version: $version
      modelId: $modelId
      score: $score
      minCostUsd: $minCostUsd
      maxCostUsd: $maxCostUsd
      since: $since
      until: $until
      replays: $replays
      after: $after
    ) {
      nodes {
        id
        status
        stopReason
        tenant
        endUser
        inputMessage
        inputData
        error {
          message
        }
        scores {
          name
          value
        }
        createdAt
        finishedAt
        agent {
          name
        }
        workflow {
          name
        }
        parent {
          id
        }
        usage {
          inputTokens
          outputTokens
          costUsd
          knownCostUsd
        }
      }
      totalCount @include(if: $counted)
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

export const useExecutions = (filter: ExecutionListQueryVariables) =>
  usePagedQuery(ExecutionList, filter, (result) => result.executions, { pollMs: 3000, keepPrevious: true, counted: ["execution"] });

type Listed = ExecutionListQuery["executions"]["nodes"][number];

export const nameOf = ({ agent, workflow }: Pick<Listed, "agent" | "workflow">) => agent?.name ?? workflow?.name ?? "Execution";

const inputOf = ({ inputMessage, inputData }: Listed) =>
  (inputMessage || (inputData == null ? none : stringifyJson(inputData))).slice(0, 300);

function LowestScore({ scores }: Pick<Listed, "scores">) {
  const [lowest] = scores.toSorted((a, b) => a.value - b.value || Number(b.name === "thumbs") - Number(a.name === "thumbs"));
  return lowest ? <ScoreBadge score={lowest} /> : <span className="muted">{none}</span>;
}

export const columns = {
  name: {
    header: "Name",
    cell: (one) => (
      <span className="row">
        {one.parent && <CornerDownRight className="muted" aria-label="A child" />}
        <span className="truncate">{nameOf(one)}</span>
        {one.workflow && <Workflow className="muted desktop-only" aria-label="A workflow" />}
      </span>
    ),
  },
  status: {
    header: "Status",
    cell: (one) =>
      one.stopReason === "LENGTH" ? (
        <Status value={one.status} tone="warning">
          Cut short
        </Status>
      ) : (
        <Status value={one.status} />
      ),
  },
  input: {
    header: "Input",
    kind: "fill",
    cell: (one) => (
      <span className="muted">
        {inputOf(one)}
        {one.error && (
          <span className="toned" data-tone="danger">
            {" "}
            · {one.error.message}
          </span>
        )}
      </span>
    ),
  },
  score: { header: "Lowest score", optional: true, cell: ({ scores }) => <LowestScore scores={scores} /> },
  person: { header: "For", optional: true, cell: (one) => formatPerson(one) || <span className="muted">{none}</span> },
  tokens: {
    header: "Tokens",
    kind: "numeric",
    optional: true,
    cell: ({ usage }) => formatTokens(usage && usage.inputTokens + usage.outputTokens),
  },
  cost: { header: "Cost", kind: "numeric", optional: true, cell: ({ usage }) => formatCost(usage) },
  duration: {
    header: "Took",
    kind: "numeric",
    optional: true,
    cell: (one) => formatDuration(one.finishedAt ? Date.parse(one.finishedAt) - Date.parse(one.createdAt) : null),
  },
  started: { header: "Started", kind: "numeric", optional: true, cell: (one) => <Time value={one.createdAt} /> },
} satisfies Record<string, Column<Listed>>;
