import { stringify } from "yaml";
import { useAgentNames } from "~/api/agents";
import { asWritten } from "./definition";

/** Returns a function that names an agent, and one that writes a part of a workflow as YAML. */
export function useYaml() {
  const agents = useAgentNames().data ?? [];
  const nameOf = (id: string) => agents.find((agent) => agent.id === id)?.name ?? id;
  return { nameOf, toYaml: (value: unknown) => stringify(asWritten(value, nameOf), { lineWidth: 0 }) };
}
