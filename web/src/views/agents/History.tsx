import { usePagedQuery } from "~/api/query";
import { graphql } from "~/gql";
import { formatEnum } from "~/lib/format";
import { Status, toneOf } from "~/ui/Badge";
import { Section } from "~/ui/Page";
import { LoadedList } from "~/ui/states";
import { Table } from "~/ui/Table";
import { Time } from "~/ui/Time";

const Query = graphql(`
  query AgentHistory($id: ID!, $after: String) {
    agent(id: $id) {
      history(first: 10, after: $after) {
        nodes {
          cursor
          timestamp
          from
          to
          by
          reason
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);

export function History({ id }: { id: string }) {
  const query = usePagedQuery(Query, { id }, (result) => result.agent?.history, { pollMs: 5000 });
  return (
    <Section title="State history">
      <LoadedList query={query} empty={<p className="muted">Nothing yet. It begins when the agent is started.</p>}>
        {(changes) => (
          <Table
            label="State history"
            rows={changes}
            rowKey={({ cursor }) => cursor}
            columns={[
              { header: "When", cell: ({ timestamp }) => <Time value={timestamp} /> },
              { header: "From", optional: true, cell: ({ from }) => <span className="muted">{formatEnum(from)}</span> },
              { header: "To", cell: ({ to }) => <Status value={to} tone={toneOf(to) === "info" ? "neutral" : undefined} /> },
              { header: "Why", kind: "fill", cell: ({ reason }) => <span className="prewrap">{reason}</span> },
              { header: "By", optional: true, cell: ({ by }) => <span className="muted">{by}</span> },
            ]}
          />
        )}
      </LoadedList>
    </Section>
  );
}
