import { useAction } from "~/api/mutation";
import { useQuery } from "~/api/query";
import { graphql } from "~/gql";
import { formatCount } from "~/lib/format";
import { Field, Input, Select } from "~/ui/Field";
import { SkippedOperations } from "../SkippedOperations";
import { choose } from "./apiDocuments";
import { Choice, JsonText, useList, useValue } from "./fields";

const Stored = graphql(`
  query StoredOperations($id: ID!) {
    agent(id: $id) {
      config {
        ...ToolOperations
      }
      draft {
        ...ToolOperations
      }
    }
  }
`);

graphql(`
  fragment ToolOperations on AgentConfig {
    tools {
      name
      openapi {
        document
      }
      operations {
        tool
      }
      skippedOperations {
        operationId
        reason
      }
    }
  }
`);

const methodChoices: Record<string, string> = { "": "All", GET: "Only those that read", "POST,PUT,PATCH,DELETE": "Only those that write" };

interface Props {
  path: string;
  connections: string[];
  agentId?: string;
}

export function OpenApi({ path, connections, agentId }: Props) {
  const document = useValue(`${path}.openapi.document`);
  const methods = useList<string>(`${path}.openapi.methods`);
  const read = useAction(choose, { onSuccess: document.set });
  const picked = methods.items.join();
  const has = document.text.startsWith("sha256:") ? "The stored one stays, unless you choose another." : document.text.slice(0, 80);
  return (
    <>
      <div className="columns">
        <Choice
          path={`${path}.openapi.connection`}
          label="Connection"
          hint="Its endpoint takes the place of the document's server URL."
          required
          options={connections}
        />
        <Field label="OpenAPI document" hint={has || "JSON or YAML."} error={document.error}>
          <Input
            type="file"
            accept=".json,.yaml,.yml"
            required={!document.text}
            onInput={({ currentTarget: { files } }) => files?.[0] && read.mutate(files[0])}
          />
        </Field>
        <Field label="Operations" error={useValue(`${path}.openapi.methods`).error}>
          <Select value={picked} onValue={(next) => methods.set(next && next.split(","))}>
            {Object.entries({ [picked]: picked, ...methodChoices }).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </Select>
        </Field>
      </div>
      {agentId && <AsSaved path={path} agentId={agentId} />}
      <JsonText path={`${path}.openapi.only`} label="Only these" hint={`A list of operationIds, such as ["listOrders"].`} />
      <Fixed path={`${path}.openapi.fixed`} />
    </>
  );
}

export function Fixed({ path }: { path: string }) {
  return (
    <JsonText
      path={path}
      label="Fixed arguments"
      hint={`The model neither sees nor sets these. For example {"customer": "{{context.customer}}"}.`}
    />
  );
}

/** What the server made of the entry when it was last saved. */
function AsSaved({ path, agentId }: { path: string; agentId: string }) {
  const name = useValue(`${path}.name`).text;
  const document = useValue(`${path}.openapi.document`).text;
  const agent = useQuery(Stored, { id: agentId }).data?.agent;
  const tool = (agent?.draft ?? agent?.config)?.tools.find((saved) => saved.name === name && saved.openapi?.document === document);
  if (!tool) return null;
  return (
    <>
      <p className="muted small">Operations offered, as last saved: {formatCount(tool.operations.length)}</p>
      <SkippedOperations tools={[tool]} />
    </>
  );
}
