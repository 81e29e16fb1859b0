import { useAgentNames } from "~/api/agents";
import { Select } from "./Field";

/** Picks an agent by name, which the API takes wherever it takes an id. `any` labels the empty choice. */
export function AgentSelect({ value, onValue, any }: { value: string; onValue: (name: string) => void; any?: string }) {
  const agents = useAgentNames().data ?? [];
  const name = agents.find(({ id }) => id === value)?.name ?? value;
  const names = new Set([...agents.map((agent) => agent.name), ...(name ? [name] : [])]);
  return (
    <Select aria-label="Agent" value={name} onValue={onValue}>
      {(any ?? !name) && <option value="">{any ?? "Choose an agent"}</option>}
      {[...names].map((name) => (
        <option key={name}>{name}</option>
      ))}
    </Select>
  );
}
