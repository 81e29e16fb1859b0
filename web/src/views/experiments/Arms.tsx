import { Bird } from "lucide-react";
import { formatCost, formatCount, formatDuration, formatEnum, formatPercent, none, plural } from "~/lib/format";
import { Allowed } from "~/ui/Allowed";
import { Badge } from "~/ui/Badge";
import { Button, LinkButton } from "~/ui/Button";
import { Facts } from "~/ui/Facts";
import { Meter } from "~/ui/Meter";
import { showDialog } from "~/ui/showDialog";
import { Notice } from "~/ui/states";
import { DeployDialog } from "../agents/DeployDialog";
import type { Experiment } from "./ExperimentPage";
import { armName, explainVerdict, verdictTones } from "./verdict";

type Arm = Experiment["arms"][number];

export function Verdicts({ arms }: { arms: Arm[] }) {
  const [baseline] = arms;
  return arms.map((arm, i) => {
    if (!baseline || !arm.comparison) return null;
    const [headline, reason] = explainVerdict(arm, baseline, arm.comparison);
    return (
      <Notice key={i} tone={verdictTones[arm.comparison.verdict]}>
        <strong>{headline}</strong> {reason}
      </Notice>
    );
  });
}

export function Arms({ experiment }: { experiment: Experiment }) {
  return (
    <div className="columns answers">
      {experiment.arms.map((arm, i) => (
        <ArmCard key={i} arm={arm} experiment={experiment} />
      ))}
    </div>
  );
}

function ArmCard({ arm, experiment: { agent, arms, finishedAt } }: { arm: Arm; experiment: Experiment }) {
  const { passed, failed, skipped, divergences, comparison } = arm;
  const decided = passed + failed;
  return (
    <section className="card stack" aria-label={armName(arm)}>
      <div className="row wrap">
        <h2 className="truncate">{armName(arm)}</h2>
        {arms.length > 1 && arm === arms[0] && <Badge>Baseline</Badge>}
        {finishedAt && comparison && <Badge tone={verdictTones[comparison.verdict]}>{formatEnum(comparison.verdict)}</Badge>}
      </div>
      <p>
        <span className="experiment-rate numeric">{decided > 0 ? formatPercent(passed / decided) : none}</span>{" "}
        <span className="muted">
          {formatCount(passed)} of {plural(decided, "trial")} passed
        </span>
      </p>
      <Meter part={decided && passed / decided} />
      <Facts
        facts={{
          Cost: formatCost(arm.usage),
          "Mean time": decided > 0 ? formatDuration(arm.meanSeconds * 1000) : none,
          "Diverged calls": divergences > 0 ? <Badge tone="warning">{formatCount(divergences)}</Badge> : "None",
          "Without a result": skipped > 0 && plural(skipped, "trial"),
        }}
      />
      {/* A version is deployed with its own model, which an arm on another one has not tried. */}
      {agent && finishedAt && !arm.modelId && <NextStep agent={agent} version={arm.version} advised={comparison?.verdict === "BETTER"} />}
    </section>
  );
}

function NextStep({ agent, version, advised }: { agent: NonNullable<Experiment["agent"]>; version: number; advised: boolean }) {
  if (version === agent.version) return <p className="experiment-next muted">This version is deployed.</p>;
  if (version === agent.canary?.version)
    return (
      <LinkButton className="experiment-next" icon={Bird} to={`/agents/${agent.name}/quality`}>
        Watch the canary
      </LinkButton>
    );
  return (
    <Allowed to="MANAGE">
      <Button
        className="experiment-next"
        variant={advised ? "primary" : "secondary"}
        icon={Bird}
        onClick={() => showDialog(DeployDialog, { id: agent.id, version, asCanary: true })}
      >
        Start a canary
      </Button>
    </Allowed>
  );
}
