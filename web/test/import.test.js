import assert from "node:assert/strict";
import { test } from "node:test";
import { source } from "./source.js";

const { readMemories } = await source("views/memory/import/read.ts");
const read = (name, text) => readMemories(name, new TextEncoder().encode(text), { agentId: "support" });

test("a spreadsheet's export is read past its title, with unknown columns as metadata", () => {
  const { rows, problems } = read(
    "faq.csv",
    '\uFEFFOur FAQ\r\nText;End User;Date;Order ID\r\n"Two\r\nlines";ann;2025/4/3;007\r\n;;;\r\nOne;;;\r\n',
  );
  assert.deepEqual(problems, []);
  assert.deepEqual(
    rows.map(({ line, memory: m }) => [line, m.content, m.endUser, m.occurredAt, m.metadata]),
    [
      [3, "Two\nlines", "ann", "2025-04-03T00:00:00Z", { order_id: "007" }],
      [6, "One", undefined, undefined, undefined],
    ],
  );
});

test("each bad row is named by its line", () => {
  const lines = [
    '{"content":"fine"}',
    "",
    '{"content":"a","date":"03/04/2025"}',
    '{"content":"a","date":"2025-02-30"}',
    '{"content":"a","type":"odd"}',
    "{",
  ];
  const { problems } = read("m.jsonl", lines.join("\n"));
  assert.deepEqual(
    problems.map(({ line, message }) => `${line} ${message.split(":")[0]}`),
    ["3 occurredAt", "4 occurredAt", "5 type", "6 this is not one whole JSON value"],
  );
});

test("a document's paragraphs go under their headings", () => {
  const { rows } = read("a.md", "# Returns\n\nFree.\n\n## Damaged\n\n```\n# a\n\nb\n```\n# Empty\n");
  assert.deepEqual(
    rows.map(({ memory }) => memory.content),
    ["Returns\n\nFree.", "Returns > Damaged\n\n```\n# a\n\nb\n```", "Empty"],
  );
});

test("a row gets the id that `roost memory import` gives it", () => {
  const { rows } = read("s.jsonl", '{"content":"Ann lives in Lima, Perú.","endUser":"ann","occurredAt":"2025-04-03T10:00:00.500+02:00"}');
  assert.equal(rows[0].memory.externalId, "import:fd57a914e8255dcb623564c169215a84-1");
});
