import { useQuery } from "~/api/query";
import { graphql } from "~/gql";

const Models = graphql(`
  query AgentModels($agentId: ID) {
    models(agentId: $agentId) {
      id
    }
  }
`);

/** Suggests an agent's models to an input whose `list` is this `id`. */
export function ModelList({ id, agentId, also = [] }: { id: string; agentId?: string; also?: string[] }) {
  const models = useQuery(Models, { agentId }).data?.models ?? [];
  return (
    <datalist id={id}>
      {[...also, ...models.map((model) => model.id)].map((name) => (
        <option key={name} value={name} />
      ))}
    </datalist>
  );
}
