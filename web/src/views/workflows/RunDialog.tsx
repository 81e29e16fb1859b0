import { useNavigate } from "react-router";
import { useAction } from "~/api/mutation";
import { roost } from "~/api/session";
import { graphql } from "~/gql";
import { parseJson, useFields } from "~/lib/useFields";
import { FormDialog } from "~/ui/Dialog";
import { Field, Input, TextArea } from "~/ui/Field";
import { Part } from "../executions/Part";
import type { Workflow } from "./definition";

const RunWorkflow = graphql(`
  mutation RunWorkflow($id: ID!, $data: JSON, $endUser: String) {
    runWorkflow(id: $id, data: $data, endUser: $endUser) {
      id
    }
  }
`);

/** `lastData` is that of the latest run, as a start. */
export function RunDialog({ workflow, lastData, onClose }: { workflow: Workflow; lastData: unknown; onClose: () => void }) {
  const navigate = useNavigate();
  const [values, bind] = useFields({ data: JSON.stringify(lastData ?? {}, null, 2), endUser: "" });
  const run = useAction(
    () => roost().request(RunWorkflow, { id: workflow.id, data: parseJson("the data", values.data), endUser: values.endUser || null }),
    {
      inline: true,
      onSuccess({ runWorkflow }) {
        onClose();
        void navigate(`/workflows/${workflow.name}?run=${runWorkflow.id}`);
      },
    },
  );
  return (
    <FormDialog title={`Run ${workflow.name}`} submit="Run" mutation={run} onSubmit={() => run.mutate()} onClose={onClose}>
      <Field label="Data" hint="JSON, which the steps read as .data">
        <TextArea code rows={8} {...bind("data")} />
      </Field>
      <Part title="It must fit this schema" value={workflow.config.inputSchema} />
      <Field label="End user" hint="Optional. Whose memories the agents use.">
        <Input {...bind("endUser")} />
      </Field>
    </FormDialog>
  );
}
