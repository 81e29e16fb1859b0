// An edit sends back what was read, so a field that the console does not read would be lost.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { buildSchema, getNamedType, isInputObjectType, parse } from "graphql";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const schema = buildSchema(read("../../schema.graphqls"));

function unread(input, selectionSet) {
  return Object.values(input.getFields()).flatMap(({ name, type }) => {
    const selected = selectionSet.selections.find((selection) => selection.name.value === name);
    if (!selected) return [name];
    return isInputObjectType(getNamedType(type))
      ? unread(getNamedType(type), selected.selectionSet).map((inner) => `${name}.${inner}`)
      : [];
  });
}

for (const [input, file, secret] of [
  ["AgentConfigInput", "config.ts", "apiKeys"],
  ["ApiConnectionInput", "connections/Connections.tsx", "apiKey"],
]) {
  test(`all of ${input} is read, except its secret`, () => {
    const [fragment] = parse(/fragment Whole[^`]+/.exec(read(`../src/views/agents/${file}`))[0]).definitions;
    assert.deepEqual(unread(schema.getType(input), fragment.selectionSet), [secret]);
  });
}
