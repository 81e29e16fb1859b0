import { History } from "lucide-react";
import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { useAction } from "~/api/mutation";
import { roost } from "~/api/session";
import { graphql } from "~/gql";
import { parseList, parseNumber, useFields } from "~/lib/useFields";
import { Allowed } from "~/ui/Allowed";
import { Button } from "~/ui/Button";
import { FormDialog } from "~/ui/Dialog";
import { Field, Input } from "~/ui/Field";
import { ModelList } from "~/ui/ModelList";
import { showDialog } from "~/ui/showDialog";
import { Notice } from "~/ui/states";
import { draft, draftHint, useVersionChoices, versionNumber, VersionSelect } from "../agents/VersionSelect";
import type { Execution } from "./useExecution";

const ReplayExecution = graphql(`
  mutation ReplayExecution($id: ID!, $version: Int, $modelId: String, $fromCall: Int, $liveTools: [String!]) {
    replayExecution(id: $id, version: $version, modelId: $modelId, fromCall: $fromCall, liveTools: $liveTools) {
      id
    }
  }
`);

interface Props {
  execution: Execution;
  fromCall?: number;
}

export function ReplayButton({ children, ...props }: Props & { children: ReactNode }) {
  if (!props.execution.finishedAt || props.execution.replay || props.execution.experiment) return null;
  return (
    <Allowed to="MANAGE">
      <Button icon={History} onClick={() => showDialog(ReplayDialog, props)}>
        {children}
      </Button>
    </Allowed>
  );
}

function ReplayDialog({ execution, fromCall, onClose }: Props & { onClose: () => void }) {
  const navigate = useNavigate();
  const agentName = execution.agent?.name ?? "";
  const agent = useVersionChoices(agentName);
  const [values, bind] = useFields({ version: String(execution.version), modelId: "", liveTools: "" });
  async function start() {
    const version = agent ? await versionNumber(agent, values.version) : parseNumber(values.version);
    const modelId = values.modelId.trim() || null;
    return roost().request(ReplayExecution, { id: execution.id, version, modelId, fromCall, liveTools: parseList(values.liveTools) });
  }
  const replay = useAction(start, {
    inline: true,
    onSuccess({ replayExecution }) {
      onClose();
      void navigate(`/executions/${replayExecution.id}`);
    },
  });
  return (
    <FormDialog
      title={fromCall ? `Replay from model call ${fromCall}` : "Replay this execution"}
      submit="Replay"
      mutation={replay}
      onSubmit={() => replay.mutate()}
      onClose={onClose}
    >
      <p className="muted">
        It runs again with the same history and memories, and its tool calls are answered from the recording. It writes no memory or
        session, and asks no person. Its model calls are paid for.
      </p>
      <Field label="Version" hint={values.version === draft ? draftHint : `It ran on version ${execution.version}.`}>
        {agentName ? <VersionSelect agent={agent} {...bind("version")} /> : <Input type="number" min={1} required {...bind("version")} />}
      </Field>
      {agentName && (
        <Field label="Model">
          <Input list="replay-models" placeholder="The version's own" {...bind("modelId")} />
          <ModelList id="replay-models" agentId={agentName} />
        </Field>
      )}
      <LiveTools {...bind("liveTools")} />
    </FormDialog>
  );
}

export function LiveTools({ value, onValue }: { value: string; onValue: (value: string) => void }) {
  const names = parseList(value);
  return (
    <>
      <Field label="Live tools" hint="With commas between. Only these are really called.">
        <Input className="mono" placeholder="None" value={value} onValue={onValue} />
      </Field>
      {names.length > 0 && <Notice tone="warning">Calls of {names.join(", ")} will be sent, with whatever effect they have.</Notice>}
    </>
  );
}
