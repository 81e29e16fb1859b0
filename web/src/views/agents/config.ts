import { graphql } from "~/gql";
import type { AgentVersion, WholeConfigFragment } from "~/gql/graphql";
import { isFields, type Fields } from "~/lib/json";

graphql(`
  fragment WholeTool on Tool {
    name
    description
    parameters
    needsApproval
    approvalWhen
    decisionTimeoutSeconds
    ifInterrupted
    timeoutSeconds
    endUserMay
    http {
      connection
      method
      path
      headers
      fixed
      transform
    }
    openapi {
      connection
      document
      only
      methods
      headers
      fixed
      transform
    }
    mcp {
      connection
      only
      headers
    }
    a2a {
      connection
      headers
    }
    agent
    handoff
    client
  }
`);

// Every field, since an edit replaces a list whole. A test holds this against the schema.
graphql(`
  fragment WholeConfig on AgentConfig {
    modelId
    instructions
    tools {
      ...WholeTool
    }
    routing {
      strategy
      candidates
      fallbacks
      keepQuality
      cacheSeconds
      tasks {
        name
        capabilities
      }
    }
    limits {
      timeoutSeconds
      maxTurns
      maxConcurrent
      maxCostUsd
      dailyBudgetUsd
      requestsPerMinute
      tenantRequestsPerMinute
      endUserRequestsPerMinute
    }
    guardrails {
      name
      on
      tools
      action
      message
      patterns
      personalData
      when
      agent
    }
    scorers {
      name
      check
      judge
      sample
    }
    inputSchema
    outputSchema
    apiKeyNames
    settings
    memory {
      recall
      recallTokens
      tools
      conversations
      extract
      writeShared
      citations
      filter {
        metadata
        since
        until
        maxAgeDays
        minRelevance
      }
      retention {
        caps {
          scope
          maxMemories
          includeCallers
        }
      }
    }
    context {
      maxTokens
      summarize
      searchTools
    }
    hooks {
      onStart {
        tool
        arguments
      }
      onStop {
        tool
        arguments
      }
    }
    health {
      intervalSeconds
      maxErrorRate
      maxBacklog
      checks {
        name
        connection
        path
      }
    }
    recovery {
      strategies
      maxAttempts
      baseDelayMs
      maxDelaySeconds
    }
  }
`);

/** Fields that hold any JSON, or where false or an empty list is not the default. */
const verbatim = new Set([
  "parameters",
  "headers",
  "fixed",
  "arguments",
  "inputSchema",
  "outputSchema",
  "settings",
  "options",
  "summarize",
  "searchTools",
  "strategies",
  "capabilities",
  "local",
]);

const defaultStrategies = "RETRY,FAILOVER,RESUME,DEGRADED";

/** Leaves out what is at its default, as a person would who wrote it. */
export function terse(fields: Fields): Fields {
  const entries = Object.entries(fields).map(([name, value]) => [name, verbatim.has(name) ? value : terseValue(value)] as const);
  return Object.fromEntries(entries.filter(([name, value]) => value != null && !isDefault(name, value)));
}

const isDefault = (name: string, value: unknown) =>
  (name === "strategies" && (value as string[]).join() === defaultStrategies) || (name === "credentials" && value === "SHARED");

function terseValue(value: unknown): unknown {
  if (value === false || value === "") return null;
  if (Array.isArray(value)) return value.length ? value.map((item: unknown) => (isFields(item) ? terse(item) : item)) : null;
  if (!isFields(value)) return value;
  const kept = terse(value);
  return Object.keys(kept).length ? kept : null;
}

/** All that a version holds. An agent's own description, type and team are its draft's. */
export type Spec = Pick<AgentVersion, "description" | "agentType" | "team"> & { config: WholeConfigFragment };

/** In the shape of an agent file. */
export const toDocument = ({ description, agentType, team, config: { modelId, ...config } }: Spec): Fields =>
  terse({ description, agentType, team, modelId, config: { ...config, apiKeyNames: null } });
