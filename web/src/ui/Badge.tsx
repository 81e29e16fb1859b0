import "./Badge.css";
import type { ReactNode } from "react";
import { formatEnum } from "~/lib/format";

export type Tone = "neutral" | "accent" | "info" | "success" | "warning" | "danger";

export function Badge({ tone = "neutral", title, children }: { tone?: Tone; title?: string; children: ReactNode }) {
  return (
    <span className="badge" data-tone={tone} title={title}>
      {typeof children === "string" ? <span className="truncate">{children}</span> : children}
    </span>
  );
}

const tones: [Tone, string[]][] = [
  ["success", ["SUCCEEDED", "HEALTHY", "IDLE", "CONFIGURED", "DELIVERED", "STARTED", "ENABLED", "ACTIVE", "READY", "PASSED"]],
  ["info", ["RUNNING", "BUSY", "INITIALIZING", "STOPPING", "READING"]],
  [
    "warning",
    ["WAITING", "AWAITING_DECISION", "AWAITING_RESULT", "AWAITING_SIGN_IN", "DEGRADED", "PAUSED", "RECOVERING", "NOT_CONFIGURED", "WARN"],
  ],
  ["danger", ["FAILED", "ERROR", "UNHEALTHY", "REJECTED"]],
];

export const toneOf = (status: string): Tone => tones.find(([, statuses]) => statuses.includes(status))?.[0] ?? "neutral";

/** Any of the API's states and statuses, as a dot and a word. */
export function Status({ value, tone = toneOf(value), children }: { value: string; tone?: Tone; children?: ReactNode }) {
  return (
    <span className="status" data-tone={tone}>
      {children ?? formatEnum(value)}
    </span>
  );
}
