import { ChevronRight } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { usePagedQuery } from "~/api/query";
import { graphql } from "~/gql";
import type { CaseResultsQuery } from "~/gql/graphql";
import { formatEnum } from "~/lib/format";
import { Badge, Status, toneOf } from "~/ui/Badge";
import { Select } from "~/ui/Field";
import { Section } from "~/ui/Page";
import { LoadedList } from "~/ui/states";
import { expectationText, inputText } from "../datasets/form";
import { StoredAnswer } from "../executions/Answer";
import { Part, Said } from "../executions/Part";
import type { Experiment } from "./ExperimentPage";
import { armName } from "./verdict";

const Results = graphql(`
  query CaseResults($id: ID!, $after: String, $counted: Boolean! = false) {
    experiment(id: $id) {
      cases(first: 25, after: $after) {
        nodes {
          changed
          case {
            id
            name
            message
            data
            expect
            rubric
          }
          trials {
            arm
            repeat
            status
            problems
            execution {
              id
            }
          }
        }
        totalCount @include(if: $counted)
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);

type Result = NonNullable<CaseResultsQuery["experiment"]>["cases"]["nodes"][number];
type Trial = Result["trials"][number];

export function CaseResults({ experiment: { id, arms, finishedAt } }: { experiment: Experiment }) {
  const query = usePagedQuery(Results, { id }, (result) => result.experiment?.cases, { pollMs: !finishedAt && 3000, counted: ["case"] });
  // The last poll may have come before the last trial.
  const readAgain = useEffectEvent(() => query.data && query.refetch());
  useEffect(() => void readAgain(), [finishedAt]);
  const names = arms.map(armName);
  return (
    <Section title="Cases" hint="First those that changed, and then those that fail everywhere.">
      <LoadedList query={query} empty={<p className="muted">Its cases have been erased.</p>}>
        {(results) => (
          <div className="experiment-cases" role="group" aria-label="Cases">
            {results.map((result, i) => (
              <CaseResult key={result.case.id} result={result} arms={names} startsOpen={i === 0 && result.changed && !!finishedAt} />
            ))}
          </div>
        )}
      </LoadedList>
    </Section>
  );
}

/** Its answers are read only once it is unfolded. */
function CaseResult({ result, arms, startsOpen }: { result: Result; arms: string[]; startsOpen: boolean }) {
  const [toggled, setToggled] = useState<boolean>();
  const open = toggled ?? startsOpen;
  const { name, message, data } = result.case;
  const byArm = arms.map((label, i) => ({ label, trials: result.trials.filter(({ arm }) => arm === i) }));
  return (
    <article aria-label={name}>
      <button type="button" className="row wrap" aria-expanded={open} onClick={() => setToggled(!open)}>
        <ChevronRight className="muted" />
        <span className="grow truncate">
          <strong>{name}</strong> <span className="muted desktop-only">{inputText(result.case)}</span>
        </span>
        {result.changed && <span className="muted small desktop-only">Changed</span>}
        <span className="row wrap">
          {byArm.map((arm, i) => (
            <Tally key={i} {...arm} />
          ))}
        </span>
      </button>
      {open && (
        <div className="stack">
          <div className="columns answers">
            <Said title="Input" message={{ text: message ?? "", data, files: [] }} />
            <Part title="Expects">
              <p className="prewrap">{expectationText(result.case)}</p>
            </Part>
          </div>
          <div className="columns answers">
            {byArm.map((arm, i) => (
              <ArmTrials key={i} {...arm} />
            ))}
          </div>
        </div>
      )}
    </article>
  );
}

interface ArmProps {
  label: string;
  trials: Trial[];
}

function Tally({ label, trials }: ArmProps) {
  const statuses = new Set(trials.map((trial) => trial.status));
  const underWay = statuses.has("RUNNING") || (statuses.has("WAITING") && statuses.size > 1);
  const [status = "WAITING"] = underWay ? ["RUNNING"] : statuses;
  const alike = underWay || statuses.size === 1;
  const passed = trials.filter((trial) => trial.status === "PASSED").length;
  return (
    <Badge tone={!alike ? "warning" : status === "WAITING" ? "neutral" : toneOf(status)} title={label}>
      {alike ? formatEnum(status) : `${passed} of ${trials.length}`}
    </Badge>
  );
}

/** Of several runs, it starts with one that failed. */
function ArmTrials({ label, trials }: ArmProps) {
  const [chosen, choose] = useState<number>();
  const trial = trials.find(({ repeat }) => repeat === chosen) ?? trials.find(({ status }) => status === "FAILED") ?? trials[0];
  if (!trial) return null;
  const problems = trial.problems.map((problem, i) => (
    <p key={i} className="experiment-problem small prewrap" data-tone={toneOf(trial.status)}>
      {problem}
    </p>
  ));
  return (
    <section className="card stack" aria-label={label}>
      <div className="row">
        <h3 className="grow truncate">{label}</h3>
        <Status value={trial.status} />
      </div>
      {trials.length > 1 && (
        <Select aria-label="Run" value={trial.repeat} onValue={(repeat) => choose(Number(repeat))}>
          {trials.map(({ repeat, status }) => (
            <option key={repeat} value={repeat}>
              Run {repeat + 1}: {status.toLowerCase()}
            </option>
          ))}
        </Select>
      )}
      {problems}
      {trial.execution && <StoredAnswer id={trial.execution.id} />}
    </section>
  );
}
