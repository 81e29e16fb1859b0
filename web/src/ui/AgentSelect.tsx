import { useAgentNames } from "~/api/agents";
import { useKey } from "~/api/key";
import { useParam } from "~/lib/useParam";
import { Select } from "./Field";

interface AgentSelectProps {
  label?: string;
  value: string;
  onValue: (name: string) => void;
  any?: string;
}

/** Picks an agent by name, which the API takes wherever it takes an id. `any` labels the empty choice. */
export function AgentSelect({ label = "Agent", value, onValue, any }: AgentSelectProps) {
  const agents = useAgentNames().data ?? [];
  const name = agents.find(({ id }) => id === value)?.name ?? value;
  const names = new Set([...agents.map((agent) => agent.name), ...(name ? [name] : [])]);
  return (
    <Select aria-label={label} value={name} onValue={onValue}>
      {(any ?? !name) && <option value="">{any ?? "Choose an agent"}</option>}
      {[...names].map((name) => (
        <option key={name}>{name}</option>
      ))}
    </Select>
  );
}

/**
 * The agent in the address, for a page that shows one agent's things or all. A restricted key may not ask about all, so
 * it gets the first of its own. `ready` is false until that is known.
 */
export function useAgentFilter() {
  const [chosen, onValue] = useParam("agent");
  const all = useKey().may("READ_ALL");
  const agents = useAgentNames();
  const agent = chosen || (all ? "" : (agents.data?.[0]?.name ?? ""));
  const select = <AgentSelect any={all ? "All agents" : undefined} value={agent} onValue={onValue} />;
  return { agent, setAgent: onValue, select, ready: all || agent !== "" || !!(agents.data ?? agents.error) };
}
