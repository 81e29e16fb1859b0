import { useQuery } from "~/api/query";
import { graphql } from "~/gql";
import { Page } from "~/ui/Page";
import { Loaded } from "~/ui/states";
import { terse, toDocument } from "../config";
import { Editor } from "./Editor";

const Query = graphql(`
  query AgentToEdit($id: ID!) {
    agent(id: $id) {
      description
      agentType
      team
      config {
        ...WholeConfig
      }
      draft {
        ...WholeConfig
      }
    }
  }
`);

const blank = { document: { name: "", modelId: "auto" } };

export function NewAgent() {
  return (
    <Page title="New agent" crumbs={[{ label: "Agents", to: "/agents" }]}>
      <Editor initial={blank} />
    </Page>
  );
}

export function EditAgent({ id }: { id: string }) {
  // Editing starts from what the server has now, and not from the cache.
  const query = useQuery(Query, { id }, { fresh: true });
  return (
    <Loaded query={query}>
      {({ agent }) => {
        const config = agent?.draft ?? agent?.config;
        if (!agent || !config) return null;
        const { description, agentType, team } = agent;
        return (
          <Editor
            initial={{ id, document: { ...terse({ description, agentType, team }), ...toDocument(config) } }}
            secrets={config.apiKeyNames}
          />
        );
      }}
    </Loaded>
  );
}
