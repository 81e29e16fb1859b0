import type { Alternatives, ChatInput, Turn, UserMessage } from "@roost-server/client";
import type { UseChat } from "@roost-server/client/react";
import { ChevronLeft, ChevronRight, GitFork, Pencil, RefreshCw } from "lucide-react";
import { createContext, use, useState, type ReactNode } from "react";
import { useAction } from "~/api/mutation";
import { Button } from "~/ui/Button";
import { FormDialog } from "~/ui/Dialog";
import { Field, TextArea } from "~/ui/Field";
import { Files } from "~/ui/Files";
import { showDialog } from "~/ui/showDialog";
import { focusComposer } from "./Composer";

export interface Branching extends Pick<UseChat, "edit" | "regenerate" | "select"> {
  /** Forks, and goes there. */
  fork: (messageId: string) => Promise<void>;
}

/** Null while a turn is unfinished, and for a key that may only read. */
export const BranchingContext = createContext<Branching | null>(null);

export function MessageActions({ message }: { message: UserMessage }) {
  const branching = use(BranchingContext);
  const { messageId, edits } = message;
  return (
    <div className="chat-actions row muted small">
      {edits && <Arrows noun="version" alternatives={edits} />}
      {branching && messageId && (
        <Button
          variant="ghost"
          icon={Pencil}
          label="Edit the message"
          onClick={() => showDialog(Edit, { message, messageId, edit: branching.edit })}
        />
      )}
    </div>
  );
}

export function TurnActions({ turn, children }: { turn: Turn; children: ReactNode }) {
  const branching = use(BranchingContext);
  const asked = turn.messages.filter((message) => message.type === "user");
  return (
    <div className="chat-actions row">
      {children}
      {asked.map(({ id, answers }) => answers && <Arrows key={id} noun="answer" alternatives={answers} />)}
      {branching && turn.lastMessageId && turn.hidesAnswer && <EarlierAnswer branching={branching} messageId={turn.lastMessageId} />}
      {branching && turn.lastMessageId && <FromMessage branching={branching} messageId={turn.lastMessageId} />}
    </div>
  );
}

interface FromProps {
  branching: Branching;
  messageId: string;
}

function EarlierAnswer({ branching, messageId }: FromProps) {
  const back = useAction(() => branching.select(messageId), { onSuccess: focusComposer });
  return (
    <Button variant="ghost" icon={ChevronLeft} busy={back.isPending} onClick={() => back.mutate()}>
      Earlier answer
    </Button>
  );
}

function FromMessage({ branching, messageId }: FromProps) {
  const regenerate = useAction((id: string, keyFor) => branching.regenerate(id, { idempotencyKey: keyFor(id) }), {
    onSuccess: focusComposer,
  });
  const fork = useAction(() => branching.fork(messageId), { success: "Forked into a new conversation" });
  return (
    <>
      <Button
        variant="ghost"
        icon={RefreshCw}
        label="Answer again"
        busy={regenerate.isPending}
        onClick={() => regenerate.mutate(messageId)}
      />
      <Button variant="ghost" icon={GitFork} label="Fork from here" busy={fork.isPending} onClick={() => fork.mutate()} />
    </>
  );
}

function Arrows({ noun, alternatives: { ids, index } }: { noun: string; alternatives: Alternatives }) {
  const branching = use(BranchingContext);
  const move = useAction(async (id: string) => {
    await branching?.select(id);
    // The other branch has arrows of its own, once it is drawn.
    requestAnimationFrame(() => document.querySelector<HTMLElement>(`[data-alternative="${CSS.escape(id)}"]`)?.focus());
  });
  const arrow = (to: string | undefined) => ({ disabled: !to || !branching, busy: move.isPending, onClick: () => to && move.mutate(to) });
  return (
    <div
      className="chat-arrows row"
      role="group"
      aria-label={`${noun} ${index + 1} of ${ids.length}`}
      tabIndex={-1}
      data-alternative={ids[index]}
    >
      <Button variant="ghost" icon={ChevronLeft} label={`Previous ${noun}`} {...arrow(ids[index - 1])} />
      <span className="numeric" aria-hidden>
        {index + 1} / {ids.length}
      </span>
      <Button variant="ghost" icon={ChevronRight} label={`Next ${noun}`} {...arrow(ids[index + 1])} />
    </div>
  );
}

interface EditProps {
  message: UserMessage;
  messageId: string;
  edit: Branching["edit"];
  onClose: () => void;
}

function Edit({ message, messageId, edit, onClose }: EditProps) {
  const [text, setText] = useState(message.text);
  const [files, setFiles] = useState(message.files);
  const input = { message: text.trim(), files, ...(message.data !== null && { data: message.data }) };
  const saving = useAction((edited: ChatInput, keyFor) => edit(messageId, { ...edited, idempotencyKey: keyFor(edited) }), {
    inline: true,
    onSuccess() {
      onClose();
      requestAnimationFrame(focusComposer);
    },
  });
  // The server would take a message with nothing in it as a request to answer the old one again.
  const empty = !input.message && files.length === 0 && message.data === null;
  return (
    <FormDialog
      title="Edit the message"
      submit="Send"
      disabled={empty}
      mutation={saving}
      onSubmit={() => saving.mutate(input)}
      onClose={onClose}
    >
      <Field label="New message" hint="The conversation goes on from here. What followed the old message stays, on a branch of its own.">
        <TextArea rows={6} value={text} onValue={setText} />
      </Field>
      <Files files={files} onRemove={(file) => setFiles(files.filter((other) => other !== file))} />
    </FormDialog>
  );
}
