import { useQuery } from "~/api/query";
import { graphql } from "~/gql";
import type { AgentStatsQuery } from "~/gql/graphql";
import { formatCount, formatDuration, formatMoney, formatPercent, none } from "~/lib/format";
import { Badge } from "~/ui/Badge";
import { Table, type Column } from "~/ui/Table";
import { sourceNames } from "../executions/Scores";
import type { AgentHead } from "./AgentPage";

const AgentStats = graphql(`
  query AgentStats($id: ID!, $since: DateTime!) {
    agent(id: $id) {
      stats(since: $since) {
        version
        executions
        failed
        meanCostUsd
        medianSeconds
        p95Seconds
        scores {
          name
          source
          count
          mean
        }
      }
    }
  }
`);

export type Stats = NonNullable<NonNullable<AgentStatsQuery["agent"]>["stats"]>[number];
type ScoreStats = Stats["scores"][number];

export const useStats = (id: string, since: string) => useQuery(AgentStats, { id, since }, { pollMs: 15_000, keepPrevious: true });

const labelOf = ({ name, source }: ScoreStats) => `${name} (${sourceNames[source]})`;

export const scoreOf = (row: Stats, label: string) => row.scores.find((score) => labelOf(score) === label);

/** The scores that these versions have, the commonest first. */
export function scoreLabels(rows: Stats[]): string[] {
  const counts = new Map<string, number>();
  for (const score of rows.flatMap((row) => row.scores)) counts.set(labelOf(score), (counts.get(labelOf(score)) ?? 0) + score.count);
  return [...counts].sort(([, a], [, b]) => b - a).map(([label]) => label);
}

const mostScoreColumns = 3;

function scoreColumn(label: string, place: number): Column<Stats> {
  function cell(row: Stats) {
    const score = scoreOf(row, label);
    if (!score) return none;
    return (
      <>
        {formatPercent(score.mean)} <span className="muted small">of {formatCount(score.count)}</span>
      </>
    );
  }
  return { header: label, kind: "numeric", optional: place > 0, cell };
}

/** A row leads to its version's executions. */
export function StatsTable({ label, agent, rows }: { label: string; agent: AgentHead; rows: Stats[] }) {
  const name = ({ version }: Stats) => (
    <span className="row">
      v{version}
      {version === agent.version && <Badge tone="success">Deployed</Badge>}
      {version === agent.canary?.version && <Badge tone="accent">Canary</Badge>}
    </span>
  );
  return (
    <Table
      label={label}
      rows={rows}
      rowKey={({ version }) => String(version)}
      to={({ version }) => `/executions?agent=${agent.name}&version=${version}`}
      columns={[
        { header: "Version", cell: name },
        { header: "Executions", kind: "numeric", optional: true, cell: ({ executions }) => formatCount(executions) },
        { header: "Failed", kind: "numeric", cell: ({ failed, executions }) => formatPercent(failed / executions) },
        ...scoreLabels(rows).slice(0, mostScoreColumns).map(scoreColumn),
        { header: "Mean cost", kind: "numeric", optional: true, cell: ({ meanCostUsd }) => formatMoney(meanCostUsd) },
        { header: "Median time", kind: "numeric", optional: true, cell: ({ medianSeconds }) => formatDuration(medianSeconds * 1000) },
        { header: "95% within", kind: "numeric", optional: true, cell: ({ p95Seconds }) => formatDuration(p95Seconds * 1000) },
      ]}
    />
  );
}
