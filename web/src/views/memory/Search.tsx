import "./Search.css";
import { SearchX } from "lucide-react";
import { Link } from "react-router";
import { useQuery } from "~/api/query";
import { graphql } from "~/gql";
import type { MemorySearchInput, MemorySearchQuery } from "~/gql/graphql";
import { formatEnum } from "~/lib/format";
import { Empty, Loaded } from "~/ui/states";
import { Time } from "~/ui/Time";

const MemorySearch = graphql(`
  query MemorySearch($input: MemorySearchInput!) {
    searchMemories(input: $input) {
      score
      excerpt
      memory {
        id
        type
        scope
        endUser
        source
        occurredAt
      }
      explanation {
        words
        meaning
        nearby
        session
        speaker
        date
        substance
        priority
        recency
      }
    }
  }
`);

type Match = MemorySearchQuery["searchMemories"][number];

const terms = [
  { name: "words", tone: "accent", meaning: "How well its words match, as a share of the best in this search" },
  { name: "meaning", tone: "success", meaning: "How close it is in meaning: 0.7 for the closest" },
  { name: "nearby", tone: "warning", meaning: "Lent by the turns around it" },
  { name: "session", tone: "neutral", meaning: "Lent by the best match in its conversation, or outside one by itself" },
] as const;

const factors = [
  { name: "speaker", meaning: "The query names who said it" },
  { name: "date", meaning: "It occurred on or soon after a date that the query names" },
  { name: "substance", meaning: "A longer turn counts for more" },
  { name: "priority", meaning: "From 0.9 for low to 1.1 for critical" },
  { name: "recency", meaning: "From 1.1 when new towards 1" },
] as const;

export function Search({ input }: { input: MemorySearchInput }) {
  const query = useQuery(MemorySearch, { input }, { keepPrevious: true });
  const unseen = input.endUser ? "" : "Give an end user to search that person's memories too.";
  return (
    <Loaded query={query}>
      {({ searchMemories: matches }) =>
        matches.length === 0 ? (
          <Empty icon={SearchX} title="The agent would recall nothing">
            Try other words. {unseen}
          </Empty>
        ) : (
          <>
            <ol className="plain-list matches" aria-label="Matches">
              {matches.map((match) => (
                <Result key={match.memory.id} match={match} best={matches[0]?.score || 1} />
              ))}
            </ol>
            <details className="muted">
              <summary>How a score is made</summary>
              <p>The parts are added, and multiplied by each factor that is not 1. Scores compare only within one search. {unseen}</p>
              <ul>
                {[...terms, ...factors].map(({ name, meaning }) => (
                  <li key={name}>
                    <strong>{name}</strong>: {meaning}.
                  </li>
                ))}
              </ul>
            </details>
          </>
        )
      }
    </Loaded>
  );
}

function Result({ match: { memory, excerpt, score, explanation }, best }: { match: Match; best: number }) {
  const parts = terms.filter(({ name }) => explanation[name] > 0);
  const sum = parts.reduce((all, { name }) => all + explanation[name], 0);
  return (
    <li>
      <div className="stack tight">
        <Link to={`/memory/${memory.id}`} className="prewrap">
          {excerpt}
        </Link>
        <p className="muted small">
          {[formatEnum(memory.type), formatEnum(memory.scope), memory.endUser, memory.source].filter(Boolean).join(" · ")} ·{" "}
          <Time value={memory.occurredAt} />
        </p>
      </div>
      <div className="stack tight">
        <div className="row">
          <strong className="numeric">{score.toFixed(2)}</strong>
          <div className="matches-bar" aria-hidden>
            {parts.map(({ name, tone }) => (
              <span key={name} data-tone={tone} style={{ width: `${(100 * (score / best) * explanation[name]) / sum}%` }} />
            ))}
          </div>
        </div>
        <p className="muted small">
          (
          {parts.map(({ name, tone, meaning }, i) => (
            <span key={name}>
              {i > 0 && " + "}
              <span className="toned numeric" data-tone={tone} title={meaning}>
                {name} {explanation[name].toFixed(2)}
              </span>
            </span>
          ))}
          )
          {factors
            .filter(({ name }) => explanation[name].toFixed(2) !== "1.00")
            .map(({ name, meaning }) => (
              <span key={name}>
                {" "}
                <span className="numeric" title={meaning}>
                  × {name} {explanation[name].toFixed(2)}
                </span>
              </span>
            ))}
        </p>
      </div>
    </li>
  );
}
