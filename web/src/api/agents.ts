import { useEffect } from "react";
import { graphql } from "~/gql";
import { usePagedQuery } from "./query";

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
export function useAgentNames() {
  const query = usePagedQuery(AgentNames, {}, (result) => result.agents);
  useEffect(() => {
    if (query.hasMore && !query.loadingMore && !query.error) query.loadMore();
  });
  return query;
}
