import { graphql } from "~/gql";
import { useAllPages, usePagedQuery } from "./query";

const AgentNames = graphql(`
  query AgentNames($after: String) {
    agents(first: 200, after: $after) {
      nodes {
        id
        name
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

/** Every agent's id and name, for pickers. */
export const useAgentNames = () => useAllPages(usePagedQuery(AgentNames, {}, (result) => result.agents));
