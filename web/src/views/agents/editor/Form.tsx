import { ModelList } from "~/ui/ModelList";
import { Section } from "~/ui/Page";
import { Connections } from "../connections/Connections";
import { Flag, LongText, Numeric, Text } from "./fields";
import { NewConnections } from "./NewConnections";
import { Scorers } from "./Scorers";
import { Tools } from "./Tools";

/** The common fields. Without an id, of an agent that is not stored yet. */
export function Form({ id }: { id?: string }) {
  return (
    <div className="stack loose">
      <div className="stack">
        <div className="columns">
          {!id && <Text path="name" label="Name" hint="Lower-case letters, digits and hyphens." placeholder="support" required autoFocus />}
          <Text
            path="modelId"
            label="Model"
            hint="A connection or provider, a slash and a model; or auto."
            placeholder="auto"
            list="models"
          />
          <Numeric
            path="config.routing.keepQuality"
            label="Quality to keep"
            hint="With auto: spend least while keeping this share of the best model's score, such as 0.95. It learns from experiments across models."
            placeholder="Off"
            step="any"
          />
        </div>
        <ModelList id="models" agentId={id} also={["auto"]} />
        <Text path="description" label="Description" placeholder="What it is for" />
        <LongText
          path="config.instructions"
          label="Instructions"
          rows={7}
          hint="The system prompt. {{context.name}}, {{tenant}} and {{endUser}} are filled in for each execution."
        />
      </div>
      {id ? <Connections agentId={id} /> : <NewConnections />}
      <Tools agentId={id} />
      <Section title="Memory">
        <div className="columns agent-flags">
          <Flag path="config.memory.recall" label="Recall" hint="Put the memories that bear on a message before it." />
          <Flag path="config.memory.tools" label="Memory tools" hint="Let the model remember, recall and forget." />
          <Flag path="config.memory.conversations" label="Keep conversations" hint="So that later sessions can find them." />
          <Flag path="config.memory.extract" label="Extract facts" hint="One more model call after each execution." />
        </div>
      </Section>
      <Scorers />
      <Section title="Limits" hint="The rest of routing, guardrails, schemas, hooks and secrets are in the YAML.">
        <div className="columns">
          <Numeric path="config.limits.maxTurns" label="Model calls per execution" placeholder="25" />
          <Numeric path="config.limits.timeoutSeconds" label="Timeout, in seconds" placeholder="600" />
          <Numeric path="config.limits.maxConcurrent" label="Executions at once" placeholder="No limit" />
          <Numeric path="config.limits.maxCostUsd" label="USD per execution" placeholder="No limit" step="any" />
          <Numeric path="config.limits.dailyBudgetUsd" label="USD per day" placeholder="No limit" step="any" />
          <Numeric path="config.limits.requestsPerMinute" label="Executions per minute" placeholder="No limit" />
          <Numeric path="config.limits.tenantRequestsPerMinute" label="Per minute for each tenant" placeholder="No limit" />
          <Numeric path="config.limits.endUserRequestsPerMinute" label="Per minute for each end user" placeholder="No limit" />
        </div>
      </Section>
    </div>
  );
}
