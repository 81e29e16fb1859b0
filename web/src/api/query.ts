import { RoostError, type Operation, type Page } from "@roost-server/client";
import { keepPreviousData, useInfiniteQuery, useQuery as useCached } from "@tanstack/react-query";
import { useEffect } from "react";
import { roost } from "./session";

export interface QueryOptions {
  enabled?: boolean;
  /** Reads again at this interval, while the tab is visible. */
  pollMs?: number | false;
  /** Shows the last result while one for new variables loads, as a filtered list should. */
  keepPrevious?: boolean;
  /** Forgets the result once it is off the screen, so that a later visit never starts from it. */
  fresh?: boolean;
  /** For `useQuery`: a reading that takes longer fails, as one from a server that is out of reach does. */
  withinMs?: number;
  /** For `usePagedQuery`: what one item and several are called. The operation has `totalCount @include(if: $counted)`. */
  counted?: Noun;
}

interface Until<Result> {
  /** Ends the polling, at a result that will not change. */
  until?: (result: Result) => boolean;
}

export type Noun = [one: string, many?: string];

/** What `Loaded` needs to show a query in any state. */
export interface Loadable<Data> {
  data: Data | undefined;
  error: Error | null;
  refetch: () => unknown;
}

export interface Paged<Node> extends Loadable<Node[]> {
  hasMore: boolean;
  loadingMore: boolean;
  loadMore: () => void;
  /** Given for a list that is counted. `total` is absent until it is known. */
  count?: { noun: Noun; total: number | undefined };
}

const settings = ({ enabled = true, pollMs = false, keepPrevious, fresh }: QueryOptions) => ({
  enabled,
  refetchInterval: pollMs,
  gcTime: fresh ? 0 : undefined,
  placeholderData: keepPrevious ? keepPreviousData : undefined,
});

function within<Result>(ms: number | undefined, answer: Promise<Result>): Promise<Result> {
  if (ms === undefined) return answer;
  const late = new Promise<never>((_, reject) => setTimeout(() => reject(new RoostError("NETWORK", "no answer came in time")), ms));
  return Promise.race([answer, late]);
}

export function useQuery<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
  options: QueryOptions & Until<NoInfer<Result>> = {},
) {
  const { pollMs = false, until } = options;
  return useCached<Result>({
    queryKey: [operation.toString(), variables],
    queryFn: ({ signal }) => within(options.withinMs, roost().request(operation, variables, { signal })),
    ...settings(options),
    refetchInterval: ({ state }) => (state.data && until?.(state.data) ? false : pollMs),
  });
}

/** Joins the pages of a connection. The operation takes `$after`, and `pick` finds the connection in its result. */
export function usePagedQuery<Result, Variables extends { after?: string | null }, Node>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
  pick: (result: Result) => { nodes: Node[]; pageInfo: Partial<Page<Node>["pageInfo"]>; totalCount?: number } | null | undefined,
  options: QueryOptions = {},
): Paged<Node> {
  const query = useInfiniteQuery({
    queryKey: [operation.toString(), variables, "paged"],
    queryFn: async ({ signal, pageParam }) => pick(await roost().request(operation, { ...variables, after: pageParam }, { signal })),
    initialPageParam: null as string | null,
    getNextPageParam: (page) => (page?.pageInfo.hasNextPage ? page.pageInfo.endCursor : null),
    select: nodesOf<Node>,
    ...settings(options),
  });
  const { data, error, refetch, hasNextPage: hasMore, isFetchingNextPage: loadingMore } = query;
  // A list that is all on the screen needs no counting, and a longer one is counted less often than it is read.
  const { counted: noun, pollMs } = options;
  const whole = useQuery(operation, { ...variables, counted: true }, { enabled: !!noun && hasMore, pollMs: pollMs && countEveryMs });
  const count = noun && { noun, total: hasMore ? whole.data && pick(whole.data)?.totalCount : data?.length };
  return { data, error, refetch, hasMore, loadingMore, loadMore: () => void query.fetchNextPage(), count };
}

export const countEveryMs = 30_000;

const nodesOf = <Node>({ pages }: { pages: ({ nodes: Node[] } | null | undefined)[] }) => pages.flatMap((page) => page?.nodes ?? []);

/** Goes on to the last page of a list, as a picker must. */
export function useAllPages<Node>(query: Paged<Node>): Paged<Node> {
  useEffect(() => {
    if (query.hasMore && !query.loadingMore && !query.error) query.loadMore();
  });
  return query;
}
