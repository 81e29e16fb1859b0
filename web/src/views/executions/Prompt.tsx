import { stringifyJson } from "@roost-server/client";
import { Download, ScrollText } from "lucide-react";
import { useQuery } from "~/api/query";
import { graphql } from "~/gql";
import { formatEnum, plural, shortId } from "~/lib/format";
import { isFields } from "~/lib/json";
import { save } from "~/lib/save";
import { Button } from "~/ui/Button";
import { Json } from "~/ui/Code";
import { Dialog } from "~/ui/Dialog";
import { showDialog } from "~/ui/showDialog";
import { Loaded, Notice } from "~/ui/states";
import { Part } from "./Part";

const CallPrompt = graphql(`
  query CallPrompt($executionId: ID!, $call: Int!) {
    execution(id: $executionId) {
      prompt(call: $call)
    }
  }
`);

interface Props {
  executionId: string;
  call: number;
}

/** What `Execution.prompt` holds. */
interface Sent {
  model: string;
  instructions?: string;
  messages?: { role: string; content?: unknown; tool_calls?: unknown }[];
  tools?: unknown[] | null;
  settings?: unknown;
  outputSchema?: unknown;
  changed?: boolean;
}

/** A prompt can be as long as a model's window, so it is read only when asked for. */
export function Prompt(props: Props) {
  return (
    <Button icon={ScrollText} onClick={() => showDialog(PromptDialog, props)}>
      What the model was sent
    </Button>
  );
}

function PromptDialog({ executionId, call, onClose }: Props & { onClose: () => void }) {
  const query = useQuery(CallPrompt, { executionId, call }, { fresh: true });
  return (
    <Dialog wide title="What the model was sent" onClose={onClose}>
      <Loaded query={query}>
        {({ execution }) =>
          execution?.prompt ? (
            <Parts sent={execution.prompt as Sent} fileName={`prompt-${shortId(executionId)}-${call}.json`} />
          ) : (
            <Notice>There is no prompt for this call. It needed no model, or it was made before Roost could show prompts.</Notice>
          )
        }
      </Loaded>
    </Dialog>
  );
}

function Parts({ sent, fileName }: { sent: Sent; fileName: string }) {
  const { model, instructions, messages = [], tools, settings, outputSchema, changed } = sent;
  return (
    <>
      <div className="row">
        <p className="grow muted">The prompt for {model}, made again from what is stored.</p>
        <Button icon={Download} onClick={() => save(fileName, new Blob([stringifyJson(sent, 2)], { type: "application/json" }))}>
          JSON
        </Button>
      </div>
      {changed && <Notice tone="warning">It is not the size that it was. Whatever has been erased since is missing.</Notice>}
      <Part title="Instructions" value={instructions || null} />
      {messages.map(({ role, content, tool_calls: calls }, i) => (
        <Part key={i} title={`${i + 1}. ${formatEnum(role.toUpperCase())}`} value={calls}>
          {!!content && <Json value={Array.isArray(content) ? content.map(withoutBytes) : content} />}
        </Part>
      ))}
      {!!tools?.length && (
        <details>
          <summary className="muted small">{plural(tools.length, "tool")}</summary>
          <Json value={tools} />
        </details>
      )}
      <Part title="Output schema" value={outputSchema} />
      <Part title="Settings" value={settings} />
    </>
  );
}

/** An image is megabytes of base64, which only the download keeps. */
function withoutBytes(part: unknown): unknown {
  if (!isFields(part) || !isFields(part.image_url)) return part;
  return { ...part, image_url: { ...part.image_url, url: `${String(part.image_url.url).slice(0, 40)}…` } };
}
