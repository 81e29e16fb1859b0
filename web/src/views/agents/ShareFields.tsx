import { useFields } from "~/lib/useFields";
import { Checkbox, Field, Input } from "~/ui/Field";

/** A canary's settings, and the fields that edit them. */
export function useShareFields(initial: { share: number; autoRollback: boolean }) {
  const [values, bind] = useFields({ percent: String(Number((100 * initial.share).toPrecision(12))), autoRollback: initial.autoRollback });
  const fields = (
    <>
      <Field label="Share of new sessions, in percent" hint="A session keeps the version that it began with.">
        <Input type="number" min={0.01} max={100} step="any" required {...bind("percent")} />
      </Field>
      <Checkbox
        label="Roll back by itself"
        hint="If it fails more, or scores worse, than the deployed version."
        checked={values.autoRollback}
        onValue={bind("autoRollback").onValue}
      />
    </>
  );
  return { fields, settings: { share: Number(values.percent) / 100, autoRollback: values.autoRollback } };
}
