import { useState } from "react";

/** A form's values, and for each a control's `value` and `onValue`. */
export function useFields<Values extends object>(initial: Values) {
  const [values, setValues] = useState(initial);
  const bind = <Name extends keyof Values>(name: Name) => ({
    value: values[name],
    onValue: (value: Values[Name]) => setValues((now) => ({ ...now, [name]: value })),
  });
  return [values, bind] as const;
}

/** Reads a field that holds JSON, or nothing. */
export function parseJson(label: string, text: string): unknown {
  try {
    return text.trim() ? JSON.parse(text) : null;
  } catch (error) {
    throw new Error(`${label} is not JSON: ${(error as Error).message}`, { cause: error });
  }
}

/** Reads a list that was typed with commas or spaces. */
export const parseList = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);

/** Between the API's times and those of an input of type datetime-local. */
export const toLocalTime = (time: string | null | undefined): string =>
  time ? new Date(Date.parse(time) - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 16) : "";
export const fromLocalTime = (text: string): string | null => (text ? new Date(text).toISOString() : null);
