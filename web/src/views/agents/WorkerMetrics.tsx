import { graphql } from "~/gql";
import type { WorkerMetricsFragment } from "~/gql/graphql";
import { formatCount, formatDuration } from "~/lib/format";
import { Section } from "~/ui/Page";
import { Table } from "~/ui/Table";

graphql(`
  fragment WorkerMetrics on AgentMetrics {
    counters {
      name
      value
    }
    timings {
      name
      count
      averageMs
      minMs
      maxMs
    }
  }
`);

/** What the agent's workers have counted and timed, if anything. */
export function WorkerMetrics({ metrics: { counters, timings } }: { metrics: WorkerMetricsFragment }) {
  if (counters.length + timings.length === 0) return null;
  return (
    <div className="columns wide">
      {counters.length > 0 && (
        <Section title="Counters">
          <Table
            label="Counters"
            rows={counters}
            rowKey={({ name }) => name}
            columns={[
              { header: "Name", kind: "fill", cell: ({ name }) => <code>{name}</code> },
              { header: "Value", kind: "numeric", cell: ({ value }) => formatCount(value) },
            ]}
          />
        </Section>
      )}
      {timings.length > 0 && (
        <Section title="Timings">
          <Table
            label="Timings"
            rows={timings}
            rowKey={({ name }) => name}
            columns={[
              { header: "Name", kind: "fill", cell: ({ name }) => <code>{name}</code> },
              { header: "Count", kind: "numeric", cell: ({ count }) => formatCount(count) },
              { header: "Min", kind: "numeric", optional: true, cell: ({ minMs }) => formatDuration(minMs) },
              { header: "Average", kind: "numeric", cell: ({ averageMs }) => formatDuration(averageMs) },
              { header: "Max", kind: "numeric", optional: true, cell: ({ maxMs }) => formatDuration(maxMs) },
            ]}
          />
        </Section>
      )}
    </div>
  );
}
