import { parse, stringify } from "yaml";
import { isFields, type Fields } from "./config";

export const toYaml = (fields: Fields): string =>
  Object.keys(fields).length ? stringify(fields, { lineWidth: 0, aliasDuplicateObjects: false }) : "";

export function fromYaml(text: string): Fields {
  let value: unknown;
  try {
    value = parse(text) ?? {};
  } catch (cause) {
    // The later lines quote the source, which is on the screen already.
    throw new Error(`the YAML is not valid: ${(cause as Error).message.split(":\n")[0]}`, { cause });
  }
  if (!isFields(value)) throw new Error("the YAML must be a mapping of names to values");
  return value;
}
