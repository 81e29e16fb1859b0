import "./experiments.css";
import { CircleStop, Trash2 } from "lucide-react";
import { Link, useNavigate, useParams } from "react-router";
import { sentence } from "~/api/errors";
import { useQuery } from "~/api/query";
import { roost } from "~/api/session";
import { graphql } from "~/gql";
import type { ExperimentDetailQuery } from "~/gql/graphql";
import { formatCost, formatDateTime, formatDuration, formatMoney, shortId } from "~/lib/format";
import { Allowed } from "~/ui/Allowed";
import { ConfirmButton } from "~/ui/Confirm";
import { Facts } from "~/ui/Facts";
import { Meter } from "~/ui/Meter";
import { NotFound } from "~/ui/NotFound";
import { Page, Section } from "~/ui/Page";
import { Loaded, Notice } from "~/ui/states";
import { DeleteExecution } from "../executions/Actions";
import { Arms, Verdicts } from "./Arms";
import { CaseResults } from "./CaseResults";
import { ExperimentStatus, trialsOf } from "./list";
import { armList } from "./verdict";

const ExperimentDetail = graphql(`
  query ExperimentDetail($id: ID!) {
    experiment(id: $id) {
      id
      status
      error {
        message
      }
      agent {
        id
        name
        version
        canary {
          version
        }
      }
      dataset {
        name
        version
      }
      datasetVersion
      repeats
      maxCostUsd
      liveTools
      judge {
        name
      }
      totalTrials
      finishedTrials
      arms {
        version
        modelId
        passed
        failed
        skipped
        divergences
        meanSeconds
        usage {
          costUsd
          knownCostUsd
        }
        comparison {
          verdict
          wins
          losses
          ties
          pValue
          difference
        }
      }
      usage {
        costUsd
        knownCostUsd
      }
      createdAt
      finishedAt
    }
  }
`);

export type Experiment = NonNullable<ExperimentDetailQuery["experiment"]>;

export function ExperimentPage() {
  const { id = "" } = useParams();
  const query = useQuery(ExperimentDetail, { id }, { pollMs: 1000, until: ({ experiment }) => !experiment || !!experiment.finishedAt });
  const experiment = query.data?.experiment;
  if (experiment === null) return <NotFound what="experiment" back="/experiments" />;
  return (
    <Page
      title={experiment?.agent ? `${experiment.agent.name}: ${armList(experiment.arms)}` : shortId(id)}
      crumbs={[{ label: "Experiments", to: "/experiments" }]}
      meta={experiment && <ExperimentStatus status={experiment.status} />}
      actions={experiment && <Actions experiment={experiment} />}
    >
      <Loaded query={query}>
        {() =>
          experiment && (
            <div className="stack loose">
              <div className="stack">
                <Standing experiment={experiment} />
                <Arms experiment={experiment} />
              </div>
              <CaseResults experiment={experiment} />
              <Settings experiment={experiment} />
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}

function Actions({ experiment: { id, finishedAt } }: { experiment: Experiment }) {
  const navigate = useNavigate();
  const cancel = {
    title: "Cancel this experiment?",
    detail: "Its running trials stop, and no more begin. The results so far are kept.",
    confirm: "Cancel experiment",
    action: () => roost().cancel(id),
  };
  const remove = {
    title: "Delete this experiment?",
    detail: "It is erased with its trials. The dataset stays.",
    confirm: "Delete",
    action: () => roost().request(DeleteExecution, { id }),
    onDone: () => void navigate("/experiments"),
  };
  return (
    <Allowed to="MANAGE">
      {finishedAt ? (
        <ConfirmButton key="delete" icon={Trash2} label="Delete experiment" ask={remove} />
      ) : (
        <ConfirmButton key="cancel" icon={CircleStop} ask={cancel}>
          Cancel
        </ConfirmButton>
      )}
    </Allowed>
  );
}

/** A verdict is shown only at the end, since one that is read while the results come in is wrong too often. */
function Standing({ experiment }: { experiment: Experiment }) {
  const { status, error, finishedAt, finishedTrials, totalTrials } = experiment;
  if (!finishedAt)
    return (
      <div className="card stack" role="progressbar" aria-label="Trials" aria-valuenow={finishedTrials} aria-valuemax={totalTrials}>
        <p className="row wrap">
          <strong className="grow numeric">{trialsOf(experiment)} trials</strong>
          <span className="muted">The verdict comes at the end. It goes on if you leave.</span>
        </p>
        <Meter part={finishedTrials / totalTrials} />
      </div>
    );
  return (
    <>
      {status !== "SUCCEEDED" && (
        <Notice tone={error ? "danger" : "warning"}>
          {error ? sentence(error.message) : "It was cancelled."} What follows covers only the trials that had ended.
        </Notice>
      )}
      <Verdicts arms={experiment.arms} />
    </>
  );
}

function Settings({ experiment }: { experiment: Experiment }) {
  const { agent, dataset, datasetVersion, judge, repeats, liveTools, usage, maxCostUsd, createdAt, finishedAt } = experiment;
  return (
    <Section title="How it was run">
      <Facts
        facts={{
          Agent: agent && <Link to={`/agents/${agent.name}/quality`}>{agent.name}</Link>,
          Dataset: dataset && (
            <>
              <Link to={`/datasets/${dataset.name}`}>{dataset.name}</Link>{" "}
              <span className="muted">
                v{datasetVersion}
                {dataset.version !== datasetVersion && ", which has changed since"}
              </span>
            </>
          ),
          Judge: judge ? <Link to={`/agents/${judge.name}`}>{judge.name}</Link> : "None, so rubrics do not count",
          "Runs of each case": repeats,
          "Live tools": liveTools.join(", ") || "None",
          Cost: `${formatCost(usage)}${maxCostUsd == null ? "" : ` of at most ${formatMoney(maxCostUsd)}`}`,
          Started: formatDateTime(createdAt),
          Took: finishedAt && formatDuration(Date.parse(finishedAt) - Date.parse(createdAt)),
        }}
      />
    </Section>
  );
}
