import { ChartColumn, ThumbsDown } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { formatDuration, formatMoney, formatPercent } from "~/lib/format";
import { useChoice, useParam } from "~/lib/useParam";
import { Allowed } from "~/ui/Allowed";
import { LinkButton } from "~/ui/Button";
import { Segmented, Select } from "~/ui/Field";
import { Meter } from "~/ui/Meter";
import { Toolbar } from "~/ui/Page";
import { Empty, Loaded } from "~/ui/states";
import { RecentExperiments } from "../experiments/list";
import { RunButton } from "../experiments/RunDialog";
import { lastDays, periods } from "../usage/scale";
import type { AgentHead } from "./AgentPage";
import { Canary } from "./Canary";
import { scoreLabels, scoreOf, StatsTable, useStats, type Stats } from "./stats";

export function Quality({ agent }: { agent: AgentHead }) {
  const period = useChoice("days", periods, "30");
  const [firstDay] = lastDays(Number(period.value), Date.now());
  const query = useStats(agent.id, `${firstDay}T00:00:00Z`);
  const empty = (
    <Empty icon={ChartColumn} title="Nothing has finished in this period">
      Each version's scores, cost and time show here once it has run.
    </Empty>
  );
  return (
    <>
      <Canary agent={agent} />
      <div className="stack loose">
        <div className="stack">
          <Toolbar>
            <Segmented label="Period" {...period} />
            <span className="grow desktop-only" />
            <LinkButton icon={ThumbsDown} to={`/executions?agent=${agent.name}&thumbs=down`}>
              Bad answers
            </LinkButton>
            <RunButton variant="secondary" agent={agent.name} />
          </Toolbar>
          <Loaded query={query}>{(data) => (data.agent?.stats?.length ? <Report agent={agent} rows={data.agent.stats} /> : empty)}</Loaded>
        </div>
        <Allowed to="READ_ALL">
          <RecentExperiments agent={agent.name} />
        </Allowed>
      </div>
    </>
  );
}

/** The table has the older ones too. */
const mostCharted = 8;

function Report({ agent, rows }: { agent: AgentHead; rows: Stats[] }) {
  const labels = scoreLabels(rows);
  const [chosen, choose] = useParam("score");
  const measures = [...labels, "Succeeded"];
  const measure = measures.find((one) => one === chosen) ?? measures[0] ?? "";
  const quality = (row: Stats) => (labels.includes(measure) ? scoreOf(row, measure)?.mean : 1 - row.failed / row.executions);
  const charted = rows.slice(0, mostCharted);
  return (
    <>
      <div className="columns answers">
        <Bars title="Quality" rows={charted} value={quality} format={formatPercent} full={1}>
          <Select aria-label="Measure of quality" value={measure} onValue={choose}>
            {measures.map((one) => (
              <option key={one}>{one}</option>
            ))}
          </Select>
        </Bars>
        <Bars title="Cost" rows={charted} value={(row) => row.meanCostUsd} format={formatMoney}>
          <span className="muted small">Mean of an execution</span>
        </Bars>
        <Bars title="Latency" rows={charted} value={(row) => row.medianSeconds * 1000} format={formatDuration}>
          <span className="muted small">Median, with any wait</span>
        </Bars>
      </div>
      <StatsTable label="Versions" agent={agent} rows={rows} />
    </>
  );
}

interface BarsProps {
  title: string;
  rows: Stats[];
  value: (row: Stats) => number | undefined;
  format: (value: number | undefined) => string;
  /** The value of a full bar. By default, the largest. */
  full?: number;
  children: ReactNode;
}

function Bars({ title, rows, value, format, full = Math.max(...rows.map((row) => value(row) ?? 0)), children }: BarsProps) {
  return (
    <figure className="card stack agent-bars" aria-label={`${title} by version`}>
      <figcaption className="row">
        <h2>{title}</h2>
        {children}
      </figcaption>
      <div>
        {rows.map((row) => (
          <Fragment key={row.version}>
            <span className="muted numeric">v{row.version}</span>
            <Meter part={full && (value(row) ?? 0) / full} />
            <span className="numeric">{format(value(row))}</span>
          </Fragment>
        ))}
      </div>
    </figure>
  );
}
