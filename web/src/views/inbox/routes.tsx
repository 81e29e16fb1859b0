import "./inbox.css";
import { Inbox } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { chatPath } from "~/lib/paths";
import { useParam } from "~/lib/useParam";
import { AgentSelect } from "~/ui/AgentSelect";
import { Badge } from "~/ui/Badge";
import { Button } from "~/ui/Button";
import { Json } from "~/ui/Code";
import { Page } from "~/ui/Page";
import { Empty, Failure } from "~/ui/states";
import { Time } from "~/ui/Time";
import { Decision } from "./Decision";
import { useInbox, type PendingCall } from "./pending";

const pageSize = 50;

export default function InboxRoutes() {
  const { calls: all, error, reconnecting } = useInbox();
  const [agent, setAgent] = useParam("agent");
  const [shown, setShown] = useState(pageSize);
  const calls = all.filter(({ execution }) => !agent || [execution.agent?.name, execution.actingAgent?.name].includes(agent));
  return (
    <Page
      title="Inbox"
      meta={calls.length > 0 && <span className="muted">{calls.length} waiting</span>}
      actions={<AgentSelect any="All agents" value={agent} onValue={setAgent} />}
    >
      {error && <Failure error={error} retry={() => location.reload()} />}
      {!error && !reconnecting && calls.length === 0 && (
        <Empty icon={Inbox} title="Nothing awaits a decision">
          Calls of tools that need approval, and workflows' approval steps, appear here as they are made.
        </Empty>
      )}
      <div className="inbox stack">
        {calls.slice(0, shown).map((call) => (
          <Item key={call.id} call={call} />
        ))}
        {calls.length > shown && (
          <Button className="load-more" onClick={() => setShown(shown + pageSize)}>
            Show more
          </Button>
        )}
      </div>
    </Page>
  );
}

function Item({ call }: { call: PendingCall }) {
  const { id, actingAgent, agent, workflow, endUser, session, inputMessage, createdAt } = call.execution;
  const chat = agent && session && chatPath(agent.name, session.name, endUser);
  return (
    <article className="card stack" aria-label={call.name}>
      <header className="row wrap">
        <h2 className="truncate">{call.name}</h2>
        {actingAgent && <Link to={`/agents/${actingAgent.name}`}>{actingAgent.name}</Link>}
        {workflow && <Link to={`/workflows/${workflow.name}`}>{workflow.name}</Link>}
        {endUser && <span className="muted truncate">for {endUser}</span>}
        <span className="grow" />
        {call.deadline && (
          <Badge tone="warning">
            Expires <Time value={call.deadline} />
          </Badge>
        )}
        <span className="muted small">
          started <Time value={createdAt} />
        </span>
      </header>
      {inputMessage && <p className="inbox-message muted">{inputMessage}</p>}
      {call.arguments != null && <Json value={call.arguments} />}
      <footer className="row wrap">
        <Decision call={call} />
        <span className="grow" />
        <div className="row inbox-links">
          {chat && <Link to={chat}>Conversation</Link>}
          <Link to={`/executions/${id}`}>Timeline</Link>
        </div>
      </footer>
    </article>
  );
}
