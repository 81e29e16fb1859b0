import { useState } from "react";

export type Bind<Values extends object> = ReturnType<typeof useFields<Values>>[1];

/** A form's values, and for each a control's `value` and `onValue`. */
export function useFields<Values extends object>(initial: Values) {
  const [values, setValues] = useState(initial);
  const bind = <Name extends keyof Values>(name: Name) => ({
    value: values[name],
    onValue: (value: Values[Name]) => setValues((now) => ({ ...now, [name]: value })),
  });
  return [values, bind] as const;
}

/** Reads a list that was typed with commas or spaces. */
export const parseList = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);

/** Reads a number that may have been left out. */
export const parseNumber = (text: string): number | null => (text.trim() && Number.isFinite(Number(text)) ? Number(text) : null);

/** Writes one of the API's times for an input of type datetime-local. */
export const toLocalTime = (time: string | null | undefined): string =>
  time ? new Date(Date.parse(time) - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 16) : "";

/** Reads such an input that holds an expiry. One in the past would end the thing at once, which a slip of the year should not do. */
export function fromLocalExpiry(text: string): string | null {
  if (!text) return null;
  if (Date.parse(text) <= Date.now()) throw new Error("the expiry is in the past: choose a later time, or leave it empty");
  return new Date(text).toISOString();
}
