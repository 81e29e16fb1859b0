import { useAllPages, usePagedQuery } from "~/api/query";
import { graphql } from "~/gql";

export const AddCases = graphql(`
  mutation AddCases($input: DatasetInput!) {
    addCases(input: $input) {
      name
    }
  }
`);

const DatasetNames = graphql(`
  query DatasetNames($after: String) {
    datasets(first: 200, after: $after) {
      nodes {
        name
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

export function useDatasetNames(): string[] | undefined {
  return useAllPages(usePagedQuery(DatasetNames, {}, (result) => result.datasets)).data?.map(({ name }) => name);
}

export const nameHint = "Lower-case letters, digits and hyphens.";
