import { plural } from "~/lib/format";
import { Badge } from "~/ui/Badge";
import { LinkButton } from "~/ui/Button";
import { Notice } from "~/ui/states";
import { Answer, StoredAnswer } from "./Answer";
import type { Execution } from "./useExecution";

/** Says that an execution is not a real one, and sets its answer beside the original's. */
export function Replayed({ execution }: { execution: Execution }) {
  const { replay, experiment, parent, agent } = execution;
  if (!replay) return null;
  const { of, fromCall, modelId, liveTools, divergences } = replay;
  return (
    <>
      <Notice
        tone={divergences > 0 ? "warning" : "info"}
        action={experiment && <LinkButton to={`/experiments/${experiment.id}`}>Open the experiment</LinkButton>}
      >
        This is {experiment ? "part of an experiment" : "a replay"}
        {fromCall != null && fromCall > 1 && `, from model call ${fromCall}`}.{" "}
        {liveTools.length > 0 ? `Only ${liveTools.join(", ")} may really be called.` : "No tool is really called."}{" "}
        {divergences > 0 &&
          `${plural(divergences, "call")} diverged from the recording, so the answer may not be what a real run would give.`}
      </Notice>
      {of && !parent && of.agent?.name === agent?.name && (
        <div className="columns answers">
          <section className="card stack" aria-label="Original">
            <h2>Original</h2>
            <StoredAnswer id={of.id} />
          </section>
          <section className="card stack" aria-label="Replay">
            <h2 className="row">Replay {modelId && <Badge>{modelId}</Badge>}</h2>
            <Answer execution={execution} />
          </section>
        </div>
      )}
    </>
  );
}
