package storage

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/roost-server/roost/domain"
)

// aged is growth in which 4,000 executions and 200 sessions are over two days old. Their ages have no order in the table,
// as when new rows have filled the room of pruned ones.
const aged = growth + `;
	UPDATE executions SET finished_at = now() - CASE WHEN number <= 4000 THEN interval '2 days' ELSE '0' END - number * interval '1 ms'
	WHERE finished_at IS NOT NULL;
	UPDATE sessions SET updated_at = now() - interval '2 days' WHERE name::int <= 200;
	CLUSTER executions USING executions_pkey;
	CLUSTER sessions USING sessions_pkey;
	ANALYZE executions, sessions`

const day = 24 * time.Hour

func TestPruningEndsThoughMoreBecomesOldDuringEachBatch(t *testing.T) {
	t.Parallel()
	db := open(t)
	db.opts.Retention = domain.Retention{Executions: day, Sessions: day}
	must(t, db.exec(t.Context(), aged))
	must(t, db.exec(t.Context(), `
		CREATE FUNCTION age_another() RETURNS trigger LANGUAGE plpgsql AS $$
		BEGIN
			UPDATE executions SET finished_at = now() - interval '24 hours'
			WHERE number = (SELECT min(number) FROM executions WHERE finished_at > now() - interval '1 hour');
			RETURN NULL;
		END $$;
		CREATE TRIGGER age_another AFTER DELETE ON executions FOR EACH STATEMENT WHEN (pg_trigger_depth() = 0) EXECUTE FUNCTION age_another()`))

	must(t, db.prune(t.Context()))

	left, err := first(scan[string](t.Context(), db, `SELECT (SELECT count(*) FROM executions) || ' executions, ' || (SELECT count(*) FROM sessions) || ' sessions'`))
	must(t, err)
	if left != "1000 executions, 4800 sessions" {
		t.Errorf("one round left %s, and 1,000 and 4,800 were not old when it began", left)
	}
}

func TestPruningABacklogDoesNotReadATableAgainForEachBatch(t *testing.T) {
	t.Parallel()
	db := open(t)
	must(t, db.exec(t.Context(), aged))
	agentID, err := first(scan[string](t.Context(), db, `SELECT agent_id FROM sessions LIMIT 1`))
	must(t, err)
	before := time.Now().Add(-day)
	// The check of an execution's root has an alias of its own, and reads only those that are unfinished.
	readsKept := regexp.MustCompile(`Seq Scan on (executions( old| executions_\d)?|sessions s)  `)
	for query, args := range map[string][]any{pruneExecutions: {before}, pruneEvents: {before}, pruneSessions: {agentID, before, lockAgent}} {
		lines, err := scan[string](t.Context(), db, "EXPLAIN "+query, args...)
		must(t, err)
		if plan := strings.Join(lines, "\n"); readsKept.MatchString(plan) {
			t.Errorf("this plan reads a table from its start:\n%s", plan)
		}
	}
}
