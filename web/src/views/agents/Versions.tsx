import { GitCompare } from "lucide-react";
import { Link } from "react-router";
import { useQuery } from "~/api/query";
import { roost } from "~/api/session";
import { useParam } from "~/lib/useParam";
import { Allowed } from "~/ui/Allowed";
import { Badge } from "~/ui/Badge";
import { Button } from "~/ui/Button";
import { Confirm } from "~/ui/Confirm";
import { Diff } from "~/ui/Diff";
import { Select } from "~/ui/Field";
import { Toolbar } from "~/ui/Page";
import { showDialog } from "~/ui/showDialog";
import { Empty, Loaded, Notice } from "~/ui/states";
import { Time } from "~/ui/Time";
import { RunButton } from "../experiments/RunDialog";
import { DeployDialog } from "./DeployDialog";
import { AgentVersions, entriesOf, textOf, type Entry, type VersionedAgent } from "./entries";
import { DiscardDraft } from "./verbs";

export function Versions({ id }: { id: string }) {
  return <Loaded query={useQuery(AgentVersions, { id })}>{({ agent }) => agent && <Comparison agent={agent} />}</Loaded>;
}

function Comparison({ agent }: { agent: VersionedAgent }) {
  const [chosen] = useParam("version");
  const [against, setAgainst] = useParam("against");
  const entries = entriesOf(agent);
  const shown = entries.find(({ key }) => key === chosen) ?? entries[0];
  if (!shown)
    return (
      <Empty icon={GitCompare} title="No versions yet">
        Deploying the agent makes the first.
      </Empty>
    );

  // By default, what deploying it would change; for the deployed one, what it changed.
  const deployed = entries.find(({ version }) => version === agent.version);
  const base = entries.find(({ key }) => key === against) ?? (shown === deployed ? entries[entries.indexOf(shown) + 1] : deployed);
  return (
    <div className="agent-versions">
      <nav aria-label="Versions">
        {entries.map((entry) => (
          <Link key={entry.key} to={`?version=${entry.key}`} className="row" aria-current={entry === shown}>
            <strong>{entry.label}</strong>
            {entry === deployed && <Badge tone="success">Deployed</Badge>}
            {agent.canary && entry.version === agent.canary.version && <Badge tone="accent">Canary</Badge>}
            <span className="grow" />
            <span className="muted small">
              <Time value={entry.createdAt} />
            </span>
          </Link>
        ))}
      </nav>
      <div className="stack">
        <Toolbar>
          <h2>{shown.label}</h2>
          <Select aria-label="Compare with" value={base?.key ?? ""} onValue={setAgainst}>
            {!base && <option value="">on its own</option>}
            {entries
              .filter((entry) => entry !== shown)
              .map(({ key, label }) => (
                <option key={key} value={key}>
                  against {label.toLowerCase()}
                </option>
              ))}
          </Select>
          <span className="grow" />
          {shown !== deployed && (
            <Allowed to="MANAGE">
              <Actions agent={agent} entry={shown} />
            </Allowed>
          )}
        </Toolbar>
        {base && textOf(base) === textOf(shown) && <Notice>The two are the same.</Notice>}
        <Diff before={textOf(base ?? shown)} after={textOf(shown)} />
      </div>
    </div>
  );
}

function Actions({ agent: { id, name, revision, version: deployed }, entry: { key, version } }: { agent: VersionedAgent; entry: Entry }) {
  return (
    <>
      {!version && deployed != null && <Button onClick={() => showDialog(Confirm, discard(id, revision))}>Discard the draft</Button>}
      {deployed != null && <RunButton variant="secondary" agent={name} candidate={key} />}
      <Button variant="primary" onClick={() => showDialog(DeployDialog, { id, version })}>
        Deploy {version ? `version ${version}` : "the draft"}
      </Button>
    </>
  );
}

const discard = (id: string, expectedRevision: VersionedAgent["revision"]) => ({
  title: "Discard the draft?",
  detail: "Its edits are lost. What is deployed stays as it is.",
  confirm: "Discard",
  success: "Discarded the draft",
  action: () => roost().request(DiscardDraft, { id, expectedRevision }),
});
