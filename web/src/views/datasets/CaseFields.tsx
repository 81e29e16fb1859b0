import type { Bind } from "~/lib/useFields";
import { Field, Input, TextArea } from "~/ui/Field";
import type { Values } from "./form";

/** What must come of a case. The rarer fields are folded, unless the case opened with some. */
export function Expectations({ bind, opened }: { bind: Bind<Values>; opened: Values }) {
  return (
    <>
      <div className="columns">
        <Field label="The answer must contain" hint="One phrase a line, in any letter case.">
          <TextArea rows={2} {...bind("contains")} />
        </Field>
        <Field label="It must not contain">
          <TextArea rows={2} {...bind("excludes")} />
        </Field>
      </div>
      <Field label="Rubric" hint="What a good answer does. It counts only in an experiment that has a judge.">
        <TextArea rows={2} {...bind("rubric")} />
      </Field>
      <details className="stack" open={!!(opened.expect || opened.results || opened.approve)}>
        <summary className="muted">Tools and other expectations</summary>
        <div className="stack">
          <Field label="Other expectations" hint="YAML, as under expect in a test file: tools, matches, data, check or error.">
            <TextArea code rows={3} placeholder="tools: [{name: get_order}]" {...bind("expect")} />
          </Field>
          <Field label="Tool results" hint="JSON. By a tool's name, the result of each call of it that has no recording.">
            <TextArea code rows={3} placeholder='{"get_order": {"status": "shipped"}}' {...bind("results")} />
          </Field>
          <Field label="Approved tools" hint="Their calls count as approved. They are still not sent.">
            <Input className="mono" placeholder="None" {...bind("approve")} />
          </Field>
        </div>
      </details>
    </>
  );
}

/** The input of a case that is written by hand. */
export function Inputs({ bind, opened }: { bind: Bind<Values>; opened: Values }) {
  return (
    <>
      <Field label="Message">
        <TextArea rows={3} {...bind("message")} />
      </Field>
      <details className="stack" open={!!(opened.data || opened.context || opened.tenant || opened.endUser)}>
        <summary className="muted">Data, and whom it is for</summary>
        <div className="columns answers">
          <Field label="Data" hint="JSON">
            <TextArea code rows={3} {...bind("data")} />
          </Field>
          <Field label="Trusted context" hint="JSON">
            <TextArea code rows={3} {...bind("context")} />
          </Field>
          <Field label="Tenant">
            <Input {...bind("tenant")} />
          </Field>
          <Field label="End user" hint="The case is erased with this person.">
            <Input {...bind("endUser")} />
          </Field>
        </div>
      </details>
    </>
  );
}
