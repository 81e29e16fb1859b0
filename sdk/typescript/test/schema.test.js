import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { buildSchema, parse, validate } from "graphql";
import * as operations from "../dist/operations.js";
import { inRepository } from "./server.js";

const read = (path) => readFileSync(inRepository(path), "utf8");
const schema = buildSchema(read("schema.graphqls"));
const names = (list) => list.map(({ name }) => name).sort();

test("every operation fits the schema", () => {
  const documents = Object.entries(operations).filter(([, value]) => typeof value === "string");
  assert.ok(documents.length > 0);
  for (const [name, document] of documents) assert.deepEqual(validate(schema, parse(document)).map(String), [], name);
});

test("every type of event is asked for", () => {
  assert.deepEqual(Object.keys(operations.eventFields).sort(), names(schema.getPossibleTypes(schema.getType("ExecutionEvent"))));
});

test("the enums have the schema's values", () => {
  const enums = [...read("sdk/typescript/src/types.ts").matchAll(/export type (\w+) =([\s|"A-Z_]+);/g)];
  assert.ok(enums.length > 0);
  for (const [, name, values] of enums) assert.deepEqual(values.match(/\w+/g).sort(), names(schema.getType(name).getValues()), name);
});
