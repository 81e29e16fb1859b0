import { useState } from "react";
import { useAction } from "~/api/mutation";
import { roost } from "~/api/session";
import { graphql } from "~/gql";
import { formatEnum } from "~/lib/format";
import { parseJson } from "~/lib/useFields";
import { FormDialog } from "~/ui/Dialog";
import { Field, TextArea } from "~/ui/Field";
import { Notice } from "~/ui/states";
import { toast } from "~/ui/toast";

const FireTrigger = graphql(`
  mutation FireTrigger($id: ID!, $payload: JSON, $headers: JSON) {
    fireTrigger(id: $id, payload: $payload, headers: $headers) {
      status
      reason
    }
  }
`);

/** `payload` is that of an earlier firing, to send again. */
export function FireDialog({ id, payload, onClose }: { id: string; payload?: unknown; onClose: () => void }) {
  const [text, setText] = useState(payload == null ? "" : JSON.stringify(payload, null, 2));
  const [headers, setHeaders] = useState("");
  const fire = useAction(
    async () =>
      (
        await roost().request(FireTrigger, {
          id,
          payload: parseJson("the payload", text) ?? undefined,
          headers: parseJson("the headers", headers) ?? undefined,
        })
      ).fireTrigger,
    {
      inline: true,
      onSuccess({ status }) {
        if (status !== "STARTED") return;
        toast("Started an execution");
        onClose();
      },
    },
  );
  return (
    <FormDialog title="Fire the trigger" submit="Fire" mutation={fire} onSubmit={() => fire.mutate()} onClose={onClose}>
      <Field label="Payload" hint="Optional JSON. The filter and the overlap policy apply.">
        <TextArea code rows={8} value={text} onValue={setText} />
      </Field>
      <Field label="Headers" hint="Optional JSON, which expressions read as $headers.">
        <TextArea code rows={2} value={headers} onValue={setHeaders} />
      </Field>
      {fire.data && (
        <Notice tone="warning">
          {formatEnum(fire.data.status)}: {fire.data.reason}
        </Notice>
      )}
    </FormDialog>
  );
}
