import { stringifyJson } from "@roost-server/client";
import { graphql } from "~/gql";
import type { CaseInput, WholeCaseFragment } from "~/gql/graphql";
import { fromJsonText, isFields, toJsonText, type Fields } from "~/lib/json";
import { personOf } from "~/lib/person";
import { parseList } from "~/lib/useFields";
import { fromYaml, toYaml } from "~/lib/yaml";

// Every field, since an edit replaces the case whole. A test holds this against the schema.
graphql(`
  fragment WholeCase on Case {
    id
    name
    message
    data
    tenant
    endUser
    context
    fromExecution
    results
    approve
    expect
    rubric
  }
`);

export type Case = WholeCaseFragment;

/** A case as the texts of its form. */
export function valuesOf(stored: Partial<Case>) {
  const { contains, excludes, ...others } = isFields(stored.expect) ? stored.expect : ({} as Fields);
  // A phrase that does not fit on a line of its own stays in the YAML.
  const asLines = (name: string, phrases: unknown) => {
    const list = [phrases ?? []].flat();
    if (list.every((phrase) => typeof phrase === "string" && !phrase.includes("\n"))) return (list as string[]).join("\n");
    others[name] = phrases;
    return "";
  };
  return {
    name: stored.name ?? "",
    message: stored.message ?? "",
    data: toJsonText(stored.data),
    tenant: stored.tenant ?? "",
    endUser: stored.endUser ?? "",
    context: toJsonText(stored.context),
    results: toJsonText(stored.results),
    approve: stored.approve?.join(", ") ?? "",
    contains: asLines("contains", contains),
    excludes: asLines("excludes", excludes),
    expect: toYaml(others),
    rubric: stored.rubric ?? "",
  };
}

export type Values = ReturnType<typeof valuesOf>;

export function inputOf(values: Values, fromExecution: string | null | undefined): CaseInput {
  const expect = fromYaml(values.expect);
  for (const name of ["contains", "excludes"] as const) {
    const lines = values[name].split("\n").filter((line) => line.trim());
    if (lines.length > 0) expect[name] = [expect[name] ?? [], lines].flat();
  }
  const source = fromExecution
    ? { fromExecution }
    : {
        message: values.message || null,
        data: fromJsonText("the data", values.data),
        context: fromJsonText("the context", values.context),
        ...personOf(values),
      };
  return {
    name: values.name.trim(),
    ...source,
    results: fromJsonText("the tool results", values.results),
    approve: parseList(values.approve),
    expect: Object.keys(expect).length > 0 ? expect : null,
    rubric: values.rubric.trim() || null,
  };
}

/** The start of an input, for a list. */
export const inputText = ({ message, data }: Pick<Case, "message" | "data">): string =>
  (message || (data == null ? "" : stringifyJson(data))).slice(0, 300);

/** What a case asks for, on one line. */
export function expectationText({ expect, rubric }: Pick<Case, "expect" | "rubric">): string {
  const parts = Object.entries(isFields(expect) ? expect : {}).map(
    ([name, value]) =>
      `${name} ${
        [value]
          .flat()
          .map((one) => stringifyJson(one))
          .join(", ") || "none"
      }`,
  );
  return [...parts, ...(rubric ? [`rubric: ${rubric}`] : [])].join(" · ") || "It succeeds";
}
