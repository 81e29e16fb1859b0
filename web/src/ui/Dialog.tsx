import "./Dialog.css";
import { X } from "lucide-react";
import { useLayoutEffect, useRef, useState, type ReactNode } from "react";
import { createPortal } from "react-dom";
import { Button } from "./Button";
import { ErrorNotice, Notice } from "./states";

interface ModalProps {
  label: string;
  onClose: () => void;
  className: string;
  /** A click outside closes it. Not for a form, whose entries that would lose. */
  light?: boolean;
  /** Preventing the event's default keeps it open. */
  onEscape?: (event: React.SyntheticEvent) => void;
  children: ReactNode;
}

/** Open while it is rendered. The browser traps the focus in it, closes it on Escape, and gives the focus back. */
export function Modal({ label, onClose, className, light, onEscape, children }: ModalProps) {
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
      onCancel={(event) => event.target === ref.current && onEscape?.(event)}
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

export function Dialog({ title, onClose, onEscape, wide, children }: DialogProps & Pick<ModalProps, "onEscape">) {
  return (
    <Modal label={title} onClose={onClose} onEscape={onEscape} className={wide ? "dialog wide" : "dialog"}>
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

const reveal = (element: HTMLElement | null) => void element?.scrollIntoView({ block: "nearest" });

/** A form, or with only a sentence in it a confirmation. */
export function FormDialog({ submit, onSubmit, danger, mutation, children, ...dialog }: FormDialogProps) {
  const [entries, setEntries] = useState<"none" | "unsaved" | "warned">("none");
  function warn(event: React.SyntheticEvent) {
    if (entries !== "unsaved") return;
    event.preventDefault();
    setEntries("warned");
  }
  function send(event: React.SyntheticEvent) {
    event.preventDefault();
    event.stopPropagation();
    onSubmit();
  }
  return (
    <Dialog {...dialog} onEscape={warn}>
      <form className="stack" onSubmit={send} onChange={() => setEntries("unsaved")}>
        {children}
        <ErrorNotice error={mutation.error} />
        {entries === "warned" && (
          <div ref={reveal}>
            <Notice tone="warning">Press Escape again to discard what you have entered.</Notice>
          </div>
        )}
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
