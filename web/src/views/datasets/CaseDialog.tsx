import { Link } from "react-router";
import { useKey } from "~/api/key";
import { useAction } from "~/api/mutation";
import { roost } from "~/api/session";
import { shortId } from "~/lib/format";
import { useFields } from "~/lib/useFields";
import { FormDialog } from "~/ui/Dialog";
import { Field, Input } from "~/ui/Field";
import { Said } from "../executions/Part";
import { AddCases } from "./api";
import { Expectations, Inputs } from "./CaseFields";
import { inputOf, valuesOf, type Case } from "./form";

/** Edits a case, or without one writes a new one. */
export function CaseDialog({ dataset, stored, onClose }: { dataset: string; stored?: Case; onClose: () => void }) {
  const opened = valuesOf(stored ?? {});
  const [values, bind] = useFields(opened);
  const save = useAction(() => roost().request(AddCases, { input: { name: dataset, cases: [inputOf(values, stored?.fromExecution)] } }), {
    inline: true,
    success: "Saved the case",
    onSuccess: onClose,
  });
  return (
    <FormDialog
      wide
      title={stored?.name ?? "New case"}
      submit="Save"
      disabled={!useKey().may("MANAGE")}
      mutation={save}
      onSubmit={() => save.mutate()}
      onClose={onClose}
    >
      {!stored && (
        <Field label="Name" hint="It replaces a case of the same name.">
          <Input required placeholder="asks for a late parcel" {...bind("name")} />
        </Field>
      )}
      {stored?.fromExecution ? (
        <>
          <Said title="Input" message={{ text: stored.message ?? "", data: stored.data, files: [] }} />
          <p className="muted small">
            Copied from execution{" "}
            <Link to={`/executions/${stored.fromExecution}`} onClick={onClose}>
              {shortId(stored.fromExecution)}
            </Link>
            , with its history, memories and tool results.
          </p>
        </>
      ) : (
        <Inputs bind={bind} opened={opened} />
      )}
      <Expectations bind={bind} opened={opened} />
    </FormDialog>
  );
}
