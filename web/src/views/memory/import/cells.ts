/** A row of a file before its cells are understood, or what is wrong with it. */
export type Entry = { line: number; cells: Cell[] } | { line: number; problem: string };

export interface Cell {
  name: string;
  /** The field of a memory that the name stands for, if any. */
  field: Field | undefined;
  value: unknown;
}

const fields = [
  "agentId",
  "content",
  "type",
  "scope",
  "priority",
  "origin",
  "session",
  "endUser",
  "speaker",
  "key",
  "source",
  "externalId",
  "metadata",
  "occurredAt",
  "expiresAt",
  "supersededAt",
] as const;
export type Field = (typeof fields)[number];

const aliases = new Map<string, Field>([
  ["agent", "agentId"],
  ["text", "content"],
  ["memory", "content"],
  ["date", "occurredAt"],
  ["timestamp", "occurredAt"],
  ["enduserid", "endUser"],
  ["sessionid", "session"],
]);

export const words = (text: string): string[] =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];

/** Makes `End User`, `end_user` and `endUser` one. */
export const squash = (text: string) => words(text).join("");

/** An alias holds only where nothing has the field's own name. */
export function fieldsOf(names: string[]): (Field | undefined)[] {
  const found = names.map((name) => fields.find((field) => field.toLowerCase() === squash(name)));
  names.forEach((name, i) => {
    const alias = aliases.get(squash(name));
    if (alias && !found.includes(alias)) found[i] = alias;
  });
  return found;
}

/** Tells a line of `roost memory export` from one whose `id` is somebody else's, and so belongs in the metadata. */
export function isExport(cells: Cell[]): boolean {
  const hasOwnId = cells.some(({ name, value }) => name === "id" && /^[\da-f-]{36}$/.test(String(value)));
  return hasOwnId && cells.some(({ field }) => field === "origin") && cells.some(({ field, value }) => field === "externalId" && value);
}

/** Blanks the fences that come with rows copied from a chat or a page. */
export const unfenced = (text: string) => text.replace(/^\s*?```\w* *\n/, (fence) => fence.replace(/.+/g, "")).replace(/\n```\s*$/, "");
