import { Link } from "react-router";
import { formatCount, formatDuration, formatEnum, formatMoney, shortId } from "~/lib/format";
import { showText } from "~/lib/json";
import { Status } from "~/ui/Badge";
import { Facts } from "~/ui/Facts";
import { Files } from "~/ui/Files";
import { Markdown } from "~/ui/Markdown";
import { Notice } from "~/ui/states";
import { explainOrigin } from "./CallOrigin";
import { Part, Said } from "./Part";
import { Prompt } from "./Prompt";
import { ReplayButton } from "./ReplayDialog";
import type { ModelSpan, Span, ToolSpan } from "./timeline";
import type { Call, Execution } from "./useExecution";

export function SpanDetail({ span, execution, call }: { span: Span; execution: Execution; call?: Call }) {
  switch (span.kind) {
    case "model":
      return <ModelCall span={span} execution={execution} />;
    case "tool":
      return <ToolCall span={span} call={call} liveTools={execution.replay?.liveTools ?? []} />;
    case "step":
      return (
        <>
          {span.error && <Notice tone="danger">{span.error}</Notice>}
          <Facts facts={{ Status: <Status value={span.status} /> }} />
          <Part title="Output" value={span.output} />
        </>
      );
    case "recall":
      return span.memories.map(({ memoryId, content, score }) => (
        <div key={memoryId} className="stack tight">
          <p className="prewrap">{content}</p>
          <p className="muted small">
            Score {score.toFixed(2)} · <Link to={`/memory/${memoryId}`}>Open</Link>
          </p>
        </div>
      ));
    case "steer": {
      const message = execution.userMessages?.find(({ id }) => id === span.messageId);
      return (
        <>
          <p className="muted">This joined the execution before its next model call.</p>
          {message && <Said title="Message" message={message} />}
        </>
      );
    }
    case "handoff":
      return (
        <p>
          From here on, <Link to={`/agents/${span.agentName}`}>{span.agentName}</Link> answers, with its own instructions, model and tools.
        </p>
      );
    default:
      return <p>{span.note}.</p>;
  }
}

function ModelCall({ span, execution }: { span: ModelSpan; execution: Execution }) {
  const { usage, firstOutput, start, end } = span;
  return (
    <>
      {span.error && <Notice tone="danger">{span.error}</Notice>}
      <Part title="Why this model">{span.reason && <p>{span.reason}</p>}</Part>
      <Facts
        facts={{
          Attempt: span.attempt && { retry: "The same model again", failover: "After another model failed" }[span.attempt],
          "First token": firstOutput && formatDuration(firstOutput - start),
          Duration: end && formatDuration(end - start),
          "Input tokens":
            usage &&
            `${formatCount(usage.inputTokens)}${usage.cachedInputTokens ? ` (${formatCount(usage.cachedInputTokens)} cached)` : ""}`,
          "Output tokens": usage && formatCount(usage.outputTokens),
          Cost: usage && (usage.costUsd === null ? "Unknown: the model has no price" : formatMoney(usage.costUsd)),
        }}
      />
      <Part title="Reasoning">{span.reasoning && <p className="prewrap muted">{span.reasoning}</p>}</Part>
      <Part title={span.error === null ? "Text" : "Discarded text"}>{span.text && <Markdown text={span.text} />}</Part>
      {span.requests.map(({ index, name, argumentsText }) => (
        <Part key={index} title={`Calls ${name}`} value={showText(argumentsText)} />
      ))}
      <div className="row wrap">
        <Prompt executionId={execution.id} call={span.call} />
        <ReplayButton execution={execution} fromCall={span.call}>
          Replay from here
        </ReplayButton>
      </div>
    </>
  );
}

function ToolCall({ span, call, liveTools }: { span: ToolSpan; call?: Call; liveTools: string[] }) {
  const decision = call?.decision;
  return (
    <>
      <Facts
        facts={{
          Status: <Status value={span.status} />,
          Kind: call?.kind && (["HTTP", "MCP", "A2A"].includes(call.kind) ? call.kind : formatEnum(call.kind)),
          Tool: call?.child && span.label,
          Execution: call?.child && <Link to={`/executions/${call.child.id}`}>{shortId(call.child.id)}</Link>,
          Decision: decision && `${decision.approved ? "Approved" : "Rejected"} by ${decision.decidedBy ?? decision.keyName ?? "a person"}`,
          Reason: decision?.reason,
          Replay: call && explainOrigin(call, liveTools),
        }}
      />
      <Part title="Arguments" value={span.arguments} />
      <Part title="As the model wrote them" value={decision?.originalArguments} />
      <Part title="Result" value={span.result} />
      <Part title="Files">{!!call?.files.length && <Files files={call.files} />}</Part>
    </>
  );
}
