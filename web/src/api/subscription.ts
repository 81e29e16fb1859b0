import type { Operation } from "@roost-server/client";
import { useEffect, useEffectEvent, useState } from "react";
import { noticeRefusal, roost } from "./session";

interface SubscriptionOptions<Variables> {
  enabled?: boolean;
  /** Variables to add for each connection, such as the cursor of the last result. */
  resume?: () => Partial<Variables>;
  /** Called each time that the stream opens, before its first result. */
  onConnect?: () => void;
}

export interface Subscribed {
  /** True while the server is out of reach. It clears by itself. */
  reconnecting: boolean;
  /** Why it has stopped for good. */
  error: Error | null;
}

const fine: Subscribed = { reconnecting: false, error: null };

/** Calls `onResult` with each result, through outages of any length. It starts again when the variables change. */
export function useSubscription<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
  onResult: (result: Result) => void,
  { enabled = true, resume, onConnect }: SubscriptionOptions<NoInfer<Variables>> = {},
): Subscribed {
  const [state, setState] = useState(fine);
  const identity = JSON.stringify(variables);

  const follow = useEffectEvent(async (signal: AbortSignal) => {
    const results = roost().subscribe(operation, current, {
      signal,
      patienceMs: Infinity,
      onRetry: (_, attempt) => attempt > 1 && setState({ reconnecting: true, error: null }),
      onConnect: connected,
    });
    for await (const result of results) deliver(result);
  });
  const current = useEffectEvent(() => ({ ...variables, ...resume?.() }));
  const deliver = useEffectEvent(onResult);
  const connected = useEffectEvent(() => {
    setState(fine);
    onConnect?.();
  });

  useEffect(() => {
    if (!enabled) return;
    const stop = new AbortController();
    follow(stop.signal).catch((error: Error) => {
      if (stop.signal.aborted) return;
      noticeRefusal(error);
      setState({ reconnecting: false, error });
    });
    return () => {
      stop.abort();
      setState(fine);
    };
  }, [operation, identity, enabled]);

  return state;
}
