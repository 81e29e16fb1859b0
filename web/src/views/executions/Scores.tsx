import { ThumbsDown, ThumbsUp } from "lucide-react";
import { useQuery, type QueryOptions } from "~/api/query";
import { graphql } from "~/gql";
import type { ExecutionScoresQuery, ScoreSource } from "~/gql/graphql";
import { formatCount } from "~/lib/format";
import { Badge } from "~/ui/Badge";
import { Time } from "~/ui/Time";
import { Part } from "./Part";

const ExecutionScores = graphql(`
  query ExecutionScores($id: ID!) {
    execution(id: $id) {
      scores {
        name
        value
        comment
        source
        author
        createdAt
      }
    }
  }
`);

export type Score = NonNullable<ExecutionScoresQuery["execution"]>["scores"][number];

export const useScores = (id: string, options?: QueryOptions) => useQuery(ExecutionScores, { id }, options);

export const sourceNames: Record<ScoreSource, string> = { END_USER: "end user", BACK_END: "API key", CHECK: "check", JUDGE: "judge" };

/** Scores come after an execution's last event, so they are polled. */
export function Scores({ executionId }: { executionId: string }) {
  const scores = useScores(executionId, { pollMs: 5000 }).data?.execution?.scores ?? [];
  if (scores.length === 0) return null;
  return (
    <Part title="Scores">
      <ul className="plain-list stack" aria-label="Scores">
        {scores.map((score, i) => (
          <li key={i} className="stack tight">
            <div className="row">
              <ScoreBadge score={score} />
              <span className="grow truncate muted small">
                {sourceNames[score.source]} {score.author}
              </span>
              <span className="muted small">
                <Time value={score.createdAt} />
              </span>
            </div>
            {score.comment && <p className="prewrap">{score.comment}</p>}
          </li>
        ))}
      </ul>
    </Part>
  );
}

export function ScoreBadge({ score: { name, value } }: { score: Pick<Score, "name" | "value"> }) {
  const tone = value < 0.5 ? "danger" : "success";
  if (name !== "thumbs" || !Number.isInteger(value)) return <Badge tone={tone}>{`${name} ${formatCount(value)}`}</Badge>;
  return (
    <Badge tone={tone}>
      {value === 1 ? <ThumbsUp /> : <ThumbsDown />} Thumbs {value === 1 ? "up" : "down"}
    </Badge>
  );
}
