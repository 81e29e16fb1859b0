import { CircleStop, RotateCw, Trash2 } from "lucide-react";
import { useNavigate } from "react-router";
import { useAction } from "~/api/mutation";
import { roost } from "~/api/session";
import { graphql } from "~/gql";
import { Button } from "~/ui/Button";
import { ConfirmButton } from "~/ui/Confirm";
import type { Execution } from "./useExecution";

const DeleteExecution = graphql(`
  mutation DeleteExecution($id: ID!) {
    deleteExecution(id: $id)
  }
`);

/** `addressOf` is where to go on to a resumed execution, and `list` where to go once this one is deleted. */
export function Actions({ execution, addressOf, list }: { execution: Execution; addressOf: (id: string) => string; list: string }) {
  const { id } = execution;
  const navigate = useNavigate();
  const resume = useAction(() => roost().resume(id), { onSuccess: (next) => void navigate(addressOf(next.id)) });
  if (!execution.finishedAt) {
    const detail = "Its model call, tools and children stop. The text so far is kept. It cannot be resumed.";
    return (
      <ConfirmButton
        icon={CircleStop}
        ask={{ title: "Cancel this execution?", detail, confirm: "Cancel execution", action: () => roost().cancel(id) }}
      >
        Cancel
      </ConfirmButton>
    );
  }
  return (
    <>
      {execution.status === "FAILED" && !execution.parent && (
        <Button icon={RotateCw} busy={resume.isPending} onClick={() => resume.mutate()}>
          Resume
        </Button>
      )}
      <ConfirmButton
        icon={Trash2}
        label="Delete execution"
        ask={{
          title: "Delete this execution?",
          detail: "It is erased with its children, logs and output. Its session keeps its messages.",
          confirm: "Delete",
          action: () => roost().request(DeleteExecution, { id }),
          onDone: () => void navigate(list),
        }}
      />
    </>
  );
}
