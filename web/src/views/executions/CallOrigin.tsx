import { Badge } from "~/ui/Badge";

interface Origin {
  recorded: boolean;
  diverged: boolean;
}

/** Marks where a replay's tool call got its result. A real execution's call has no mark. */
export function CallOrigin({ call }: { call: Origin }) {
  if (call.diverged) return <Badge tone="warning">Diverged</Badge>;
  return call.recorded && <Badge>Recorded</Badge>;
}

export function explainOrigin({ name, recorded, diverged }: Origin & { name: string }, liveTools: string[]): string | undefined {
  if (recorded) return "It was answered from the recording, and was not sent.";
  if (!diverged) return undefined;
  return liveTools.includes(name)
    ? "Nothing was recorded for it, and its tool is live."
    : "Nothing was recorded for it, and it was not sent.";
}
