import { toolCallsOf, type Alternatives, type FileInfo, type Message, type Turn, type UserMessage } from "@roost-server/client";
import type { UseChat } from "@roost-server/client/react";
import { createContext, memo, use, useState } from "react";
import { roost, save } from "./roost";
import { ToolCallView, ToolDraftView } from "./tool";

/** Shows the visitor why an action has failed. */
export type Attempt = (action: Promise<unknown>) => void;

export const Actions = createContext({} as Pick<UseChat, "edit" | "regenerate" | "select" | "fork" | "rate"> & { busy: boolean; attempt: Attempt });

// A turn that has not changed is the same object, so only the one that streams is drawn again.
export const TurnView = memo(function TurnView({ turn }: { turn: Turn }) {
  const { busy, attempt, regenerate, select, fork } = use(Actions);
  const { messages, lastMessageId: id } = turn;
  const last = messages.at(-1);
  const writing = last?.type === "assistant" && last.text !== "";
  const deciding = toolCallsOf(turn).some(({ status }) => status === "AWAITING_DECISION");
  return (
    <article>
      {messages.map((message) => <MessageView key={message.id} message={message} />)}
      {!turn.done && !writing && !deciding && <p className="working" aria-label="Working" />}
      {turn.status === "CANCELLED" && <p className="note">Stopped</p>}
      {turn.stopReason === "LENGTH" && <p className="note">The answer was cut short</p>}
      {turn.error && <p className="problem">{turn.error.code === "GUARDRAIL" ? turn.error.message : "Sorry, that did not work. Please ask again."}</p>}
      {id && (
        <div className="small">
          {messages.map((message) => message.type === "user" && <Arrows key={message.id} noun="answer" among={message.answers} />)}
          {turn.hidesAnswer && <button disabled={busy} onClick={() => attempt(select(id))}>Earlier answer</button>}
          <button disabled={busy} onClick={() => attempt(regenerate(id))}>Answer again</button>
          <button onClick={() => attempt(fork(id).then(({ name }) => location.assign(`#${name}`)))}>Fork</button>
          <Rating turn={turn} />
        </div>
      )}
    </article>
  );
});

// Pressing the same thumb again takes it back.
function Rating({ turn: { executionId, thumbs } }: { turn: Turn }) {
  const { attempt, rate } = use(Actions);
  if (!executionId) return null;
  const give = (thumb: "up" | "down") => ({ "aria-pressed": thumbs === thumb, onClick: () => attempt(rate(executionId, thumbs === thumb ? null : thumb)) });
  return (
    <>
      <button {...give("up")}>Helpful</button>
      <button {...give("down")}>Not helpful</button>
    </>
  );
}

// All that a visitor, a model or a tool wrote is shown as text, never as HTML.
function MessageView({ message }: { message: Message }) {
  switch (message.type) {
    case "user":
      return <Question message={message} />;
    case "assistant":
      return (
        <>
          {message.text && <p className="assistant" dir="auto">{message.text}</p>}
          {message.toolDrafts.map((draft) => <ToolDraftView key={draft.index} draft={draft} />)}
          {message.toolCalls.map((call) => <ToolCallView key={call.id} call={call} />)}
          <Files files={message.toolCalls.flatMap(({ files }) => files)} />
        </>
      );
    case "handoff":
      return <p className="note">Passed to {message.agentName}</p>;
    case "guardrail":
      return message.action === "REDACT" && <p className="note">Some details were removed</p>;
  }
}

function Question({ message: { messageId: id, text, files, waiting, edits } }: { message: UserMessage }) {
  const { busy, attempt, edit } = use(Actions);
  const [draft, setDraft] = useState<string | null>(null);

  if (id && draft !== null) {
    return (
      <div className="composer editing">
        <textarea autoFocus aria-label="New message" value={draft} onChange={({ target }) => setDraft(target.value)} />
        <button onClick={() => setDraft(null)}>Cancel</button>
        <button className="primary" disabled={!draft.trim()} onClick={() => attempt(edit(id, { message: draft, files }))}>Save</button>
      </div>
    );
  }
  return (
    <div className="question">
      <Files files={files} />
      {text && <p className="user" dir="auto">{text}</p>}
      <div className="small">
        {waiting ? "Not read yet" : <Arrows noun="version" among={edits} />}
        {!waiting && <button disabled={busy || !id} onClick={() => setDraft(text)}>Edit</button>}
      </div>
    </div>
  );
}

function Arrows({ noun, among }: { noun: string; among: Alternatives | null }) {
  const { busy, attempt, select } = use(Actions);
  if (!among) return null;
  const to = (id: string | undefined) => ({ disabled: busy || !id, onClick: () => id && attempt(select(id)) });
  return (
    <>
      <button aria-label={`Previous ${noun}`} {...to(among.ids[among.index - 1])}>‹</button>
      <span>{among.index + 1} of {among.ids.length}</span>
      <button aria-label={`Next ${noun}`} {...to(among.ids[among.index + 1])}>›</button>
    </>
  );
}

// A link could not send the token, so the page fetches the file.
function Files({ files }: { files: FileInfo[] }) {
  const { attempt } = use(Actions);
  return (
    <div className="files">
      {files.map(({ id, name }) => (
        <button key={id} aria-label={`Download ${name}`} onClick={() => attempt(roost.download(id).then((content) => save(name, content)))}>
          ↓ <bdi>{name}</bdi>
        </button>
      ))}
    </div>
  );
}
