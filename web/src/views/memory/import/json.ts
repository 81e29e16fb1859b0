import { fieldsOf, isExport, unfenced, type Entry } from "./cells";

/** Reads JSON Lines, or one JSON list, whose items are then numbered as its lines. */
export function readJson(file: string): Entry[] {
  const text = unfenced(file);
  if (text.trimStart().startsWith("[")) return parsing(1, () => (JSON.parse(text) as unknown[]).map((item, i) => entryOf(item, i + 1)));
  return text.split("\n").flatMap((line, i) => (line.trim() ? parsing(i + 1, () => [entryOf(JSON.parse(line), i + 1)]) : []));
}

function parsing(line: number, read: () => Entry[]): Entry[] {
  try {
    return read();
  } catch (error) {
    return [{ line, problem: `this is not one whole JSON value: ${(error as Error).message}` }];
  }
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function entryOf(item: unknown, line: number): Entry {
  if (!isObject(item)) return { line, problem: 'each memory must be one JSON object, such as {"content": "…"}' };
  if (losesDigits(item)) return { line, problem: "a whole number has more digits than a browser keeps: put it in quotes" };
  const fields = fieldsOf(Object.keys(item));
  const cells = Object.entries(item).map(([name, value], i) => ({ name, field: fields[i], value }));
  return {
    line,
    cells: isExport(cells) ? cells : cells.map((c) => (c.field && typeof c.value === "string" ? { ...c, value: c.value.trim() } : c)),
  };
}

function losesDigits(value: unknown): boolean {
  if (typeof value === "object" && value !== null) return Object.values(value).some(losesDigits);
  return Number.isInteger(value) && !Number.isSafeInteger(value);
}
