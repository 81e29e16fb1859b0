import { Pause as PauseIcon, Play, Rocket, RotateCw, type LucideIcon } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import { useAction } from "~/api/mutation";
import { roost } from "~/api/session";
import { Button } from "~/ui/Button";
import { Confirm } from "~/ui/Confirm";
import { Menu } from "~/ui/Menu";
import { showDialog } from "~/ui/showDialog";
import type { AgentHead } from "./AgentPage";
import { DeployDialog } from "./DeployDialog";
import { Delete, Pause, Recover, Resume, Start, Stop } from "./verbs";

interface Verb {
  label: string;
  action: () => Promise<unknown>;
}

/** The one step that the agent's state suggests. */
function nextStep({ id, state }: AgentHead): (Verb & { icon: LucideIcon }) | undefined {
  switch (state) {
    case "STOPPED":
      return { label: "Start", icon: Play, action: () => roost().request(Start, { id }) };
    case "IDLE":
    case "BUSY":
      return { label: "Pause", icon: PauseIcon, action: () => roost().request(Pause, { id }) };
    case "PAUSED":
      return { label: "Resume", icon: Play, action: () => roost().request(Resume, { id }) };
    case "ERROR":
      return { label: "Retry", icon: RotateCw, action: () => roost().request(Recover, { id, strategy: "RETRY" }) };
  }
}

type GraveVerb = Verb & { detail: string; onDone?: () => void };

/** Those that its state allows, and that ask first. */
function graveVerbs({ id, state }: AgentHead, onDeleted: () => void): GraveVerb[] {
  const recoverable = ["IDLE", "BUSY", "PAUSED", "ERROR"].includes(state);
  return [
    state !== "STOPPED" &&
      state !== "STOPPING" && {
        label: "Stop",
        detail:
          "It refuses new executions, and stops once those that it has accepted have finished. That includes any that wait for a decision.",
        action: () => roost().request(Stop, { id, force: false }),
      },
    state !== "STOPPED" && {
      label: "Force stop",
      detail: "It refuses new executions, and cancels those that are unfinished.",
      action: () => roost().request(Stop, { id, force: true }),
    },
    recoverable && {
      label: "Restart",
      detail: "It is initialised again, and keeps its queue.",
      action: () => roost().request(Recover, { id, strategy: "RESTART" }),
    },
    recoverable && {
      label: "Reset",
      detail: "It is initialised again, its breakers and caches are cleared, and its unfinished executions are cancelled.",
      action: () => roost().request(Recover, { id, strategy: "RESET" }),
    },
    {
      label: "Delete",
      detail:
        "Its work is cancelled, and its sessions, executions and own memories are erased, with its experiments and the cases made of its executions. This cannot be undone.",
      action: () => roost().request(Delete, { id }),
      onDone: onDeleted,
    },
  ].filter((verb) => verb !== false);
}

export function Lifecycle({ agent }: { agent: AgentHead }) {
  const navigate = useNavigate();
  const [asking, setAsking] = useState<GraveVerb>();
  const run = useAction((verb: Verb) => verb.action());
  const next = agent.version != null && nextStep(agent);
  const verbs = graveVerbs(agent, () => void navigate("/agents"));
  return (
    <>
      {agent.version == null && (
        <Button icon={Rocket} onClick={() => showDialog(DeployDialog, { id: agent.id })}>
          Deploy
        </Button>
      )}
      {next && (
        <Button icon={next.icon} busy={run.isPending} onClick={() => run.mutate(next)}>
          {next.label}
        </Button>
      )}
      <Menu label="More actions" items={verbs.map((verb) => ({ label: `${verb.label}…`, onSelect: () => setAsking(verb) }))} />
      {asking && (
        <Confirm {...asking} title={`${asking.label} ${agent.name}?`} confirm={asking.label} onClose={() => setAsking(undefined)} />
      )}
    </>
  );
}
