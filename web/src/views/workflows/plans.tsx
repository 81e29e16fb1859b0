import { Check, Save } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import { useMutation } from "~/api/mutation";
import { graphql } from "~/gql";
import { useFields } from "~/lib/useFields";
import { AgentSelect } from "~/ui/AgentSelect";
import { Badge } from "~/ui/Badge";
import { Button } from "~/ui/Button";
import { FormDialog } from "~/ui/Dialog";
import { Facts } from "~/ui/Facts";
import { Field, Input, TextArea } from "~/ui/Field";
import { Section } from "~/ui/Page";
import type { Workflow } from "./definition";

const CreatePlan = graphql(`
  mutation CreatePlan($agentId: ID!, $goal: String!) {
    createPlan(agentId: $agentId, goal: $goal) {
      id
    }
  }
`);
const ApprovePlan = graphql(`
  mutation ApprovePlan($id: ID!, $version: Int!) {
    approvePlan(id: $id, version: $version) {
      id
    }
  }
`);
const SavePlan = graphql(`
  mutation SavePlan($id: ID!, $name: String!) {
    savePlan(id: $id, name: $name) {
      name
    }
  }
`);

export function PlanBadge({ plan }: { plan: { approvedBy?: string | null; saved: boolean } }) {
  if (plan.saved) return <Badge tone="accent">Saved plan</Badge>;
  return plan.approvedBy ? <Badge tone="accent">Approved plan</Badge> : <Badge tone="warning">Plan to approve</Badge>;
}

/** Every instruction in full, for whoever approves. */
export function PlanSteps({ steps }: { steps: Workflow["steps"] }) {
  const described = steps.map(({ name, description }) => [name, <span className="prewrap">{description}</span>] as const);
  return (
    <Section title="What each step is told">
      <Facts facts={Object.fromEntries(described)} />
    </Section>
  );
}

export function PlanDialog({ onClose }: { onClose: () => void }) {
  const navigate = useNavigate();
  const [values, bind] = useFields({ agentId: "", goal: "" });
  const create = useMutation(CreatePlan, { inline: true, onSuccess: ({ createPlan }) => void navigate(`/executions/${createPlan.id}`) });
  return (
    <FormDialog title="New plan" submit="Write the plan" mutation={create} onSubmit={() => create.mutate(values)} onClose={onClose}>
      <Field label="Agent" hint="It gives steps to itself, and to the agents that are its tools.">
        <AgentSelect {...bind("agentId")} />
      </Field>
      <Field label="Goal" hint="Nothing runs until you approve the plan.">
        <TextArea required {...bind("goal")} />
      </Field>
    </FormDialog>
  );
}

/** For a plan that has not been saved. Approval is of the version on the screen. */
export function PlanActions({ workflow: { id, name, version, plan } }: { workflow: Workflow }) {
  const navigate = useNavigate();
  const [newName, setNewName] = useState<string | null>(null);
  const approve = useMutation(ApprovePlan, { onSuccess: ({ approvePlan }) => void navigate(`/workflows/${name}?run=${approvePlan.id}`) });
  const save = useMutation(SavePlan, {
    inline: true,
    success: "Saved",
    onSuccess: ({ savePlan }) => void navigate(`/workflows/${savePlan.name}`),
  });
  return (
    <>
      <Button icon={Save} onClick={() => setNewName("")}>
        Save as…
      </Button>
      {!plan?.approvedBy && (
        <Button variant="primary" icon={Check} busy={approve.isPending} onClick={() => approve.mutate({ id, version })}>
          Approve and run
        </Button>
      )}
      {newName !== null && (
        <FormDialog
          title="Save the plan"
          submit="Save"
          mutation={save}
          onSubmit={() => save.mutate({ id, name: newName })}
          onClose={() => setNewName(null)}
        >
          <Field label="Name" hint="Lower-case letters, digits and hyphens. A saved plan can be run again, and by triggers.">
            <Input required value={newName} onValue={setNewName} />
          </Field>
        </FormDialog>
      )}
    </>
  );
}
