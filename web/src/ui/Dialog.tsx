import "./Dialog.css";
import { X } from "lucide-react";
import { useLayoutEffect, useRef, type ReactNode } from "react";
import { createPortal } from "react-dom";
import { Button } from "./Button";
import { ErrorNotice } from "./states";

interface ModalProps {
  label: string;
  onClose: () => void;
  className: string;
  /** A click outside closes it. Not for a form, whose entries that would lose. */
  light?: boolean;
  children: ReactNode;
}

/** Open while it is rendered. The browser traps the focus in it, closes it on Escape, and gives the focus back. */
export function Modal({ label, onClose, className, light, children }: ModalProps) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>(".control:enabled")?.focus();
    return () => dialog?.close();
  }, []);
  // Outside its opener, which may be in a form: forms do not nest.
  return createPortal(
    <dialog
      ref={ref}
      className={`modal ${className}`}
      aria-label={label}
      onClose={({ target }) => target === ref.current && !ref.current.open && onClose()}
      onClick={({ target }) => light && target === ref.current && onClose()}
    >
      {children}
    </dialog>,
    document.body,
  );
}

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ReactNode;
}

export function Dialog({ title, onClose, wide, children }: DialogProps) {
  return (
    <Modal label={title} onClose={onClose} className={wide ? "dialog wide" : "dialog"}>
      <header className="row">
        <h2 className="grow">{title}</h2>
        <Button variant="ghost" icon={X} label="Close" onClick={onClose} />
      </header>
      <div className="stack">{children}</div>
    </Modal>
  );
}

interface FormDialogProps extends DialogProps {
  /** The label of the button that submits. */
  submit: string;
  onSubmit: () => void;
  danger?: boolean;
  /** What `useMutation` returned, with `inline`. */
  mutation: { isPending: boolean; error: Error | null };
}

/** A form, or with only a sentence in it a confirmation. */
export function FormDialog({ submit, onSubmit, danger, mutation, children, ...dialog }: FormDialogProps) {
  function send(event: React.SyntheticEvent) {
    event.preventDefault();
    event.stopPropagation();
    onSubmit();
  }
  return (
    <Dialog {...dialog}>
      <form className="stack" onSubmit={send}>
        {children}
        <ErrorNotice error={mutation.error} />
        <footer className="row">
          <Button onClick={dialog.onClose}>Cancel</Button>
          <Button type="submit" variant={danger ? "danger" : "primary"} busy={mutation.isPending}>
            {submit}
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}
