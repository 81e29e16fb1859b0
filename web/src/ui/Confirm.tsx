import { useState, type ComponentProps, type ReactNode } from "react";
import { useAction } from "~/api/mutation";
import { Button } from "./Button";
import { FormDialog } from "./Dialog";

interface ConfirmProps {
  title: string;
  /** What will happen, and what cannot be undone. */
  detail: ReactNode;
  /** The label of the button that goes ahead. */
  confirm: string;
  /** If it throws, the dialog stays and says why. */
  action: () => Promise<unknown>;
  success?: string;
  onDone?: () => void;
  danger?: boolean;
}

export function Confirm({
  title,
  detail,
  confirm,
  action,
  success,
  onDone,
  danger = true,
  onClose,
}: ConfirmProps & { onClose: () => void }) {
  const mutation = useAction(action, {
    inline: true,
    success,
    onSuccess() {
      onClose();
      onDone?.();
    },
  });
  return (
    <FormDialog title={title} submit={confirm} danger={danger} mutation={mutation} onSubmit={() => mutation.mutate()} onClose={onClose}>
      <div className="muted">{detail}</div>
    </FormDialog>
  );
}

/** A button that asks first. */
export function ConfirmButton({ ask, ...button }: { ask: ConfirmProps } & ComponentProps<typeof Button>) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setAsking(true)} />
      {asking && <Confirm {...ask} onClose={() => setAsking(false)} />}
    </>
  );
}
