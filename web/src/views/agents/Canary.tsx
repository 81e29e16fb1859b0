import { Bird } from "lucide-react";
import { Link } from "react-router";
import { sentence } from "~/api/errors";
import { useKey } from "~/api/key";
import { useMutation } from "~/api/mutation";
import { roost } from "~/api/session";
import { formatPercent } from "~/lib/format";
import { Allowed } from "~/ui/Allowed";
import { Button } from "~/ui/Button";
import { Confirm } from "~/ui/Confirm";
import { FormDialog } from "~/ui/Dialog";
import { showDialog } from "~/ui/showDialog";
import { Loaded, Notice } from "~/ui/states";
import { Time } from "~/ui/Time";
import type { AgentHead } from "./AgentPage";
import { DeployDialog } from "./DeployDialog";
import { useShareFields } from "./ShareFields";
import { StatsTable, useStats } from "./stats";
import { Deploy } from "./verbs";

interface Props {
  agent: AgentHead;
  canary: NonNullable<AgentHead["lastCanary"]>;
}

/** The canary that runs, or why the last one was rolled back. Its figures cover all tenants, so they are not for one tenant's key. */
export function Canary({ agent }: { agent: AgentHead }) {
  const canary = useKey().key.tenant ? null : agent.lastCanary;
  if (canary?.status === "RUNNING") return <Running agent={agent} canary={canary} />;
  // Once that version or a later one is deployed, this is old news.
  if (canary?.status !== "ROLLED_BACK" || canary.version <= (agent.version ?? 0)) return null;
  return (
    <Notice tone="warning">
      <strong>
        The canary of version {canary.version} was rolled back <Time value={canary.endedAt} />.
      </strong>{" "}
      {canary.reason && sentence(canary.reason)}{" "}
      <Link to={`/executions?agent=${agent.name}&version=${canary.version}`}>See its executions</Link>
    </Notice>
  );
}

function Running({ agent, canary }: Props) {
  const { id, revision: expectedRevision } = agent;
  const { version, share, autoRollback, startedAt } = canary;
  const query = useStats(id, startedAt);
  const stop = {
    title: "Stop the canary?",
    detail: `Its sessions go on with version ${agent.version}. Version ${version} is kept.`,
    confirm: "Stop the canary",
    success: "Stopped the canary",
    action: () => roost().request(Deploy, { id, version, share: 0, expectedRevision }),
  };
  return (
    <section className="card stack" aria-label="Canary">
      <div className="row wrap">
        <div className="agent-canary">
          <h2 className="row">
            <Bird className="toned" data-tone="accent" /> Version {version} has {formatPercent(share)} of new sessions
          </h2>
          <p className="muted">
            It began <Time value={startedAt} />.{" "}
            {autoRollback ? "It is rolled back if it fails more or scores worse." : "It is not rolled back by itself."}
          </p>
        </div>
        <Allowed to="MANAGE">
          <Button onClick={() => showDialog(Confirm, stop)}>Stop</Button>
          <Button onClick={() => showDialog(ShareDialog, { agent, canary })}>Change the share</Button>
          <Button variant="primary" onClick={() => showDialog(DeployDialog, { id, version })}>
            Promote
          </Button>
        </Allowed>
      </div>
      <Loaded query={query}>
        {(data) => {
          const rows = (data.agent?.stats ?? []).filter((row) => row.version === version || row.version === agent.version);
          if (!rows.some((row) => row.version === version)) return <p className="muted">It has finished no execution yet.</p>;
          return <StatsTable label="Since the canary began" agent={agent} rows={rows} />;
        }}
      </Loaded>
    </section>
  );
}

/** The revision keeps this from starting again a canary that was rolled back while the form was open. */
function ShareDialog({ agent: { id, revision }, canary, onClose }: Props & { onClose: () => void }) {
  const { settings, fields } = useShareFields(canary);
  const save = useMutation(Deploy, { inline: true, success: "Changed the canary", onSuccess: onClose });
  return (
    <FormDialog
      title={`The canary of version ${canary.version}`}
      submit="Save"
      mutation={save}
      onSubmit={() => save.mutate({ id, version: canary.version, expectedRevision: revision, ...settings })}
      onClose={onClose}
    >
      {fields}
    </FormDialog>
  );
}
