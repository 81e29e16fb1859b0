import { ListPlus } from "lucide-react";
import { useState } from "react";
import { useAction } from "~/api/mutation";
import { roost } from "~/api/session";
import { shortId } from "~/lib/format";
import { useFields } from "~/lib/useFields";
import { Allowed } from "~/ui/Allowed";
import { Button, LinkButton } from "~/ui/Button";
import { FormDialog } from "~/ui/Dialog";
import { Field, Input } from "~/ui/Field";
import { showDialog } from "~/ui/showDialog";
import { Notice } from "~/ui/states";
import { useScores } from "../executions/Scores";
import type { Execution } from "../executions/useExecution";
import { AddCases, nameHint, useDatasetNames } from "./api";
import { Expectations } from "./CaseFields";
import { inputOf, valuesOf } from "./form";

/** Once it has added the case, it leads to the dataset. */
export function AddToDataset({ execution }: { execution: Execution }) {
  const [added, setAdded] = useState<string>();
  if (!execution.finishedAt || !execution.agent || execution.replay) return null;
  return (
    <Allowed to="MANAGE_ALL">
      {added && <LinkButton to={`/datasets/${added}`}>Open dataset {added}</LinkButton>}
      <Button icon={ListPlus} onClick={() => showDialog(AddDialog, { execution, onAdded: setAdded })}>
        Add to dataset
      </Button>
    </Allowed>
  );
}

/** The id keeps two executions that began alike from replacing each other's case. */
function caseName({ id, inputMessage }: Execution): string {
  const start = [...(inputMessage ?? "").replace(/\s+/g, " ").trim()].slice(0, 40).join("");
  return `${start} (${shortId(id)})`.trim();
}

function AddDialog({ execution, onAdded, onClose }: { execution: Execution; onAdded: (dataset: string) => void; onClose: () => void }) {
  const names = useDatasetNames();
  const [dataset, setDataset] = useState(execution.agent?.name ?? "");
  const opened = valuesOf({ name: caseName(execution) });
  const [values, bind] = useFields(opened);
  const complaint = useScores(execution.id).data?.execution?.scores.findLast(({ value, comment }) => value < 0.5 && comment);
  const add = useAction(() => roost().request(AddCases, { input: { name: dataset.trim(), cases: [inputOf(values, execution.id)] } }), {
    inline: true,
    success: "Added the case",
    onSuccess({ addCases }) {
      onClose();
      onAdded(addCases.name);
    },
  });
  return (
    <FormDialog wide title="Add to a dataset" submit="Add" mutation={add} onSubmit={() => add.mutate()} onClose={onClose}>
      <p className="muted">
        The case keeps this execution's input, history, memories and tool results. With no expectation, it passes whenever it succeeds.
      </p>
      <div className="columns">
        <Field label="Dataset" hint={names && !names.includes(dataset.trim()) ? `A new dataset. ${nameHint}` : "Or type a new name."}>
          <Input required list="datasets" value={dataset} onValue={setDataset} />
          <datalist id="datasets">
            {names?.map((name) => (
              <option key={name} value={name} />
            ))}
          </datalist>
        </Field>
        <Field label="Name of the case" hint="It replaces a case of the same name.">
          <Input required {...bind("name")} />
        </Field>
      </div>
      {complaint && <Notice>It was scored low, with the comment: {complaint.comment}</Notice>}
      <Expectations bind={bind} opened={opened} />
    </FormDialog>
  );
}
