import { graphql } from "~/gql";

export const Deploy = graphql(`
  mutation DeployAgent($id: ID!, $version: Int, $share: Float, $autoRollback: Boolean, $expectedRevision: String) {
    deployAgent(id: $id, version: $version, share: $share, autoRollback: $autoRollback, expectedRevision: $expectedRevision) {
      status
    }
  }
`);
export const DiscardDraft = graphql(`
  mutation DiscardDraft($id: ID!, $expectedRevision: String) {
    discardAgentDraft(id: $id, expectedRevision: $expectedRevision) {
      id
    }
  }
`);
export const Start = graphql(`
  mutation StartAgent($id: ID!) {
    startAgent(id: $id) {
      id
    }
  }
`);
export const Pause = graphql(`
  mutation PauseAgent($id: ID!) {
    pauseAgent(id: $id) {
      id
    }
  }
`);
export const Resume = graphql(`
  mutation ResumeAgent($id: ID!) {
    resumeAgent(id: $id) {
      id
    }
  }
`);
export const Stop = graphql(`
  mutation StopAgent($id: ID!, $force: Boolean!) {
    stopAgent(id: $id, force: $force) {
      id
    }
  }
`);
export const Recover = graphql(`
  mutation RecoverAgent($id: ID!, $strategy: RecoveryStrategy!) {
    recoverAgent(id: $id, strategy: $strategy) {
      id
    }
  }
`);
export const Delete = graphql(`
  mutation DeleteAgent($id: ID!) {
    deleteAgent(id: $id)
  }
`);
