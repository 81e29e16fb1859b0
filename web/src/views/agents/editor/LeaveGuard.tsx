import { useBeforeUnload, useBlocker } from "react-router";
import { FormDialog } from "~/ui/Dialog";

const idle = { isPending: false, error: null };

/** Asks before edits are lost. A navigation whose state is "saved" passes. */
export function LeaveGuard({ unsaved }: { unsaved: boolean }) {
  const blocker = useBlocker(({ currentLocation: from, nextLocation: to, historyAction }) => {
    const saved = to.state === "saved" && String(historyAction) === "PUSH";
    return unsaved && !saved && from.pathname !== to.pathname;
  });
  useBeforeUnload((event) => unsaved && event.preventDefault());
  if (blocker.state !== "blocked") return null;
  return (
    <FormDialog
      title="Discard your edits?"
      submit="Discard"
      danger
      mutation={idle}
      onSubmit={() => blocker.proceed()}
      onClose={() => blocker.reset()}
    >
      <p className="muted">They have not been saved.</p>
    </FormDialog>
  );
}
