import { Plus, Trash2 } from "lucide-react";
import { useAgentNames } from "~/api/agents";
import { isFields, type Fields } from "~/lib/json";
import { Button } from "~/ui/Button";
import { Field, Select } from "~/ui/Field";
import { Section } from "~/ui/Page";
import { Choice, Numeric, Text, useList, useValue } from "./fields";

export function Scorers() {
  const { items, add, remove } = useList<Fields>("config.scorers");
  return (
    <Section
      title="Scorers"
      hint="They score finished executions from 0 to 1."
      actions={
        <Button icon={Plus} onClick={() => add({})}>
          Add scorer
        </Button>
      }
    >
      {items.map((_, i) => (
        <Scorer key={i} path={`config.scorers[${i}]`} label={`Scorer ${i + 1}`} onRemove={() => remove(i)} />
      ))}
    </Section>
  );
}

function Scorer({ path, label, onRemove }: { path: string; label: string; onRemove: () => void }) {
  const { value, set, error } = useValue(path);
  const scorer = isFields(value) ? value : {};
  const judged = "judge" in scorer;
  const agents = useAgentNames().data ?? [];
  const become = (kind: string) => set({ name: scorer.name, sample: scorer.sample, [kind]: undefined });
  return (
    <div className="card stack" role="group" aria-label={label}>
      <div className="columns">
        <Text path={`${path}.name`} label="Name of the score" placeholder="helpful" required />
        <Field label="Scored by" error={error}>
          <Select value={judged ? "judge" : "check"} onValue={become}>
            <option value="check">A jq check</option>
            <option value="judge">A judge agent</option>
          </Select>
        </Field>
        <Numeric path={`${path}.sample`} label="Part scored, from 0 to 1" placeholder={judged ? "0.1" : "1"} step="any" />
      </div>
      {judged ? (
        <Choice
          path={`${path}.judge`}
          label="Judge"
          hint="It scores successful executions by its own instructions, and must have a daily budget."
          required
          options={agents.map(({ name }) => name)}
        />
      ) : (
        <Text
          path={`${path}.check`}
          label="Check"
          className="mono"
          placeholder=".text | length < 600"
          hint="jq over {status, error, text, data, toolCalls, usage}. It gives true, false, a number, or null for no score."
          required
        />
      )}
      <div>
        <Button icon={Trash2} onClick={onRemove}>
          Remove scorer
        </Button>
      </div>
    </div>
  );
}
