import type { Agent } from "~/gql/graphql";
import { Status } from "~/ui/Badge";

/** An agent that was never started is STOPPED, and its status says more. */
export function AgentState({ agent: { state, status } }: { agent: Pick<Agent, "state" | "status"> }) {
  if (state === "STOPPED" && status === "CONFIGURING") return <Status value={status}>Draft</Status>;
  return <Status value={state === "STOPPED" && status === "READY" ? status : state} />;
}
