import { graphql } from "~/gql";
import type { AgentVersionsQuery } from "~/gql/graphql";
import { toYaml } from "~/lib/yaml";
import { toDocument, type Spec } from "./config";

export const AgentVersions = graphql(`
  query AgentVersions($id: ID!) {
    agent(id: $id) {
      id
      name
      revision
      draftVersion
      version
      canary {
        version
        share
        autoRollback
      }
      updatedAt
      description
      agentType
      team
      draft {
        ...WholeConfig
      }
      versions {
        version
        createdAt
        description
        agentType
        team
        config {
          ...WholeConfig
        }
      }
    }
  }
`);

export type VersionedAgent = NonNullable<AgentVersionsQuery["agent"]>;

/** A version, or without a number the draft. */
export interface Entry extends Spec {
  key: string;
  label: string;
  version?: number;
  createdAt: string;
}

export function entriesOf({ draft, versions, updatedAt, description, agentType, team }: VersionedAgent): Entry[] {
  const frozen = (versions ?? []).map((entry) => ({ ...entry, key: String(entry.version), label: `Version ${entry.version}` }));
  return draft ? [{ key: "draft", label: "Draft", createdAt: updatedAt, description, agentType, team, config: draft }, ...frozen] : frozen;
}

export const textOf = (entry: Entry | undefined) => (entry ? toYaml(toDocument(entry)) : "");
