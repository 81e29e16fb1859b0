// Writes src/gql: the types of every operation in src, checked against the schema.
// It calls GraphQL Code Generator as a library, since its command needs a later Node and 200 more packages.
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { preset } from "@graphql-codegen/client-preset";
import { codegen } from "@graphql-codegen/core";
import { gqlPluckFromCodeStringSync as pluck } from "@graphql-tools/graphql-tag-pluck";
import { buildASTSchema, parse } from "graphql";

const documents = [];
for (const name of (await readdir("src", { recursive: true })).sort()) {
  if (!/\.tsx?$/.test(name) || name.startsWith("gql")) continue;
  const location = `src/${name}`;
  const code = await readFile(location, "utf8");
  if (!code.includes("graphql(")) continue;
  for (const { body } of pluck(location, code, { skipIndent: true })) documents.push({ location, rawSDL: body, document: parse(body) });
}

const schema = parse(await readFile("../schema.graphqls", "utf8"));
const files = await preset.buildGeneratesSection({
  baseOutputDir: "src/gql/",
  schema,
  schemaAst: buildASTSchema(schema),
  documents,
  plugins: [],
  pluginMap: {},
  presetConfig: { fragmentMasking: false },
  config: {
    documentMode: "string",
    enumsAsTypes: true,
    useTypeImports: true,
    skipTypename: true,
    strictScalars: true,
    scalars: { DateTime: "string", JSON: "unknown", Int64: "number" },
  },
});

await mkdir("src/gql", { recursive: true });
for (const file of files) await writeFile(file.filename, await codegen(file));
