import "./Field.css";
import { createContext, use, useId, type ComponentProps, type ReactNode } from "react";

const FieldContext = createContext<{ id?: string; "aria-describedby"?: string; "aria-invalid"?: boolean }>({});

/** Labels the one control in it, and shows a hint or an error below. */
export function Field({ label, hint, error, children }: { label: string; hint?: ReactNode; error?: string; children: ReactNode }) {
  const id = useId();
  const note = error ?? hint;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <FieldContext value={{ id, "aria-describedby": note ? `${id}-note` : undefined, "aria-invalid": !!error }}>{children}</FieldContext>
      {note && (
        <p id={`${id}-note`} className="small toned" data-tone={error ? "danger" : "neutral"}>
          {note}
        </p>
      )}
    </div>
  );
}

/** `onValue` is `onChange` with the value alone. */
type Control<Tag extends "input" | "textarea" | "select"> = Omit<ComponentProps<Tag>, "onChange"> & { onValue?: (value: string) => void };

export function Input({ onValue, className = "", ...rest }: Control<"input">) {
  return (
    <input
      className={`control ${className}`}
      autoComplete="off"
      spellCheck={false}
      onChange={(event) => onValue?.(event.target.value)}
      {...use(FieldContext)}
      {...rest}
    />
  );
}

/** With `code`, it is for JSON or YAML. */
export function TextArea({ onValue, code, className = "", ...rest }: Control<"textarea"> & { code?: boolean }) {
  return (
    <textarea
      className={`control ${code ? "mono" : ""} ${className}`}
      rows={4}
      spellCheck={!code}
      onChange={(event) => onValue?.(event.target.value)}
      {...use(FieldContext)}
      {...rest}
    />
  );
}

export function Select({ onValue, className = "", ...rest }: Control<"select">) {
  return <select className={`control ${className}`} onChange={(event) => onValue?.(event.target.value)} {...use(FieldContext)} {...rest} />;
}

export function Checkbox({
  label,
  hint,
  checked,
  onValue,
}: {
  label: string;
  hint?: string;
  checked: boolean;
  onValue: (checked: boolean) => void;
}) {
  return (
    <label className="checkbox">
      <input type="checkbox" checked={checked} onChange={(event) => onValue(event.target.checked)} />
      <span>
        {label} {hint && <span className="muted small">{hint}</span>}
      </span>
    </label>
  );
}

/** One of a few choices, all in sight. */
export function Segmented<Value extends string>(props: {
  label: string;
  value: string;
  options: Record<Value, string>;
  onValue: (value: Value) => void;
}) {
  return (
    <div className="segmented" role="group" aria-label={props.label}>
      {(Object.keys(props.options) as Value[]).map((value) => (
        <button key={value} type="button" aria-pressed={value === props.value} onClick={() => props.onValue(value)}>
          {props.options[value]}
        </button>
      ))}
    </div>
  );
}
