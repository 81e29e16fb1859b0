import { useState } from "react";
import { useAction } from "~/api/mutation";
import { useRevision } from "~/api/revision";
import { roost } from "~/api/session";
import { graphql } from "~/gql";
import type { AgentInput } from "~/gql/graphql";
import type { Fields } from "~/lib/json";
import { Deploy, Start } from "../verbs";
import { withChosen } from "./apiDocuments";
import { mergePatch } from "./document";
import { AgentToEdit, storedOf, type Stored } from "./stored";

const Create = graphql(`
  mutation CreateAgent($input: AgentInput!) {
    createAgent(input: $input) {
      id
      name
      revision
    }
  }
`);
const Update = graphql(`
  mutation UpdateAgent($id: ID!, $input: AgentPatch!, $expectedRevision: String) {
    updateAgent(id: $id, input: $input, expectedRevision: $expectedRevision) {
      id
      name
      revision
      canary {
        version
      }
    }
  }
`);

/** How a save ended. A draft that holds more than this editor has shown, or would end a canary, is reviewed before it is deployed. */
export interface Saved {
  id: string;
  name: string;
  as: "draft" | "deployed" | "to review";
}

/** Stores a document as the draft, and then may deploy it. If that fails the draft is there, so the next try is an edit. */
export function useSave(initial: Stored, onCreated: (document: Fields) => void, onDone: (saved: Saved) => void) {
  const [stored, setStored] = useState(initial);
  const revision = useRevision(stored, async () => storedOf(await roost().request(AgentToEdit, { id: stored.id ?? "" })));
  const othersEdits = stored.othersEdits || !!revision.newer;

  async function store(document: Fields) {
    const { id } = stored;
    if (id) {
      const input = withChosen(mergePatch(stored.document, document));
      const { updateAgent } = await revision.save((expectedRevision) => roost().request(Update, { id, input, expectedRevision }));
      setStored({ ...updateAgent, document, othersEdits, saved: true });
      return updateAgent;
    }
    const { createAgent } = await roost().request(Create, { input: withChosen(document) as AgentInput });
    const editable = { ...document, name: undefined, connections: undefined };
    setStored({ ...createAgent, document: editable, saved: true });
    onCreated(editable);
    return { ...createAgent, canary: null };
  }

  async function save({ read, deploy }: { read: () => Fields; deploy: boolean }): Promise<Saved> {
    setStored({ ...stored, saved: false });
    const { id, name, canary, revision: expectedRevision } = await store(read());
    if (!deploy) return { id, name, as: "draft" };
    if (othersEdits || canary) return { id, name, as: "to review" };
    const { deployAgent } = await roost().request(Deploy, { id, expectedRevision });
    if (deployAgent.status === "READY") await roost().request(Start, { id });
    return { id, name, as: "deployed" };
  }

  return { stored, newer: revision.newer, save: useAction(save, { inline: true, onSuccess: onDone }) };
}
