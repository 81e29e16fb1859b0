import { MutationCache, QueryCache, QueryClient } from "@tanstack/react-query";
import { noticeRefusal, session } from "./session";

export const queryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeRefusal }),
  mutationCache: new MutationCache({ onError: noticeRefusal }),
  // The Roost client does the retrying. A server on this machine is in reach even when the browser is offline.
  defaultOptions: { queries: { retry: false, networkMode: "always" }, mutations: { networkMode: "always", gcTime: 0 } },
});

// What one key has read is not for the next.
session.subscribe(() => queryClient.clear());

/** Reads again all that is on the screen. */
export const refresh = (): Promise<void> => queryClient.invalidateQueries();
