import { Link } from "react-router";
import { sentence } from "~/api/errors";
import { useQuery } from "~/api/query";
import { graphql } from "~/gql";
import type { AgentOverviewQuery } from "~/gql/graphql";
import { formatCost, formatCount, formatDuration, formatMoney, formatTokens, none, type Cost } from "~/lib/format";
import { Badge, Status } from "~/ui/Badge";
import { LinkButton } from "~/ui/Button";
import { Facts, Stats } from "~/ui/Facts";
import { Section } from "~/ui/Page";
import { Loaded, Notice } from "~/ui/states";
import { Table } from "~/ui/Table";
import { Time } from "~/ui/Time";
import type { AgentHead } from "./AgentPage";
import { Canary } from "./Canary";
import { History } from "./History";
import { SkippedOperations } from "./SkippedOperations";
import { WorkerMetrics } from "./WorkerMetrics";

const Query = graphql(`
  query AgentOverview($id: ID!, $today: String!) {
    agent(id: $id) {
      name
      description
      agentType
      team
      modelId
      createdAt
      pendingEmbeddings
      failedEmbeddings
      config {
        tools {
          name
          skippedOperations {
            operationId
            reason
          }
        }
        limits {
          dailyBudgetUsd
        }
      }
      health {
        checks {
          name
          status
          message
        }
      }
      metrics {
        uptime
        requestsProcessed
        averageResponseTime
        lastActive
        usage {
          inputTokens
          outputTokens
          costUsd
          knownCostUsd
        }
        ...WorkerMetrics
      }
    }
    usage(agentId: $id, from: $today) {
      nodes {
        usage {
          costUsd
          knownCostUsd
        }
      }
    }
  }
`);

type Agent = NonNullable<AgentOverviewQuery["agent"]>;

export function Overview({ agent: head }: { agent: AgentHead }) {
  const query = useQuery(Query, { id: head.id, today: new Date().toISOString().slice(0, 10) }, { pollMs: 5000 });
  return (
    <Loaded query={query}>
      {({ agent, usage }) =>
        agent && (
          <>
            {head.state === "ERROR" && <Notice tone="danger">{sentence(head.stateReason ?? "it is in error")}</Notice>}
            {head.draft && head.version != null && (
              <Notice action={<LinkButton to={`/agents/${head.name}/versions`}>Review</LinkButton>}>
                It has edits that are not deployed.
              </Notice>
            )}
            <Canary agent={head} />
            <div className="stack loose">
              <Figures agent={agent} spentToday={usage.nodes[0]?.usage ?? { costUsd: 0, knownCostUsd: 0 }} />
              <div className="columns wide">
                <About agent={agent} />
                <Health agent={agent} />
              </div>
              {agent.metrics && <WorkerMetrics metrics={agent.metrics} />}
              <History id={head.id} />
            </div>
          </>
        )
      }
    </Loaded>
  );
}

function Figures({ agent: { metrics, config }, spentToday }: { agent: Agent; spentToday: Cost }) {
  const budget = config?.limits.dailyBudgetUsd;
  return (
    metrics && (
      <Stats
        stats={{
          Executions: formatCount(metrics.requestsProcessed),
          "Average time": metrics.requestsProcessed ? formatDuration(metrics.averageResponseTime) : none,
          Tokens: formatTokens(metrics.usage.inputTokens + metrics.usage.outputTokens),
          "Spend in all": formatCost(metrics.usage),
          "Today (UTC)": (
            <>
              {formatCost(spentToday)} {budget != null && <span className="muted small">of {formatMoney(budget)}</span>}
            </>
          ),
          Uptime: metrics.uptime ? formatDuration(metrics.uptime * 1000) : none,
        }}
      />
    )
  );
}

function About({ agent }: { agent: Agent }) {
  const tools = agent.config?.tools ?? [];
  return (
    <Section title="About">
      <Facts
        facts={{
          Description: agent.description,
          Model: <code>{agent.modelId}</code>,
          Tools: tools.length > 0 && (
            <div className="row wrap">
              {tools.map(({ name }) => (
                <Badge key={name}>{name}</Badge>
              ))}
            </div>
          ),
          Type: agent.agentType,
          Team: agent.team,
          "Embeddings pending": agent.pendingEmbeddings || null,
          "Embeddings failed": agent.failedEmbeddings || null,
          "Last active": <Time value={agent.metrics?.lastActive} />,
          Created: <Time value={agent.createdAt} />,
          See: (
            <div className="row wrap agent-links">
              {["Executions", "Memory", "Usage"].map((area) => (
                <Link key={area} to={`/${area.toLowerCase()}?agent=${agent.name}`}>
                  {area}
                </Link>
              ))}
            </div>
          ),
        }}
      />
      <SkippedOperations tools={tools} />
    </Section>
  );
}

function Health({ agent }: { agent: Agent }) {
  return (
    <Section title="Health">
      <Table
        label="Health checks"
        rows={agent.health?.checks ?? []}
        rowKey={({ name }) => name}
        columns={[
          { header: "Check", cell: ({ name }) => name },
          { header: "Status", cell: ({ status }) => <Status value={status} /> },
          { header: "Detail", kind: "fill", cell: ({ message }) => <span className="muted prewrap">{message}</span> },
        ]}
      />
    </Section>
  );
}
