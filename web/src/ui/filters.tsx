import { useEffect, useEffectEvent, useState, type ComponentProps } from "react";
import { formatEnum } from "~/lib/format";
import { Input, Select } from "./Field";

/** A text filter. It reports once the typing pauses. */
export function SearchInput({
  label,
  value,
  onValue,
  ...rest
}: { label: string; value: string; onValue: (value: string) => void } & Omit<ComponentProps<"input">, "onChange">) {
  const [typed, setTyped] = useState({ over: value, text: value });
  // A value that is neither the old one nor the typed one came from elsewhere, such as the Back button.
  if (typed.over !== value) setTyped({ over: value, text: typed.text.trim() === value ? typed.text : value });
  const report = useEffectEvent(() => typed.text.trim() !== value && onValue(typed.text.trim()));
  useEffect(() => {
    const timer = setTimeout(report, 250);
    return () => clearTimeout(timer);
  }, [typed.text]);
  return (
    <Input
      type="search"
      aria-label={label}
      placeholder={label}
      value={typed.text}
      onValue={(text) => setTyped({ over: value, text })}
      {...rest}
    />
  );
}

interface EnumSelectProps<Value> {
  label?: string;
  /** Labels the empty choice. */
  any?: string;
  values: readonly Value[];
  value: string | undefined;
  onValue: (value: Value) => void;
}

export function EnumSelect<Value extends string>({ label, any, values, value = "", onValue }: EnumSelectProps<Value>) {
  return (
    <Select aria-label={label} value={value} onValue={(chosen) => onValue(chosen as Value)}>
      {any && <option value="">{any}</option>}
      {values.map((one) => (
        <option key={one} value={one}>
          {formatEnum(one)}
        </option>
      ))}
    </Select>
  );
}
