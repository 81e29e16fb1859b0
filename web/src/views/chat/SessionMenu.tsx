import { useState } from "react";
import { useMutation } from "~/api/mutation";
import { roost } from "~/api/session";
import { graphql } from "~/gql";
import { Confirm } from "~/ui/Confirm";
import { FormDialog } from "~/ui/Dialog";
import { Field, Input } from "~/ui/Field";
import { Menu } from "~/ui/Menu";

const RenameSession = graphql(`
  mutation RenameSession($id: ID!, $title: String!) {
    renameSession(id: $id, title: $title) {
      id
    }
  }
`);
const DeleteSession = graphql(`
  mutation DeleteSession($id: ID!) {
    deleteSession(id: $id)
  }
`);

interface Session {
  id: string;
  title: string;
}

export function SessionMenu({ session, onDeleted }: { session: Session; onDeleted: () => void }) {
  const [open, setOpen] = useState<"rename" | "delete">();
  const close = () => setOpen(undefined);
  return (
    <>
      <Menu
        label="More actions"
        items={[
          { label: "Rename…", onSelect: () => setOpen("rename") },
          { label: "Delete…", onSelect: () => setOpen("delete") },
        ]}
      />
      {open === "rename" && <Rename session={session} onClose={close} />}
      {open === "delete" && (
        <Confirm
          title="Delete this conversation?"
          detail="Its messages and executions are erased, with what was remembered of them. This cannot be undone."
          confirm="Delete"
          action={() => roost().request(DeleteSession, { id: session.id })}
          onDone={onDeleted}
          onClose={close}
        />
      )}
    </>
  );
}

function Rename({ session, onClose }: { session: Session; onClose: () => void }) {
  const [title, setTitle] = useState(session.title);
  const rename = useMutation(RenameSession, { inline: true, onSuccess: onClose });
  return (
    <FormDialog
      title="Rename this conversation"
      submit="Rename"
      mutation={rename}
      onSubmit={() => rename.mutate({ id: session.id, title })}
      onClose={onClose}
    >
      <Field label="Title">
        <Input required value={title} onValue={setTitle} />
      </Field>
    </FormDialog>
  );
}
