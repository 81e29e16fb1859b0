// An edit sends back what was read, so a field that the console does not read would be lost.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { buildSchema, getNamedType, isInputObjectType, parse } from "graphql";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const schema = buildSchema(read("../../schema.graphqls"));

const definitions = ["agents/config.ts", "agents/connections/Connections.tsx", "datasets/form.ts", "workflows/definition.ts"]
  .flatMap((file) => [...read(`../src/views/${file}`).matchAll(/graphql\(`([^`]+)`/g)])
  .flatMap(([, text]) => parse(text).definitions);
const named = (name) => definitions.find((definition) => definition.name.value === name);
const fields = (node) =>
  node.selectionSet.selections.flatMap((selection) => (selection.kind === "Field" ? [selection] : fields(named(selection.name.value))));

function unread(input, node) {
  return Object.values(input.getFields()).flatMap(({ name, type }) => {
    const selected = fields(node).find((field) => field.name.value === name);
    if (!selected) return [name];
    return isInputObjectType(getNamedType(type)) ? unread(getNamedType(type), selected).map((inner) => `${name}.${inner}`) : [];
  });
}

for (const [input, node, secrets] of [
  ["AgentConfigInput", named("WholeConfig"), ["apiKeys"]],
  ["ApiConnectionInput", named("WholeConnection"), ["apiKey", "clientSecret"]],
  ["CaseInput", named("WholeCase"), []],
  ["WorkflowInput", fields(named("WorkflowDetail"))[0], ["config.apiKeys", "connections.apiKey", "connections.clientSecret"]],
]) {
  test(`all of ${input} is read, except its secrets`, () => {
    assert.deepEqual(unread(schema.getType(input), node), secrets);
  });
}
