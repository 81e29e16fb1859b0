import "../dialogs.css";
import { Upload as UploadIcon } from "lucide-react";
import { useState } from "react";
import type { MemoryScope, MemoryType } from "~/gql/graphql";
import type { Person } from "~/lib/person";
import { useFields } from "~/lib/useFields";
import { useParam } from "~/lib/useParam";
import { AgentSelect } from "~/ui/AgentSelect";
import { Allowed } from "~/ui/Allowed";
import { Button } from "~/ui/Button";
import { FormDialog } from "~/ui/Dialog";
import { Checkbox, Field, Input, Select } from "~/ui/Field";
import { FileInput } from "~/ui/FileInput";
import { EnumSelect } from "~/ui/filters";
import { ErrorNotice, Notice } from "~/ui/states";
import { toast } from "~/ui/toast";
import { defaults, scopes, types } from "../options";
import { Columns } from "./Columns";
import { Outcome } from "./Outcome";
import { readUpload, useImport, usePreview, type Settings, type Upload } from "./useImport";

const extensions = ".jsonl,.ndjson,.json,.csv,.tsv,.md,.markdown,.mdx,.txt,.text";

export function ImportButton({ agent }: { agent: string }) {
  const [open, setOpen] = useState(false);
  return (
    <Allowed to="EXECUTE">
      <Button icon={UploadIcon} onClick={() => setOpen(true)}>
        Import
      </Button>
      {open && <ImportDialog agent={agent} onClose={() => setOpen(false)} />}
    </Allowed>
  );
}

interface Props {
  agent: string;
  /** The source whose place the file takes, whatever its own name. */
  replacing?: Person & { name: string; scope?: MemoryScope | null; type?: MemoryType | null };
  onClose: () => void;
}

export function ImportDialog({ agent, replacing, onClose }: Props) {
  // What is added while the page shows one tenant must not become everyone's unnoticed.
  const [shown] = useParam("tenant");
  const tenant = replacing ? (replacing.tenant ?? "") : shown;
  const place = { agentId: agent, tenant, endUser: replacing?.endUser ?? "", source: replacing?.name ?? "" };
  const [given, bind] = useFields({
    ...place,
    scope: replacing?.scope ?? defaults.scope,
    type: replacing?.type ?? defaults.type,
    session: "",
  });
  const [{ dateOrder, ...reading }, bindReading] = useFields({ encoding: "", timeZone: "", dateOrder: "" });
  const [upload, setUpload] = useState<Upload>();
  const [columns, setColumns] = useState(new Map<string, string>());
  const [replace, setReplace] = useState(false);
  const settings: Settings = {
    ...given,
    ...reading,
    session: given.scope === "SESSION" ? given.session : "",
    dayFirst: dateOrder ? dateOrder === "day" : null,
    columns: [...columns].map(([name, field]) => ({ name, field })),
    replace: replace || !!replacing,
  };
  const { preview, error, current } = usePreview(upload, settings);
  const store = useImport(upload, settings, onClose);

  function choose(file: File | undefined) {
    setUpload(undefined);
    setColumns(new Map());
    setReplace(false);
    store.reset();
    if (file) readUpload(file).then(setUpload, (error: Error) => toast(error.message, "danger"));
  }

  // Only what the preview has shown is imported.
  const ready = current && preview?.problems.length === 0;
  return (
    <FormDialog
      wide
      title={replacing ? `Replace ${replacing.name}` : "Import memories"}
      submit={replacing ? "Replace" : "Import"}
      disabled={!ready}
      cancellable
      mutation={store}
      onSubmit={() => store.mutate()}
      onClose={onClose}
    >
      <Field
        label="File"
        hint="A table or JSON, with a memory for each row; or Markdown or text, with one for each paragraph. All of it is stored or none. A file replaces what one of its name stored before."
      >
        <FileInput accept={extensions} onFile={choose} />
      </Field>
      <div className="columns memory-fields">
        {!replacing && (
          <Field label="Agent">
            <AgentSelect {...bind("agentId")} />
          </Field>
        )}
        <Field label="Scope">
          <EnumSelect values={scopes} {...bind("scope")} />
        </Field>
        <Field label="Type">
          <EnumSelect values={types} {...bind("type")} />
        </Field>
        <Field label="Tenant">
          <Input placeholder="None" disabled={!!replacing} {...bind("tenant")} />
        </Field>
        <Field label="End user">
          <Input placeholder="Everyone" disabled={!!replacing} {...bind("endUser")} />
        </Field>
        {given.scope === "SESSION" && (
          <Field label="Session">
            <Input {...bind("session")} />
          </Field>
        )}
      </div>
      <p className="muted small">These are for the rows that have none.</p>
      <details className="stack">
        <summary className="muted">Source, encoding and dates</summary>
        <div className="columns memory-fields">
          <Field label="Source">
            <Input placeholder="The file's name" disabled={!!replacing} {...bind("source")} />
          </Field>
          <Field label="Encoding">
            <Input placeholder="utf-8, or windows-1252…" {...bindReading("encoding")} />
          </Field>
          <Field label="03/04/2025 is">
            <Select {...bindReading("dateOrder")}>
              <option value="">As other dates show</option>
              <option value="day">3 April</option>
              <option value="month">March 4</option>
            </Select>
          </Field>
          <Field label="Time zone">
            <Input placeholder="UTC, or Europe/Berlin…" {...bindReading("timeZone")} />
          </Field>
        </div>
      </details>
      {upload && !given.agentId && <Notice>Choose an agent to see what the file holds.</Notice>}
      {!store.error && <ErrorNotice error={error} />}
      {preview && <Columns found={preview.columns} chosen={columns} onChoose={setColumns} />}
      {preview && (
        <div className="stack memory-outcome" aria-busy={!current}>
          <Outcome preview={preview} />
        </div>
      )}
      {(replace || preview?.unrelated) && <Checkbox label="Replace all that this source has now" checked={replace} onValue={setReplace} />}
    </FormDialog>
  );
}
