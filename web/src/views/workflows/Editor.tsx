import { useState } from "react";
import { useNavigate } from "react-router";
import { parse } from "yaml";
import { useAction } from "~/api/mutation";
import { roost } from "~/api/session";
import { graphql } from "~/gql";
import type { WorkflowInput } from "~/gql/graphql";
import { FormDialog } from "~/ui/Dialog";
import { Field, TextArea } from "~/ui/Field";
import { WorkflowDetail, type Workflow } from "./definition";
import { useYaml } from "./useYaml";

const ApplyWorkflow = graphql(`
  mutation ApplyWorkflow($input: WorkflowInput!) {
    applyWorkflow(input: $input) {
      name
    }
  }
`);

const starter = `name: my-workflow
description: Greets someone, once a person agrees.
steps:
  # A step runs an agent or a tool, waits, or transforms data with jq:
  # - {name: draft, agent: my-agent, description: Write a greeting.}
  - {name: greet, input: '"Hello, " + (.data.name // "world")'}
  - {name: review, needsApproval: true}
`;

/** Edits a workflow as YAML, or without one makes a new one. */
export function Editor({ workflow, onClose }: { workflow?: Workflow; onClose: () => void }) {
  const { toYaml } = useYaml();
  const navigate = useNavigate();
  const [text, setText] = useState(() => {
    if (!workflow) return starter;
    const { name, description, steps, output, config, connections } = workflow;
    return toYaml({ name, description, steps, output, config, connections });
  });
  const save = useAction(() => apply(text, workflow?.name), {
    inline: true,
    success: "Saved",
    onSuccess({ name }) {
      onClose();
      void navigate(`/workflows/${name}`);
    },
  });
  return (
    <FormDialog
      wide
      title={workflow ? `Edit ${workflow.name}` : "New workflow"}
      submit="Save"
      mutation={save}
      onSubmit={() => save.mutate()}
      onClose={onClose}
    >
      <Field
        label="Definition"
        hint="The YAML of a workflow file. Saving makes a new version, and runs under way keep theirs. Stored secrets are kept."
      >
        <TextArea code rows={22} value={text} onValue={setText} />
      </Field>
    </FormDialog>
  );
}

async function apply(text: string, editing: string | undefined) {
  // A file says what kind of thing it holds, and the API does not ask.
  const { kind = "workflow", ...input } = { ...(parse(text) as WorkflowInput & { kind?: string }) };
  if (kind !== "workflow") throw new Error(`this is of the kind ${kind}, not a workflow`);
  if (typeof input.name !== "string") throw new Error("the workflow needs a name");
  if (input.name !== editing && (await roost().request(WorkflowDetail, { id: input.name })).workflow) {
    throw new Error(`there is a workflow named ${input.name} already: edit that one, or choose another name`);
  }
  return (await roost().request(ApplyWorkflow, { input })).applyWorkflow;
}
