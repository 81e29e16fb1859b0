import { useState } from "react";
import { useNavigate } from "react-router";
import { useMutation } from "~/api/mutation";
import { roost } from "~/api/session";
import { graphql } from "~/gql";
import { parseList, useFields } from "~/lib/useFields";
import { FormDialog } from "~/ui/Dialog";
import { Field, Input, Select } from "~/ui/Field";
import { SecretDialog } from "~/ui/SecretDialog";
import { TargetSelect, useTargetIds } from "../workflows/names";
import type { Webhook } from "./fields";

const CreateWebhook = graphql(`
  mutation CreateWebhook($input: WebhookInput!) {
    createWebhook(input: $input) {
      id
      secret
    }
  }
`);
const UpdateWebhook = graphql(`
  mutation UpdateWebhook($id: ID!, $input: WebhookPatch!) {
    updateWebhook(id: $id, input: $input) {
      id
    }
  }
`);
export const DeleteWebhook = graphql(`
  mutation DeleteWebhook($id: ID!) {
    deleteWebhook(id: $id)
  }
`);
const RotateWebhookSecret = graphql(`
  mutation RotateWebhookSecret($id: ID!, $overlapSeconds: Int!) {
    rotateWebhookSecret(id: $id, overlapSeconds: $overlapSeconds) {
      secret
    }
  }
`);

function Secret(props: { secret: string; onClose: () => void }) {
  return (
    <SecretDialog title="The webhook's secret" {...props}>
      Any Standard Webhooks library verifies a delivery with it.
    </SecretDialog>
  );
}

const ifCreationLost = {
  advice:
    "The webhook may have been made all the same, and a second would send each event twice. If it is in the list, rotate its secret instead.",
  submit: "Create another",
};

export function CreateDialog({ onClose }: { onClose: () => void }) {
  const navigate = useNavigate();
  const idsOf = useTargetIds();
  const [values, bind] = useFields({ url: "", events: "execution.*", from: "" });
  const create = useMutation(CreateWebhook, { inline: true, undo: ({ createWebhook: { id } }) => roost().request(DeleteWebhook, { id }) });
  const made = create.data?.createWebhook;
  function finish(id: string) {
    onClose();
    void navigate(`/webhooks/${id}`);
  }
  if (made) return <Secret secret={made.secret} onClose={() => finish(made.id)} />;
  const [agentId, workflowId] = idsOf(values.from);
  const input = { url: values.url, events: parseList(values.events), agentId, workflowId };
  return (
    <FormDialog
      title="New webhook"
      submit="Create"
      cancellable
      ifLost={ifCreationLost}
      mutation={create}
      onSubmit={() => create.mutate({ input })}
      onClose={onClose}
    >
      <Settings bind={bind} />
    </FormDialog>
  );
}

export function EditDialog({ webhook, onClose }: { webhook: Webhook; onClose: () => void }) {
  const idsOf = useTargetIds();
  const [before] = useState({ url: webhook.url, events: webhook.events.join(", "), from: webhook.agentId ?? webhook.workflowId ?? "" });
  const [values, bind] = useFields(before);
  const save = useMutation(UpdateWebhook, { inline: true, success: "Saved", onSuccess: onClose });
  const [agentId, workflowId] = idsOf(values.from);
  // Only what was changed is sent, so that someone else's edit of another field stays.
  const input = {
    ...(values.url !== before.url && { url: values.url }),
    ...(values.events !== before.events && { events: parseList(values.events) }),
    ...(values.from !== before.from && { agentId, workflowId }),
  };
  return (
    <FormDialog
      title="Edit webhook"
      submit="Save"
      mutation={save}
      onSubmit={() => save.mutate({ id: webhook.id, input })}
      onClose={onClose}
    >
      <Settings bind={bind} />
      <p className="muted">Its secret stays the same. Deliveries that are pending go to the new URL.</p>
    </FormDialog>
  );
}

function Settings({ bind }: { bind: (name: "url" | "events" | "from") => { value: string; onValue: (value: string) => void } }) {
  return (
    <>
      <Field label="URL">
        <Input required type="url" placeholder="https://example.com/roost" {...bind("url")} />
      </Field>
      <Field
        label="Events"
        hint="Such as execution.failed, tool_call.awaiting_decision, budget.exhausted, agent.state_changed or agent.canary_rolled_back, with commas between. A final * stands for any rest."
      >
        <Input required className="mono" {...bind("events")} />
      </Field>
      <Field label="Only from">
        <TargetSelect any="Anything" {...bind("from")} />
      </Field>
    </>
  );
}

const overlaps = { 0: "Not at all", 3600: "For an hour", 86400: "For a day", 604800: "For a week" };

const ifRotationLost = {
  advice: "The secret may have been rotated all the same. If so, rotating again ends the one that your server has at once.",
  submit: "Rotate again",
};

export function RotateDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const [overlap, setOverlap] = useState("86400");
  const rotate = useMutation(RotateWebhookSecret, { inline: true });
  if (rotate.data) return <Secret secret={rotate.data.rotateWebhookSecret.secret} onClose={onClose} />;
  return (
    <FormDialog
      title="Rotate the secret"
      submit="Rotate"
      ifLost={ifRotationLost}
      mutation={rotate}
      onSubmit={() => rotate.mutate({ id, overlapSeconds: Number(overlap) })}
      onClose={onClose}
    >
      <Field label="Sign with the old secret too" hint="Your server can change over at any time until then.">
        <Select value={overlap} onValue={setOverlap}>
          {Object.entries(overlaps).map(([seconds, label]) => (
            <option key={seconds} value={seconds}>
              {label}
            </option>
          ))}
        </Select>
      </Field>
    </FormDialog>
  );
}
