import {
  toolCallsOf,
  type AssistantMessage,
  type Message as MessageData,
  type Turn as TurnData,
  type UserMessage,
} from "@roost-server/client";
import { ArrowRightLeft, Brain, ShieldAlert } from "lucide-react";
import { memo } from "react";
import { Link } from "react-router";
import { sentence } from "~/api/errors";
import { formatEnum } from "~/lib/format";
import { Allowed } from "~/ui/Allowed";
import { Status } from "~/ui/Badge";
import { Citations } from "~/ui/Citations";
import { Json } from "~/ui/Code";
import { Files } from "~/ui/Files";
import { Markdown } from "~/ui/Markdown";
import { Notice } from "~/ui/states";
import { Thumbs } from "../executions/Thumbs";
import { MessageActions, TurnActions } from "./Branching";
import { ToolCall, ToolDraft } from "./ToolCall";

export const Turn = memo(function Turn({ turn }: { turn: TurnData }) {
  const last = turn.messages.findLast((message) => message.type === "assistant");
  return (
    <article className="stack">
      {turn.messages.map((message) => (
        <Message key={message.id} message={message} data={message === last ? turn.data : null} status={turn.status} />
      ))}
      {turn.stopReason === "LENGTH" && <Notice tone="warning">The answer was cut at the output limit.</Notice>}
      {turn.error && (
        <Notice tone="danger">
          <strong>{formatEnum(turn.error.code)}.</strong> {sentence(turn.error.message)}
        </Notice>
      )}
      <footer className="row wrap muted small">
        <Progress turn={turn} />
        {last?.modelId && <span>{last.modelId}</span>}
        {turn.executionId && <Link to={`/executions/${turn.executionId}`}>Timeline</Link>}
        <TurnActions turn={turn}>
          {turn.done && turn.executionId && (
            <Allowed to="EXECUTE">
              <Thumbs executionId={turn.executionId} />
            </Allowed>
          )}
        </TurnActions>
      </footer>
    </article>
  );
});

function Progress({ turn }: { turn: TurnData }) {
  if (turn.status === "CANCELLED") return <Status value="CANCELLED">Stopped</Status>;
  if (turn.done) return null;
  if (toolCallsOf(turn).some(({ status }) => status === "AWAITING_DECISION"))
    return <Status value="WAITING">Waiting for a decision</Status>;
  if (toolCallsOf(turn).some(({ status }) => status === "AWAITING_SIGN_IN")) return <Status value="WAITING">Waiting for a sign-in</Status>;
  return <Status value={turn.status ?? "SENDING"} />;
}

interface MessageProps<Data> {
  message: Data;
  /** The answer of an agent with an output schema, whose text is the same JSON. */
  data: unknown;
  status: TurnData["status"];
}

const Message = memo(function Message({ message, data, status }: MessageProps<MessageData>) {
  switch (message.type) {
    case "user":
      return <Question message={message} />;
    case "assistant":
      return <Answer message={message} data={data} status={status} />;
    case "handoff":
      return (
        <p className="row muted">
          <ArrowRightLeft /> Handed off to <Link to={`/agents/${message.agentName}`}>{message.agentName}</Link>
        </p>
      );
    case "guardrail":
      return (
        <p className="row muted">
          <ShieldAlert /> The guardrail {message.guardrail} {message.action === "BLOCK" ? "blocked" : "redacted part of"} the{" "}
          {formatEnum(message.stage).toLowerCase()}
        </p>
      );
  }
});

function Question({ message }: { message: UserMessage }) {
  const { text, files, data, waiting } = message;
  return (
    <div className="chat-question" data-waiting={waiting}>
      <Files files={files} />
      {text && <div className="chat-user prewrap">{text}</div>}
      {data !== null && <Json value={data} />}
      {waiting ? <p className="muted small">Not yet read by the model</p> : <MessageActions message={message} />}
    </div>
  );
}

function Answer({ message, data, status }: MessageProps<AssistantMessage>) {
  const { reasoning, text, citations, streaming, toolCalls, toolDrafts } = message;
  const thinking = streaming && !text && toolDrafts.length === 0;
  return (
    <>
      {reasoning && (
        <details className="chat-reasoning muted" open={thinking}>
          <summary className="row">
            <Brain /> {thinking ? "Thinking…" : "Reasoning"}
          </summary>
          <p className="prewrap">{reasoning}</p>
        </details>
      )}
      {data != null ? (
        <Json value={data} />
      ) : (
        text && (
          <div className="chat-answer">
            <Markdown text={text} />
            <Citations citations={citations} />
          </div>
        )
      )}
      {toolCalls.map((call) => (
        <ToolCall key={call.id} call={call} execution={status} />
      ))}
      {toolDrafts.map((draft) => (
        <ToolDraft key={draft.index} draft={draft} />
      ))}
    </>
  );
}
