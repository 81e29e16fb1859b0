import type { AssistantMessage } from "@roost-server/client";
import { Wrench } from "lucide-react";
import { Link } from "react-router";
import { Status } from "~/ui/Badge";
import { Json } from "~/ui/Code";
import { Decision } from "../inbox/Decision";

/** Folded, unless it awaits a decision. */
export function ToolCall({ call }: { call: AssistantMessage["toolCalls"][number] }) {
  const awaiting = call.status === "AWAITING_DECISION";
  return (
    <details className="chat-call" aria-label={call.name} data-awaiting={awaiting} open={awaiting}>
      <summary className="row">
        <Wrench className="muted" />
        <code>{call.name}</code>
        <code className="grow truncate muted chat-call-preview">{call.arguments != null && JSON.stringify(call.arguments)}</code>
        <span className="small">
          <Status value={call.status} />
        </span>
      </summary>
      <div className="stack">
        {call.childId && (
          <p className="muted">
            Called in a <Link to={`/executions/${call.childId}`}>child execution</Link>.
          </p>
        )}
        <Part title="Arguments" value={call.arguments} />
        <Part title="Result" value={call.result} />
        {awaiting && <Decision call={call} />}
      </div>
    </details>
  );
}

function Part({ title, value }: { title: string; value: unknown }) {
  return (
    value != null && (
      <div className="stack tight">
        <p className="muted small">{title}</p>
        <Json value={value} />
      </div>
    )
  );
}
