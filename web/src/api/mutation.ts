import type { Operation } from "@roost-server/client";
import { useMutation as useCachedMutation } from "@tanstack/react-query";
import { toast } from "~/ui/toast";
import { refresh } from "./cache";
import { explain } from "./errors";
import { roost } from "./session";

interface MutationOptions<Result> {
  /** A toast for when it has worked. */
  success?: string;
  onSuccess?: (result: Result) => void;
  /** The caller shows `error` itself, as a form does. Otherwise it is a toast. */
  inline?: boolean;
}

/** Runs a mutation, and then reads again all that is on the screen. */
export function useMutation<Result, Variables>(operation: Operation<Result, Variables>, options: MutationOptions<Result> = {}) {
  return useAction((variables: Variables) => roost().request(operation, variables), options);
}

/** The same, for a change that takes several requests. */
export function useAction<Result, Input = void>(action: (input: Input) => Promise<Result>, options: MutationOptions<Result> = {}) {
  return useCachedMutation({
    mutationFn: action,
    onSuccess(result) {
      if (options.success) toast(options.success);
      options.onSuccess?.(result);
    },
    onError(error) {
      if (!options.inline) toast(explain(error).detail, "danger");
    },
    onSettled: () => void refresh(),
  });
}
