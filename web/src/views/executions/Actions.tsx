import { CircleStop, RotateCw, Trash2 } from "lucide-react";
import { useNavigate } from "react-router";
import { useAction } from "~/api/mutation";
import { roost } from "~/api/session";
import { graphql } from "~/gql";
import { shortId } from "~/lib/format";
import { Allowed } from "~/ui/Allowed";
import { Button, LinkButton } from "~/ui/Button";
import { ConfirmButton } from "~/ui/Confirm";
import type { Execution } from "./useExecution";

export const DeleteExecution = graphql(`
  mutation DeleteExecution($id: ID!) {
    deleteExecution(id: $id)
  }
`);

/** `addressOf` is where to go on to a resumed execution, and `list` where to go once this one is deleted. */
export function Actions({ execution, addressOf, list }: { execution: Execution; addressOf: (id: string) => string; list: string }) {
  const { id, resumedAs } = execution;
  const navigate = useNavigate();
  const resume = useAction(() => roost().resume(id), { onSuccess: (next) => void navigate(addressOf(next.id)) });
  if (!execution.finishedAt) {
    const detail = "Its model call, tools and children stop. The text so far is kept. It cannot be resumed.";
    return (
      <Allowed to="EXECUTE">
        <ConfirmButton
          icon={CircleStop}
          ask={{ title: "Cancel this execution?", detail, confirm: "Cancel execution", action: () => roost().cancel(id) }}
        >
          Cancel
        </ConfirmButton>
      </Allowed>
    );
  }
  return (
    <>
      {resumedAs && <LinkButton to={addressOf(resumedAs.id)}>Resumed as {shortId(resumedAs.id)}</LinkButton>}
      {execution.status === "FAILED" && !execution.parent && !execution.replay && !resumedAs && (
        <Allowed to="EXECUTE">
          <Button icon={RotateCw} busy={resume.isPending} onClick={() => resume.mutate()}>
            Resume
          </Button>
        </Allowed>
      )}
      <Allowed to="MANAGE">
        <ConfirmButton
          icon={Trash2}
          label="Delete execution"
          ask={{
            title: "Delete this execution?",
            detail:
              "It is erased with its children, logs and output, its turn of the session, what was remembered of it, and the replays and cases made of it.",
            confirm: "Delete",
            action: () => roost().request(DeleteExecution, { id }),
            onDone: () => void navigate(list),
          }}
        />
      </Allowed>
    </>
  );
}
