import { useState } from "react";
import { useMutation } from "~/api/mutation";
import { useQuery } from "~/api/query";
import { FormDialog } from "~/ui/Dialog";
import { Diff } from "~/ui/Diff";
import { Segmented } from "~/ui/Field";
import { Loaded, Notice } from "~/ui/states";
import { AgentVersions, entriesOf, textOf } from "./entries";
import { useShareFields } from "./ShareFields";
import { Deploy } from "./verbs";

interface Props {
  id: string;
  version?: number;
  /** It opens with a canary chosen. */
  asCanary?: boolean;
  onClose: () => void;
}

const audiences = { everyone: "To everyone", canary: "As a canary" };

/** Shows what deploying a version, or without one the draft, will change. It deploys only if the agent is still as shown. */
export function DeployDialog({ id, version, asCanary, onClose }: Props) {
  const query = useQuery(AgentVersions, { id }, { fresh: true });
  const [audience, setAudience] = useState<string>(asCanary ? "canary" : "everyone");
  const { settings, fields } = useShareFields({ share: 0.1, autoRollback: true });
  const agent = query.data?.agent;
  const entries = agent ? entriesOf(agent) : [];
  const next = entries.find((entry) => entry.version === version);
  const live = entries.find((entry) => entry.version === agent?.version);
  const promoting = !!agent?.canary && agent.canary.version === (version ?? agent.draftVersion);
  const offersCanary = !!live && !promoting;
  const canary = offersCanary && audience === "canary";
  const what = version ? `version ${version}` : "the draft";
  const verb = promoting ? "Promote" : "Deploy";
  const deploy = useMutation(Deploy, { inline: true, success: canary ? "Started the canary" : `Deployed ${what}`, onSuccess: onClose });
  return (
    <FormDialog
      wide
      title={`${verb} ${what}?`}
      submit={canary ? "Start the canary" : verb}
      disabled={!next}
      mutation={deploy}
      onSubmit={() => deploy.mutate({ id, version, expectedRevision: agent?.revision, ...(canary && settings) })}
      onClose={onClose}
    >
      {offersCanary && (
        <div>
          <Segmented label="Deploy" options={audiences} value={audience} onValue={setAudience} />
        </div>
      )}
      {canary && fields}
      {agent?.canary && !promoting && <Notice tone="warning">This ends the canary of version {agent.canary.version}.</Notice>}
      <p className="muted">
        {live ? `This is all that changes against ${live.label.toLowerCase()}, which is live.` : "This is all that goes live."} Secrets and
        connections belong to no version, and stay as they are.
      </p>
      <Loaded query={query}>
        {() => (next ? <Diff brief before={textOf(live)} after={textOf(next)} /> : <p>There is nothing to deploy.</p>)}
      </Loaded>
    </FormDialog>
  );
}
