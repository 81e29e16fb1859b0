import { FlaskConical, Plus } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import { useAgentNames } from "~/api/agents";
import { useAction } from "~/api/mutation";
import { roost } from "~/api/session";
import { graphql } from "~/gql";
import { parseList, parseNumber, useFields } from "~/lib/useFields";
import { AgentSelect } from "~/ui/AgentSelect";
import { Allowed } from "~/ui/Allowed";
import { Button } from "~/ui/Button";
import { FormDialog } from "~/ui/Dialog";
import { Field, Input, Select } from "~/ui/Field";
import { showDialog } from "~/ui/showDialog";
import { draft, draftHint, useVersionChoices, versionNumber, VersionSelect, type Choices } from "../agents/VersionSelect";
import { useDatasetNames } from "../datasets/api";
import { LiveTools } from "../executions/ReplayDialog";

const RunExperiment = graphql(`
  mutation RunExperiment($input: ExperimentInput!) {
    runExperiment(input: $input) {
      id
    }
  }
`);

/** What the form starts with. */
interface Props {
  agent?: string;
  dataset?: string;
  /** The version to set against the deployed one. */
  candidate?: string;
}

export function RunButton({ variant = "primary", ...props }: Props & { variant?: "primary" | "secondary" }) {
  return (
    <Allowed to="MANAGE_ALL">
      <Button variant={variant} icon={FlaskConical} onClick={() => showDialog(RunDialog, props)}>
        Run an experiment
      </Button>
    </Allowed>
  );
}

const mostArms = 8;

/** The deployed version, against the draft or else the newest other one. */
function usualVersions(agent: Choices | null | undefined, candidate: string | undefined): string[] {
  if (!agent) return ["", ""];
  const all = [...(agent.draft ? [draft] : []), ...(agent.versions ?? []).map(({ version }) => String(version))];
  const baseline = String(agent.version ?? all[0]);
  return [baseline, candidate ?? all.find((one) => one !== baseline) ?? ""];
}

function RunDialog({ onClose, ...given }: Props & { onClose: () => void }) {
  const navigate = useNavigate();
  const [values, bind] = useFields({
    agent: given.agent ?? "",
    dataset: given.dataset ?? "",
    models: "",
    judge: "",
    repeats: "1",
    maxCostUsd: "",
    concurrency: "",
    liveTools: "",
  });
  // A dataset is often named after its agent, so each suggests the other.
  const datasets = useDatasetNames() ?? [];
  const agents = useAgentNames().data ?? [];
  const agentName = values.agent || (agents.find(({ name }) => name === values.dataset)?.name ?? "");
  const dataset = values.dataset || (datasets.find((name) => name === agentName) ?? "");
  const agent = useVersionChoices(agentName);
  const [chosen, choose] = useState<{ agent: string; versions: string[] }>();
  const versions =
    chosen?.agent === agentName ? chosen.versions : usualVersions(agent, agentName === given.agent ? given.candidate : undefined);
  const setVersions = (versions: string[]) => choose({ agent: agentName, versions });

  async function start() {
    if (!agent) throw new Error("choose an agent");
    const numbers = await Promise.all([...new Set(versions)].filter(Boolean).map((choice) => versionNumber(agent, choice)));
    const models = parseList(values.models);
    return roost().request(RunExperiment, {
      input: {
        agentId: agent.id,
        datasetId: dataset,
        versions: [...new Set(numbers)],
        models: models.length > 0 ? models : null,
        judge: values.judge || null,
        repeats: Number(values.repeats),
        maxCostUsd: parseNumber(values.maxCostUsd),
        concurrency: parseNumber(values.concurrency),
        liveTools: parseList(values.liveTools),
      },
    });
  }
  const run = useAction(start, {
    inline: true,
    onSuccess({ runExperiment }) {
      onClose();
      void navigate(`/experiments/${runExperiment.id}`);
    },
  });

  return (
    <FormDialog
      wide
      title="Run an experiment"
      submit="Run"
      disabled={!agent}
      mutation={run}
      onSubmit={() => run.mutate()}
      onClose={onClose}
    >
      <p className="muted">Each case is replayed on each version, with recorded tools. No user sees it. Its model calls are paid for.</p>
      <div className="columns answers">
        <Field label="Agent">
          <AgentSelect {...bind("agent")} value={agentName} />
        </Field>
        <Field label="Dataset">
          <Select required {...bind("dataset")} value={dataset}>
            {!dataset && <option value="">Choose a dataset</option>}
            {datasets.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </Select>
        </Field>
        {versions.map((version, i) => (
          <Field key={i} label={["Baseline", "Compare with"][i] ?? `Version ${i + 1} to run`} hint={version === draft && draftHint}>
            <VersionSelect
              agent={agent}
              none={i > 0 ? "No other version" : undefined}
              value={version}
              onValue={(next) => setVersions(versions.with(i, next))}
            />
          </Field>
        ))}
      </div>
      {versions.length < mostArms && versions.every(Boolean) && (
        <div>
          <Button variant="ghost" icon={Plus} onClick={() => setVersions([...versions, ""])}>
            Another version
          </Button>
        </div>
      )}
      <div className="columns answers">
        <Field label="Judge" hint="It scores each answer by the case's rubric. Below 0.5 fails.">
          <AgentSelect label="Judge" any="None" {...bind("judge")} />
        </Field>
        <Field label="Cost cap, in USD" hint="At the cap it stops, and keeps its results so far.">
          <Input type="number" min={0} step="any" placeholder="No limit" {...bind("maxCostUsd")} />
        </Field>
      </div>
      <details className="stack">
        <summary className="muted">Models, repeats and live tools</summary>
        <div className="stack">
          <Field label="Models" hint="With commas between. Each version is run on each, and the first is the baseline's.">
            <Input className="mono" placeholder="Each version's own" {...bind("models")} />
          </Field>
          <div className="columns">
            <Field label="Runs of each case">
              <Input type="number" min={1} required {...bind("repeats")} />
            </Field>
            <Field label="Trials at once">
              <Input type="number" min={1} max={64} placeholder="Up to 8" {...bind("concurrency")} />
            </Field>
          </div>
          <LiveTools {...bind("liveTools")} />
        </div>
      </details>
    </FormDialog>
  );
}
