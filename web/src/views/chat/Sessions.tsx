import { Link } from "react-router";
import { usePagedQuery } from "~/api/query";
import { graphql } from "~/gql";
import { chatPath } from "~/lib/paths";
import { LoadedList } from "~/ui/states";
import { Time } from "~/ui/Time";

const Query = graphql(`
  query ChatSessions($agent: ID!, $after: String) {
    sessions(agentId: $agent, after: $after) {
      nodes {
        id
        name
        title
        endUser
        updatedAt
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

export function Sessions({ agent, current, onChoose }: { agent: string; current?: string; onChoose: () => void }) {
  const query = usePagedQuery(Query, { agent }, (result) => result.sessions, { pollMs: 10_000 });
  return (
    <LoadedList query={query} empty={<p className="muted small">Its conversations will be listed here.</p>}>
      {(sessions) => (
        <nav aria-label="Sessions">
          {sessions.map(({ id, name, title, endUser, updatedAt }) => (
            <Link key={id} to={chatPath(agent, name, endUser)} className="chat-session" aria-current={id === current} onClick={onChoose}>
              <p className="truncate">{title || name}</p>
              <p className="truncate muted small">
                <Time value={updatedAt} />
                {endUser && ` · ${endUser}`}
              </p>
            </Link>
          ))}
        </nav>
      )}
    </LoadedList>
  );
}
