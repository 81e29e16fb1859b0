import { ChartColumn, Download } from "lucide-react";
import { useAction } from "~/api/mutation";
import { formatCost, formatCount, formatExactMoney, formatMoney, formatTokens } from "~/lib/format";
import { useChoice } from "~/lib/useParam";
import { useAgentFilter } from "~/ui/AgentSelect";
import { Button, LinkButton } from "~/ui/Button";
import { Stats } from "~/ui/Facts";
import { Segmented } from "~/ui/Field";
import { Page, Section, Toolbar } from "~/ui/Page";
import { useTenantFilter } from "~/ui/PersonFilter";
import { Empty, Loaded, Notice } from "~/ui/states";
import { Table } from "~/ui/Table";
import { Chart } from "./Chart";
import { exportUsage } from "./export";
import { lastDays, periods } from "./scale";
import { groupBy, measured, total, type Group, type Measure, type Row } from "./series";
import { groupings, useUsage, type Grouping } from "./useUsage";

const measures = { cost: "Cost", tokens: "Tokens", calls: "Calls" };
const groupingNames = { agent: "By agent", model: "By model", tenant: "By tenant", endUser: "By end user" };

export default function UsageRoutes() {
  const { agent, select, ready } = useAgentFilter();
  const { tenant, input: tenantInput } = useTenantFilter();
  const period = useChoice("days", periods, "30");
  const by = useChoice("by", groupingNames, agent ? "model" : "agent");
  const days = lastDays(Number(period.value), Date.now());
  const from = days[0] ?? "";
  const query = useUsage(from, agent, tenant, by.value, ready);
  const download = useAction(() => exportUsage(from, agent, tenant));
  const empty = (
    <Empty icon={ChartColumn} title="No usage in this period" action={<LinkButton to="/chat">Chat with an agent</LinkButton>}>
      Tokens and cost show here once an agent has called a model.
    </Empty>
  );
  return (
    <Page
      title="Usage"
      actions={
        <Button icon={Download} busy={download.isPending} onClick={() => download.mutate()}>
          Export CSV
        </Button>
      }
    >
      <Toolbar>
        <Segmented label="Period" {...period} />
        <Segmented label="Grouping" {...by} />
        {select}
        {tenantInput}
      </Toolbar>
      <Loaded query={query}>{(rows) => (rows.length === 0 ? empty : <Report rows={rows} days={days} by={by.value} />)}</Loaded>
    </Page>
  );
}

function Report({ rows, days, by }: { rows: Row[]; days: string[]; by: Grouping }) {
  const measure = useChoice<Measure>("measure", measures, "cost");
  const all = total(rows);
  const groups = groupBy(rows, "name").sort((a, b) => measured(b.total, measure.value) - measured(a.total, measure.value));
  return (
    <>
      <Stats
        stats={{
          Cost: formatCost(all),
          "Model calls": formatCount(all.calls),
          Tokens: formatTokens(measured(all, "tokens")),
          "Saved by routing": formatMoney(all.savedUsd),
        }}
      />
      <p className="muted small">
        In full: {formatCost(all, formatExactMoney)}, for {formatCount(all.inputTokens)} input and {formatCount(all.outputTokens)} output
        tokens. The saving is against the model whose quality an agent keeps, or else against its dearest candidate.
      </p>
      {all.costUsd === null && (
        <Notice>
          The cost leaves out the calls whose price is unknown. To price a model's later calls, list it under its connection's models.
        </Notice>
      )}
      <Section title="Each day, in UTC" actions={<Segmented label="Measure" {...measure} />}>
        <Chart groups={groups} days={days} measure={measure.value} />
      </Section>
      <Totals name={groupings[by].label} groups={groups} />
      <details className="stack">
        <summary className="muted">The days as a table</summary>
        <Totals name="Day" groups={groupBy(rows, "day").reverse()} />
      </details>
    </>
  );
}

function Totals({ name, groups }: { name: string; groups: Group[] }) {
  return (
    <Table
      label={`Usage by ${name.toLowerCase()}`}
      rows={groups}
      rowKey={({ name }) => name}
      columns={[
        { header: name, kind: "fill", cell: ({ name }) => name },
        { header: "Calls", kind: "numeric", cell: ({ total }) => formatCount(total.calls) },
        { header: "Input", kind: "numeric", optional: true, cell: ({ total }) => formatCount(total.inputTokens) },
        { header: "Of which cached", kind: "numeric", optional: true, cell: ({ total }) => formatCount(total.cachedInputTokens) },
        { header: "Output", kind: "numeric", optional: true, cell: ({ total }) => formatCount(total.outputTokens) },
        { header: "Cost", kind: "numeric", cell: ({ total }) => formatCost(total, formatExactMoney) },
        { header: "Saved", kind: "numeric", optional: true, cell: ({ total }) => formatExactMoney(total.savedUsd) },
      ]}
    />
  );
}
