import { useState } from "react";
import { useAction } from "~/api/mutation";
import { roost } from "~/api/session";
import { graphql } from "~/gql";
import type { AgentInput } from "~/gql/graphql";
import type { Fields } from "../config";
import { Deploy, Start } from "../verbs";
import { mergePatch } from "./document";

const Create = graphql(`
  mutation CreateAgent($input: AgentInput!) {
    createAgent(input: $input) {
      id
      name
    }
  }
`);
const Update = graphql(`
  mutation UpdateAgent($id: ID!, $input: AgentPatch!) {
    updateAgent(id: $id, input: $input) {
      id
      name
    }
  }
`);

/** What the server has of the agent that is being edited. */
export interface Stored {
  id?: string;
  document: Fields;
  /** Whether the last try got as far as storing it. */
  saved?: boolean;
}

/** Stores a document as the draft, and then may deploy it. If that fails the draft is there, so the next try is an edit. */
export function useSave(initial: Stored, onCreated: (document: Fields) => void, onDone: (name: string, deployed: boolean) => void) {
  const [stored, setStored] = useState(initial);

  async function store(document: Fields) {
    if (stored.id) {
      const { updateAgent } = await roost().request(Update, { id: stored.id, input: mergePatch(stored.document, document) });
      setStored({ id: stored.id, document, saved: true });
      return updateAgent;
    }
    const { createAgent } = await roost().request(Create, { input: document as AgentInput });
    const editable = { ...document, name: undefined, connections: undefined };
    setStored({ id: createAgent.id, document: editable, saved: true });
    onCreated(editable);
    return createAgent;
  }

  const save = useAction(
    async ({ read, deploy }: { read: () => Fields; deploy: boolean }) => {
      setStored({ ...stored, saved: false });
      const { id, name } = await store(read());
      if (deploy && (await roost().request(Deploy, { id })).deployAgent.status === "READY") await roost().request(Start, { id });
      return { name, deploy };
    },
    { inline: true, onSuccess: ({ name, deploy }) => onDone(name, deploy) },
  );
  return { stored, save };
}
