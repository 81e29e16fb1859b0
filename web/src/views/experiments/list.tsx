import { usePagedQuery } from "~/api/query";
import { graphql } from "~/gql";
import type { ExperimentListQuery, ExperimentListQueryVariables } from "~/gql/graphql";
import { formatCost, formatCount, formatEnum, none } from "~/lib/format";
import { Badge, Status } from "~/ui/Badge";
import { Section } from "~/ui/Page";
import { LoadedList } from "~/ui/states";
import { Table } from "~/ui/Table";
import { Time } from "~/ui/Time";
import { armList, armName, verdictTones } from "./verdict";

const ExperimentList = graphql(`
  query ExperimentList($agentId: ID, $datasetId: ID, $first: Int = 20, $after: String, $counted: Boolean! = false) {
    experiments(agentId: $agentId, datasetId: $datasetId, first: $first, after: $after) {
      nodes {
        id
        status
        totalTrials
        finishedTrials
        createdAt
        agent {
          name
        }
        dataset {
          name
        }
        arms {
          version
          modelId
          comparison {
            verdict
          }
        }
        usage {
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

type Listed = ExperimentListQuery["experiments"]["nodes"][number];

export const useExperiments = (filter: ExperimentListQueryVariables) =>
  usePagedQuery(ExperimentList, filter, (result) => result.experiments, { pollMs: 10_000, counted: ["experiment"] });

/** "Succeeded" would read as a verdict. */
export function ExperimentStatus({ status }: Pick<Listed, "status">) {
  return <Status value={status}>{status === "SUCCEEDED" ? "Finished" : undefined}</Status>;
}

/** The latest of an agent's or a dataset's, if it has any. */
export function RecentExperiments({ agent, dataset }: { agent?: string; dataset?: string }) {
  const query = useExperiments({ agentId: agent, datasetId: dataset, first: 5 });
  if (!query.error && !query.data?.length) return null;
  return (
    <Section title="Experiments">
      <LoadedList query={{ ...query, count: undefined }} empty={null}>
        {(rows) => <ExperimentTable rows={rows} />}
      </LoadedList>
    </Section>
  );
}

export function ExperimentTable({ rows }: { rows: Listed[] }) {
  return (
    <Table
      label="Experiments"
      rows={rows}
      rowKey={({ id }) => id}
      to={({ id }) => `/experiments/${id}`}
      columns={[
        { header: "Agent", cell: ({ agent }) => agent?.name ?? none },
        { header: "Dataset", optional: true, cell: ({ dataset }) => dataset?.name ?? none },
        {
          header: "Compares",
          kind: "fill",
          cell: ({ arms }) => <span className="muted">{armList(arms)}</span>,
        },
        { header: "Result", cell: (one) => <Result experiment={one} /> },
        { header: "Trials", kind: "numeric", optional: true, cell: trialsOf },
        { header: "Cost", kind: "numeric", optional: true, cell: ({ usage }) => formatCost(usage) },
        { header: "Started", kind: "numeric", optional: true, cell: ({ createdAt }) => <Time value={createdAt} /> },
      ]}
    />
  );
}

export const trialsOf = ({ finishedTrials, totalTrials }: Pick<Listed, "finishedTrials" | "totalTrials">) =>
  finishedTrials === totalTrials ? formatCount(totalTrials) : `${formatCount(finishedTrials)} of ${formatCount(totalTrials)}`;

function Result({ experiment: { status, arms } }: { experiment: Listed }) {
  if (status !== "SUCCEEDED" || arms.length < 2) return <ExperimentStatus status={status} />;
  return (
    <div className="row">
      {arms.map(
        ({ comparison, ...arm }, i) =>
          comparison && (
            <Badge key={i} tone={verdictTones[comparison.verdict]} title={armName(arm)}>
              {formatEnum(comparison.verdict)}
            </Badge>
          ),
      )}
    </div>
  );
}
