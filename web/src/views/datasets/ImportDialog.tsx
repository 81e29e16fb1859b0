import { useState } from "react";
import { useAction } from "~/api/mutation";
import { roost } from "~/api/session";
import { graphql } from "~/gql";
import { plural } from "~/lib/format";
import { useFields } from "~/lib/useFields";
import { Button } from "~/ui/Button";
import { Dialog, FormDialog } from "~/ui/Dialog";
import { Checkbox, Field, Input, TextArea } from "~/ui/Field";
import { FileInput } from "~/ui/FileInput";
import { Notice } from "~/ui/states";
import { toast } from "~/ui/toast";
import { readUpload } from "../memory/import/useImport";

const ImportCases = graphql(`
  mutation ImportCases($input: CaseImportInput!) {
    importCases(input: $input) {
      cases
      notices
    }
  }
`);

/** Reads lines of NAME=FIELD. A column's name may itself hold an equals sign. */
function parseColumns(text: string) {
  return text
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => {
      const at = line.lastIndexOf("=");
      if (at < 0) throw new Error(`the column ${line} needs an equals sign, and after it a field or nothing`);
      return { name: line.slice(0, at).trim(), field: line.slice(at + 1).trim() || null };
    });
}

export function ImportDialog({ dataset, onClose }: { dataset: string; onClose: () => void }) {
  const [file, setFile] = useState<File>();
  const [{ columns, encoding, replace }, bind] = useFields({ columns: "", encoding: "", replace: false });
  async function send() {
    if (!file) throw new Error("choose a file");
    const { name, data } = await readUpload(file);
    const input = { dataset, name, data, replace, encoding: encoding.trim() || null, columns: parseColumns(columns) };
    return (await roost().request(ImportCases, { input })).importCases;
  }
  const store = useAction(send, {
    inline: true,
    onSuccess({ cases, notices }) {
      if (notices.length > 0) return;
      toast(`Imported ${plural(cases, "case")}`);
      onClose();
    },
  });
  if (store.data?.notices.length)
    return (
      <Dialog title={`Imported ${plural(store.data.cases, "case")}`} onClose={onClose}>
        {store.data.notices.map((notice) => (
          <Notice key={notice} tone="warning">
            {notice}
          </Notice>
        ))}
        <footer className="row">
          <Button variant="primary" onClick={onClose}>
            Done
          </Button>
        </footer>
      </Dialog>
    );
  return (
    <FormDialog
      wide
      title="Import cases"
      submit="Import"
      danger={replace}
      mutation={store}
      onSubmit={() => store.mutate()}
      onClose={onClose}
    >
      <Field
        label="File"
        hint="CSV or JSONL, with a case for each row, and columns such as name, message, contains, excludes and rubric. All of it is stored or none."
      >
        <FileInput accept=".csv,.tsv,.jsonl,.ndjson,.json" onFile={setFile} />
      </Field>
      <div className="columns">
        <Field label="Other columns" hint="One a line, as NAME=FIELD. With no field, the column is left out.">
          <TextArea code rows={2} placeholder="Answer=contains" {...bind("columns")} />
        </Field>
        <Field label="Encoding">
          <Input placeholder="UTF-8" {...bind("encoding")} />
        </Field>
      </div>
      <Checkbox
        label="Remove the cases that the file lacks"
        hint="Otherwise only those of the same names are replaced."
        checked={replace}
        onValue={bind("replace").onValue}
      />
    </FormDialog>
  );
}
