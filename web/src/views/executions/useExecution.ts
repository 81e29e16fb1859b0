import { useEffect, useState } from "react";
import { useQuery } from "~/api/query";
import { noticeRefusal, roost } from "~/api/session";
import { graphql } from "~/gql";
import type { ExecutionDetailQuery } from "~/gql/graphql";
import { emptyTimeline, fold, type Timeline } from "./timeline";

const ExecutionDetail = graphql(`
  query ExecutionDetail($id: ID!) {
    execution(id: $id) {
      id
      status
      version
      tenant
      endUser
      task
      inputMessage
      inputData
      context
      metadata
      text
      citations {
        mark
        memoryId
        source
        page
        heading
        excerpt
      }
      data
      lastSequence
      createdAt
      finishedAt
      agent {
        name
      }
      actingAgent {
        name
      }
      workflow {
        name
      }
      plan {
        name
      }
      parent {
        id
      }
      resumedAs {
        id
      }
      resumedFrom {
        id
      }
      session {
        name
        title
      }
      replay {
        of {
          id
          agent {
            name
          }
        }
        fromCall
        modelId
        liveTools
        divergences
      }
      experiment {
        id
      }
      stopReason
      error {
        code
        message
      }
      usage {
        inputTokens
        cachedInputTokens
        outputTokens
        costUsd
        knownCostUsd
      }
      steps {
        name
        status
        output
        error
        startedAt
        finishedAt
      }
      toolCalls {
        id
        name
        kind
        status
        stepName
        recorded
        diverged
        arguments
        result
        files {
          ...FileFields
        }
        decision {
          approved
          reason
          decidedBy
          keyName
          originalArguments
        }
        child {
          id
          agent {
            name
          }
          usage {
            inputTokens
            outputTokens
            costUsd
          }
        }
      }
      userMessages {
        id
        text
        data
        waiting
        steering
        files {
          ...FileFields
        }
      }
      awaitingSignIn {
        id
        name
        signInTo
        signInUrl
      }
      pendingToolCalls {
        id
        name
        kind
        interrupted
        arguments
        deadline
      }
    }
  }

  fragment FileFields on File {
    id
    name
    mediaType
    size
    problem
  }
`);

export type Execution = NonNullable<ExecutionDetailQuery["execution"]>;
export type Call = Execution["toolCalls"][number];

/** An execution and its timeline, both kept current. For another id, give the component another key. */
export function useExecution(id: string) {
  const query = useQuery(ExecutionDetail, { id });
  const { data, error, isFetching, refetch } = query;
  const { timeline, failure } = useTimeline(id, !!data?.execution);
  const behind = !!data?.execution && data.execution.lastSequence < timeline.lastChange;
  useEffect(() => {
    if (behind && !isFetching && !error) void refetch();
  }, [behind, isFetching, error, refetch]);
  return { query: { data, error: error ?? failure, refetch }, timeline };
}

/** Replaying a long execution would otherwise draw it once for each token. */
const drawEveryMs = 50;

function useTimeline(id: string, enabled: boolean) {
  const [timeline, setTimeline] = useState<Timeline>(emptyTimeline);
  const [failure, setFailure] = useState<Error | null>(null);
  useEffect(() => {
    if (!enabled) return;
    const stop = new AbortController();
    let latest = emptyTimeline;
    let timer: number | undefined;
    async function follow() {
      for await (const event of roost().follow(id, { signal: stop.signal, patienceMs: Infinity })) {
        latest = fold(latest, event);
        timer ??= window.setTimeout(() => {
          timer = undefined;
          setTimeline(latest);
        }, drawEveryMs);
      }
    }
    follow().catch((error: Error) => {
      if (stop.signal.aborted) return;
      noticeRefusal(error);
      setFailure(error);
    });
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [id, enabled]);
  return { timeline, failure };
}
