import { stringifyJson, type Json } from "@roost-server/client";
import type { UseChat } from "@roost-server/client/react";
import { useState } from "react";
import { useKey } from "~/api/key";
import { useAction } from "~/api/mutation";
import { fromJsonText, isFields } from "~/lib/json";
import { save } from "~/lib/save";
import { Confirm } from "~/ui/Confirm";
import { FormDialog } from "~/ui/Dialog";
import { Field, Input } from "~/ui/Field";
import { Menu } from "~/ui/Menu";
import { showDialog } from "~/ui/showDialog";

export function SessionMenu({ chat, onDeleted }: { chat: UseChat; onDeleted: () => void }) {
  const { session, rename, remove, exportMessages, importMessages } = chat;
  const mayWrite = useKey().may("EXECUTE");
  const [deleting, setDeleting] = useState(false);
  const exporting = useAction(async (name: string) =>
    save(`${name}.json`, new Blob([stringifyJson(await exportMessages(), 2)], { type: "application/json" })),
  );
  const items = session
    ? [
        mayWrite && { label: "Rename…", onSelect: () => showDialog(Rename, { old: session.title, rename }) },
        { label: "Export", onSelect: () => exporting.mutate(session.name) },
        mayWrite && { label: "Delete…", onSelect: () => setDeleting(true) },
      ]
    : [mayWrite && !chat.loading && { label: "Import…", onSelect: () => showDialog(Import, { importMessages }) }];
  const offered = items.filter((item) => !!item);
  return (
    <>
      {offered.length > 0 && <Menu label="More actions" items={offered} />}
      {deleting && (
        <Confirm
          title="Delete this conversation?"
          detail="Its messages and executions are erased, on every branch, with what was remembered of them and the cases made of them. Its forks stay. This cannot be undone."
          confirm="Delete"
          action={remove}
          onDone={onDeleted}
          onClose={() => setDeleting(false)}
        />
      )}
    </>
  );
}

function Rename({ old, rename, onClose }: { old: string; rename: UseChat["rename"]; onClose: () => void }) {
  const [title, setTitle] = useState(old);
  const renaming = useAction(rename, { inline: true, onSuccess: onClose });
  return (
    <FormDialog
      title="Rename this conversation"
      submit="Rename"
      mutation={renaming}
      onSubmit={() => renaming.mutate(title)}
      onClose={onClose}
    >
      <Field label="Title">
        <Input required value={title} onValue={setTitle} />
      </Field>
    </FormDialog>
  );
}

function Import({ importMessages, onClose }: { importMessages: UseChat["importMessages"]; onClose: () => void }) {
  const [file, setFile] = useState<File>();
  const importing = useAction(async (file: File) => importMessages(messagesOf(fromJsonText(file.name, await file.text()))), {
    inline: true,
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title="Import a conversation"
      submit="Import"
      mutation={importing}
      onSubmit={() => file && importing.mutate(file)}
      onClose={onClose}
    >
      <Field label="File" hint="JSON: a list of Chat Completions messages, as Export writes it, or a request that has them.">
        <Input required type="file" accept=".json,application/json" onInput={({ currentTarget }) => setFile(currentTarget.files?.[0])} />
      </Field>
    </FormDialog>
  );
}

const messagesOf = (document: Json): Json => (isFields(document) && "messages" in document ? (document.messages ?? null) : document);
