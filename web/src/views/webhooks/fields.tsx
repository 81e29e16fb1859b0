import { graphql } from "~/gql";
import type { WebhookFieldsFragment } from "~/gql/graphql";
import { Status } from "~/ui/Badge";

export type Webhook = WebhookFieldsFragment;

graphql(`
  fragment WebhookFields on Webhook {
    id
    url
    events
    agentId
    workflowId
    oldSecretExpiresAt
    lastSuccessAt
    failures
    restsUntil
  }
`);

export function Health({ webhook: { failures, lastSuccessAt } }: { webhook: Webhook }) {
  if (failures > 0) return <Status value="FAILED">Failing</Status>;
  return <Status value={lastSuccessAt ? "HEALTHY" : "UNUSED"} />;
}
