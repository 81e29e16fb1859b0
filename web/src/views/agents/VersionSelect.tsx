import { useQuery } from "~/api/query";
import { roost } from "~/api/session";
import { graphql } from "~/gql";
import type { VersionChoicesQuery } from "~/gql/graphql";
import { Select } from "~/ui/Field";

const VersionChoices = graphql(`
  query VersionChoices($id: ID!) {
    agent(id: $id) {
      id
      version
      draftVersion
      canary {
        version
      }
      draft {
        modelId
      }
      versions {
        version
      }
    }
  }
`);
const NumberDraft = graphql(`
  mutation NumberDraft($id: ID!) {
    deployAgent(id: $id, share: 0) {
      draftVersion
    }
  }
`);

export type Choices = NonNullable<VersionChoicesQuery["agent"]>;

export const useVersionChoices = (id: string) => useQuery(VersionChoices, { id }, { enabled: id !== "", fresh: true }).data?.agent;

/** The value that stands for the draft. Any other is a version's number. */
export const draft = "draft";

export const draftHint = "The draft runs under a version number, and is not deployed.";

interface Props {
  agent: Choices | null | undefined;
  value: string;
  onValue: (value: string) => void;
  /** Labels the empty choice. */
  none?: string;
}

export function VersionSelect({ agent, value, onValue, none }: Props) {
  const role = (version: number) => (version === agent?.version ? ", deployed" : version === agent?.canary?.version ? ", the canary" : "");
  return (
    <Select disabled={!agent} value={value} onValue={onValue}>
      {none && <option value="">{none}</option>}
      {agent?.draft && <option value={draft}>The draft{agent.draftVersion != null && `, which is version ${agent.draftVersion}`}</option>}
      {agent?.versions?.map(({ version }) => (
        <option key={version} value={version}>
          Version {version}
          {role(version)}
        </option>
      ))}
    </Select>
  );
}

/** Only a numbered version can run, so this numbers the draft if that is the choice. */
export async function versionNumber({ id }: Choices, choice: string): Promise<number> {
  if (choice !== draft) return Number(choice);
  // A share of 0 would stop the draft if it is the canary, so one that has its number is left alone.
  const { agent } = await roost().request(VersionChoices, { id });
  if (agent?.draftVersion != null) return agent.draftVersion;
  const { deployAgent } = await roost().request(NumberDraft, { id });
  if (deployAgent.draftVersion == null) throw new Error("the draft has just been changed: try again");
  return deployAgent.draftVersion;
}
