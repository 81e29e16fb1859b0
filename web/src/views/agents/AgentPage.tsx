import { MessageSquare } from "lucide-react";
import { useState } from "react";
import { Link, Navigate, Route, Routes } from "react-router";
import { useKey } from "~/api/key";
import { useQuery } from "~/api/query";
import { useSubscription } from "~/api/subscription";
import { graphql } from "~/gql";
import type { AgentHeadQuery, AgentLiveSubscription } from "~/gql/graphql";
import { formatPercent } from "~/lib/format";
import { Allowed } from "~/ui/Allowed";
import { Badge } from "~/ui/Badge";
import { LinkButton } from "~/ui/Button";
import { NotFound } from "~/ui/NotFound";
import { Page, Tabs } from "~/ui/Page";
import { Loaded } from "~/ui/states";
import { AgentState } from "./AgentState";
import { Connections } from "./connections/Connections";
import { EditAgent } from "./editor/pages";
import { Lifecycle } from "./Lifecycle";
import { Logs } from "./Logs";
import { Overview } from "./Overview";
import { Quality } from "./Quality";
import { Stopping } from "./Stopping";
import { Versions } from "./Versions";

const Head = graphql(`
  query AgentHead($id: ID!) {
    agent(id: $id) {
      id
      name
      state
      stateReason
      status
      version
      revision
      draftVersion
      canary {
        version
        share
      }
      lastCanary {
        version
        share
        autoRollback
        status
        reason
        startedAt
        endedAt
      }
      draft {
        modelId
      }
    }
  }
`);
const Live = graphql(`
  subscription AgentLive($id: ID!) {
    agentStatus(agentId: $id) {
      state
      stateReason
    }
  }
`);

export type AgentHead = NonNullable<AgentHeadQuery["agent"]>;

const crumbs = [{ label: "Agents", to: "/agents" }];

export function AgentPage({ id }: { id: string }) {
  const { key } = useKey();
  const query = useQuery(Head, { id }, { pollMs: 10_000 });
  const [live, setLive] = useState<AgentLiveSubscription["agentStatus"]>();
  useSubscription(Live, { id }, (result) => setLive(result.agentStatus), { enabled: !!query.data?.agent });

  if (!query.data)
    return (
      <Page title={id} crumbs={crumbs}>
        <Loaded query={query}>{() => null}</Loaded>
      </Page>
    );
  if (!query.data.agent) return <NotFound what="agent" back="/agents" />;

  const { draft, draftVersion, canary } = query.data.agent;
  // A draft that is the canary is shown as that, and not also as edits that wait.
  const agent = { ...query.data.agent, ...live, draft: canary && canary.version === draftVersion ? null : draft };
  const base = `/agents/${id}`;
  const sections = ["Configuration", "Connections", "Versions", ...(key.tenant ? [] : ["Quality"]), "Logs"].map((label) => ({
    label,
    to: `${base}/${label.toLowerCase()}`,
  }));
  return (
    <Page
      title={agent.name}
      crumbs={crumbs}
      meta={
        <>
          <AgentState agent={agent} />
          {agent.version != null && <Badge>v{agent.version}</Badge>}
          {agent.canary && !key.tenant && (
            <Link to={`${base}/quality`} className="row">
              <Badge tone="accent">{`Canary v${agent.canary.version} · ${formatPercent(agent.canary.share)}`}</Badge>
            </Link>
          )}
          {agent.version != null && agent.draft && (
            <Link to={`${base}/versions`} className="row">
              <Badge tone="warning">Draft not deployed</Badge>
            </Link>
          )}
        </>
      }
      actions={
        <>
          <Allowed to="MANAGE">
            <Lifecycle agent={agent} />
          </Allowed>
          <LinkButton icon={MessageSquare} to={`/chat/${agent.name}`}>
            Chat
          </LinkButton>
        </>
      }
      tabs={<Tabs tabs={[{ label: "Overview", to: base }, ...sections]} />}
    >
      {agent.state === "STOPPING" && <Stopping name={agent.name} />}
      <Routes>
        <Route index element={<Overview agent={agent} />} />
        <Route path="configuration" element={<EditAgent id={agent.id} />} />
        <Route path="connections" element={<Connections agentId={agent.id} />} />
        <Route path="versions" element={<Versions id={agent.id} />} />
        {!key.tenant && <Route path="quality" element={<Quality agent={agent} />} />}
        <Route path="logs" element={<Logs id={agent.id} />} />
        <Route path="*" element={<Navigate to={base} replace />} />
      </Routes>
    </Page>
  );
}
