import "./dialogs.css";
import { useAction } from "~/api/mutation";
import { roost } from "~/api/session";
import { graphql } from "~/gql";
import { fromLocalTime, parseJson, toLocalTime, useFields } from "~/lib/useFields";
import { AgentSelect } from "~/ui/AgentSelect";
import { FormDialog } from "~/ui/Dialog";
import { Field, Input, TextArea } from "~/ui/Field";
import { EnumSelect } from "~/ui/filters";
import { StoreMemories, type Memory } from "./fields";
import { defaults, priorities, scopes, sharedBy, types } from "./options";

const UpdateMemory = graphql(`
  mutation UpdateMemory($id: ID!, $input: MemoryPatch!) {
    updateMemory(id: $id, input: $input) {
      id
    }
  }
`);

/** Edits a memory in place, or without one adds one. */
export function MemoryDialog({ memory, agent = "", onClose }: { memory?: Memory; agent?: string; onClose: () => void }) {
  const [place, bindPlace] = useFields({ agentId: agent, scope: defaults.scope, endUser: "", session: "", key: "" });
  const [values, bind] = useFields({
    content: memory?.content ?? "",
    type: memory?.type ?? defaults.type,
    priority: memory?.priority ?? "NORMAL",
    expiresAt: toLocalTime(memory?.expiresAt),
    metadata: memory?.metadata == null ? "" : JSON.stringify(memory.metadata, null, 2),
  });
  function send(): Promise<unknown> {
    // The input has no seconds, so a time that was left alone is not sent.
    const expiresAt = values.expiresAt === toLocalTime(memory?.expiresAt) ? undefined : fromLocalTime(values.expiresAt);
    const input = { ...values, expiresAt, metadata: parseJson("the metadata", values.metadata) };
    if (memory) return roost().request(UpdateMemory, { id: memory.id, input });
    const session = place.scope === "SESSION" ? place.session : null;
    return roost().request(StoreMemories, {
      input: [{ ...input, ...place, session, endUser: place.endUser || null, key: place.key || null }],
    });
  }
  const save = useAction(send, { inline: true, success: "Saved", onSuccess: onClose });
  return (
    <FormDialog
      wide
      title={memory ? "Edit memory" : "Add memory"}
      submit="Save"
      mutation={save}
      onSubmit={() => save.mutate()}
      onClose={onClose}
    >
      <Field label="Content" hint={memory && "An edit keeps no history. To keep the old text, add a memory with the same key."}>
        <TextArea required rows={5} {...bind("content")} />
      </Field>
      {!memory && (
        <div className="columns memory-fields">
          <Field label="Agent">
            <AgentSelect {...bindPlace("agentId")} />
          </Field>
          <Field label="Scope" hint={sharedBy[place.scope]}>
            <EnumSelect values={scopes} {...bindPlace("scope")} />
          </Field>
          <Field label="End user" hint="By default all of them">
            <Input {...bindPlace("endUser")} />
          </Field>
          {place.scope === "SESSION" && (
            <Field label="Session">
              <Input required {...bindPlace("session")} />
            </Field>
          )}
          <Field label="Key" hint="Supersedes the last with it">
            <Input {...bindPlace("key")} />
          </Field>
        </div>
      )}
      <div className="columns">
        <Field label="Type">
          <EnumSelect values={types} {...bind("type")} />
        </Field>
        <Field label="Priority">
          <EnumSelect values={priorities} {...bind("priority")} />
        </Field>
        <Field label="Expires">
          <Input type="datetime-local" {...bind("expiresAt")} />
        </Field>
      </div>
      <Field label="Metadata" hint="Optional JSON">
        <TextArea code rows={2} {...bind("metadata")} />
      </Field>
    </FormDialog>
  );
}
