import type { Decision as Answer, Json } from "@roost-server/client";
import { Check, Pencil, X } from "lucide-react";
import { useState } from "react";
import { useAction } from "~/api/mutation";
import { roost } from "~/api/session";
import { Button } from "~/ui/Button";
import { FormDialog } from "~/ui/Dialog";
import { Field, TextArea } from "~/ui/Field";

interface Call {
  id: string;
  name: string;
  arguments?: unknown;
  /** A workflow's APPROVAL has no arguments to edit. */
  kind?: string | null;
}

/** The buttons for a call that is AWAITING_DECISION. The caller shows the call itself. */
export function Decision({ call }: { call: Call }) {
  const [open, setOpen] = useState<"reject" | "edit" | null>(null);
  const approve = useAction(() => roost().decide(call.id, { approve: true }));
  const close = () => setOpen(null);
  return (
    <div className="row wrap">
      <Button variant="primary" icon={Check} busy={approve.isPending} onClick={() => approve.mutate()}>
        Approve
      </Button>
      <Button icon={X} onClick={() => setOpen("reject")}>
        Reject
      </Button>
      {call.kind !== "APPROVAL" && (
        <Button variant="ghost" icon={Pencil} onClick={() => setOpen("edit")}>
          Edit arguments
        </Button>
      )}
      {open === "reject" && <Reject call={call} onClose={close} />}
      {open === "edit" && <Edit call={call} onClose={close} />}
    </div>
  );
}

const useDecide = (call: Call, answer: () => Answer, onSuccess: () => void) =>
  useAction(() => roost().decide(call.id, answer()), { inline: true, onSuccess });

function Reject({ call, onClose }: { call: Call; onClose: () => void }) {
  const [reason, setReason] = useState("");
  const decide = useDecide(call, () => ({ approve: false, reason: reason.trim() || undefined }), onClose);
  return (
    <FormDialog title={`Reject ${call.name}`} submit="Reject" danger mutation={decide} onSubmit={() => decide.mutate()} onClose={onClose}>
      <Field label="Reason" hint="Optional. The model is told, and may try something else.">
        <TextArea rows={3} value={reason} onValue={setReason} />
      </Field>
    </FormDialog>
  );
}

function Edit({ call, onClose }: { call: Call; onClose: () => void }) {
  const [text, setText] = useState(() => JSON.stringify(call.arguments ?? {}, null, 2));
  const decide = useDecide(call, () => ({ approve: true, arguments: parseArguments(text) }), onClose);
  return (
    <FormDialog
      title={`Edit and approve ${call.name}`}
      submit="Approve with these"
      mutation={decide}
      onSubmit={() => decide.mutate()}
      onClose={onClose}
    >
      <Field label="Arguments" hint="JSON that fits the tool's schema. The model's own stay on record.">
        <TextArea code rows={10} value={text} onValue={setText} />
      </Field>
    </FormDialog>
  );
}

/** The server would take null for no edit, and run the call as the model wrote it. */
function parseArguments(text: string): Json {
  const value = JSON.parse(text) as Json;
  if (typeof value !== "object" || value === null || Array.isArray(value)) throw new Error("the arguments must be a JSON object");
  return value;
}
