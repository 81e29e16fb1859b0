package storage

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/xslices"
)

// These tests count the rows that Postgres reads. Their databases have one connection and no background work, so the counts are exact.

const (
	someUser  = "00000000-0000-0000-0000-000000000001"
	someAgent = "00000000-0000-0000-0000-000000000002"
)

// furnished has the history that growth gives, all of it finished, so that its plans are those of a database in use.
func furnished(t *testing.T) *DB {
	t.Parallel()
	db := open(t)
	must(t, db.exec(t.Context(), growth+`;
		UPDATE executions SET status = 'SUCCEEDED', ticket = NULL, finished_at = now() WHERE finished_at IS NULL;
		DELETE FROM execution_trigrams;
		INSERT INTO users (id, name) VALUES (?0, '');
		INSERT INTO agents (id, user_id, name, version, phase, status, created_at, updated_at) VALUES (?1, ?0, 'a', 1, 'IDLE', '', now(), now());
		INSERT INTO agent_versions VALUES (?1, 1, '{}');
		INSERT INTO feed_counters (owner_id) VALUES (?1)`, someUser, someAgent))
	return db
}

func rowsRead(t *testing.T, db *DB, work func(context.Context)) int {
	t.Helper()
	total := func() int {
		must(t, db.exec(t.Context(), `SELECT pg_stat_force_next_flush()`))
		read, err := first(scan[int](t.Context(), db, `SELECT sum(seq_tup_read + coalesce(idx_tup_fetch, 0))::int FROM pg_stat_user_tables`))
		must(t, err)
		return read
	}
	must(t, db.exec(t.Context(), `ANALYZE`))
	before := total()
	work(t.Context())
	return total() - before
}

func atMost(t *testing.T, what string, got, most int) {
	t.Helper()
	if got > most {
		t.Errorf("%s: %d, and at most %d are wanted", what, got, most)
	}
}

func enqueueIn(t *testing.T, db *DB, agentID, sessionID string) string {
	t.Helper()
	e := &domain.Execution{ID: domain.NewID(), UserID: someUser, AgentID: agentID, SessionID: sessionID}
	_, err := db.Enqueue(t.Context(), e, nil, math.MaxInt32)
	must(t, err)
	return e.ID
}

func setStatus(t *testing.T, db *DB, id string, status domain.ExecutionStatus) {
	t.Helper()
	must(t, db.exec(t.Context(), `UPDATE executions SET status = ?, ticket = NULL, finished_at = CASE WHEN ? THEN now() END WHERE id = ?`,
		status, status.Final(), id))
}

// admitted runs admission, and returns the executions that have a ticket.
func admitted(t *testing.T, db *DB) string {
	t.Helper()
	must(t, db.admitAll(t.Context()))
	ids, err := scan[string](t.Context(), db, `SELECT id FROM executions WHERE ticket IS NOT NULL ORDER BY number`)
	must(t, err)
	return strings.Join(ids, " ")
}

func TestAdmissionReadsNothingOfWhatWaitsForItsSession(t *testing.T) {
	db := furnished(t)
	agents, err := scan[string](t.Context(), db, `
		INSERT INTO agents (id, user_id, name, version, phase, status, created_at, updated_at)
		SELECT gen_random_uuid(), ?, n, 1, 'IDLE', '', now(), now() FROM generate_series(1, 100) n RETURNING id`, someUser)
	must(t, err)
	for _, agentID := range agents {
		session := domain.NewID()
		setStatus(t, db, enqueueIn(t, db, agentID, session), domain.Waiting)
		enqueueIn(t, db, agentID, session)
	}
	session := domain.NewID()
	head := enqueueIn(t, db, someAgent, session)
	setStatus(t, db, head, domain.Waiting)
	second := enqueueIn(t, db, someAgent, session)
	for range 300 {
		enqueueIn(t, db, someAgent, session)
	}
	found, err := run[string](t.Context(), db, agentsToAdmit)
	must(t, err)
	atMost(t, "agents to admit for", len(found), 0)
	if got := admitted(t, db); got != "" {
		t.Fatalf("%s went past the first of its session", got)
	}

	atMost(t, "rows for a round with nothing to admit", rowsRead(t, db, func(ctx context.Context) { must(t, db.admitAll(ctx)) }), 0)
	var other string
	atMost(t, "rows for accepting in another session", rowsRead(t, db, func(context.Context) { other = enqueueIn(t, db, someAgent, domain.NewID()) }), 10)
	setStatus(t, db, head, domain.Succeeded)
	// The table of agents is small enough to be read whole.
	atMost(t, "rows beside those for admitting two", rowsRead(t, db, func(ctx context.Context) {
		_, err := run[string](ctx, db, agentsToAdmit)
		must(t, err)
	}), 150)
	if got := admitted(t, db); got != second+" "+other {
		t.Errorf("admitted %s, want %s and %s", got, second, other)
	}
}

func TestASessionGoesOnWhicheverOfItsExecutionsEndsAndWhenever(t *testing.T) {
	db := furnished(t)
	session := domain.NewID()
	var ids []string
	for range 5 {
		ids = append(ids, enqueueIn(t, db, someAgent, session))
	}
	for _, step := range []struct {
		ended []int
		next  int
	}{
		{[]int{0}, 1},    // It ends before admission has seen anything behind it.
		{[]int{2}, 1},    // One is cancelled in the middle of the line.
		{[]int{1, 3}, 4}, // The next is cancelled before admission has come to it.
	} {
		for _, n := range step.ended {
			setStatus(t, db, ids[n], domain.Cancelled)
		}
		if got := admitted(t, db); got != ids[step.next] {
			t.Fatalf("after %v ended, %q was admitted of %v", step.ended, got, ids)
		}
	}
}

func TestAFullAgentIsPassedOver(t *testing.T) {
	db := furnished(t)
	running := enqueueIn(t, db, someAgent, "")
	admitted(t, db)
	enqueueIn(t, db, someAgent, "")
	must(t, db.exec(t.Context(), `UPDATE agents SET max_concurrent = 1`))
	for _, want := range []int{0, 1} {
		found, err := run[string](t.Context(), db, agentsToAdmit)
		must(t, err)
		if len(found) != want {
			t.Errorf("%d agents are to be admitted for, want %d", len(found), want)
		}
		setStatus(t, db, running, domain.Succeeded)
	}
}

func TestAnOccurrenceReadsOnlyTheListenersThatMayHearIt(t *testing.T) {
	db := furnished(t)
	must(t, db.exec(t.Context(), `
		INSERT INTO listeners (owner_id, user_id, source_id, type)
		SELECT gen_random_uuid(), ?0::uuid, gen_random_uuid(), 'execution.*' FROM generate_series(1, 1000)
		UNION ALL SELECT gen_random_uuid(), ?0, NULL, 'order.' || n FROM generate_series(1, 1000) n
		UNION ALL SELECT gen_random_uuid(), ?0, source::uuid, type FROM unnest(ARRAY[NULL, ?1]) source,
			unnest(ARRAY['*', 'exec*', 'execution*', 'execution.*', 'execution.f*', 'execution.failed', 'execution', 'agent*']) type`,
		someUser, someAgent))
	read := rowsRead(t, db, func(ctx context.Context) {
		heard, err := scan[string](ctx, db, `SELECT * FROM listeners_for(?, ?, ?)`, someUser, someAgent, domain.ExecutionFailed)
		must(t, err)
		if len(heard) != 12 {
			t.Errorf("%d listeners hear it, want 12", len(heard))
		}
	})
	atMost(t, "rows", read, 16)
}

func TestARunIsRestoredWithoutItsRetiredCalls(t *testing.T) {
	db := furnished(t)
	id := enqueueIn(t, db, someAgent, "")
	must(t, db.exec(t.Context(), `
		INSERT INTO tool_calls (id, execution_id, call, slot, request_id, name, status, state, result, retired)
		SELECT gen_random_uuid(), ?, 0, n, '', '', 'SUCCEEDED', 'done', '1', n NOT IN (7, 900) FROM generate_series(1, 1000) n`, id))
	read := rowsRead(t, db, func(ctx context.Context) {
		workflow := &domain.Execution{ID: id, LastSequence: 1}
		workflow.IsWorkflow = true
		cp, err := first(db.checkpoints(ctx, []*domain.Execution{workflow}))
		must(t, err)
		if slots := xslices.Map(cp.Calls(), func(c *domain.ToolCall) int { return c.Slot }); !slices.Equal(slots, []int{7, 900, 1000}) {
			t.Errorf("it has the calls %v", slots)
		}
	})
	atMost(t, "rows", read, 5)
}

func TestTheIndexFindsWhatReadingEveryExecutionFinds(t *testing.T) {
	db := furnished(t)
	must(t, db.exec(t.Context(), `
		INSERT INTO executions (id, user_id, agent_id, version, tenant, end_user, input_message, input_data, text, created_at)
		SELECT md5('searched' || n)::uuid, ?, ?, 1, 't' || n % 2, '', 'Where is ORD-' || n || CASE WHEN n % 300 = 7 THEN E' Ölkanne\n東京 100%_' ELSE '' END,
			json_build_object('sku', 'x' || n % 50), 'It left on day ' || n % 9, now()
		FROM generate_series(1, 2000) n`, someUser, someAgent))
	finish := func(which string) {
		must(t, db.exec(t.Context(), `UPDATE executions SET status = 'SUCCEEDED', finished_at = now() WHERE finished_at IS NULL AND `+which))
	}
	finish(`input_message NOT LIKE '%-_07 %'`)
	must(t, db.indexTexts(t.Context()))
	finish(`input_message LIKE '%-307 %'`) // That leaves one that is not indexed yet, and two that are unfinished.
	lastEight, err := first(scan[string](t.Context(), db, `SELECT right(md5('searched5'), 8)`))
	must(t, err)

	for words, want := range map[string]int{
		"ord-1234": 1, "rd-12 DAY": 111, "Ölkanne": 7, "lkann 京": 7, "0%_": 7, `"x49"`: 40, "where": 2000, "is 77": 38, "77": 38,
		"nowhere": 0, "ORD-5-": 0, lastEight: 1,
	} {
		for _, who := range []domain.Person{{}, {Tenant: "t1"}} {
			f := domain.ExecutionFilter{UserID: someUser, Person: who, Words: strings.Fields(words), Limit: 700}
			all, err := db.executions(t.Context(), db.matchingExecutions(f).Order("number DESC"))
			must(t, err)
			total, err := db.CountExecutions(t.Context(), f)
			must(t, err)
			var found []*domain.Execution
			for more := true; more; {
				page, err := db.Executions(t.Context(), f)
				must(t, err)
				found = append(found, page...)
				more = len(page) == f.Limit
				if more {
					f.Before = page[len(page)-1].Number
				}
			}
			sameID := func(a, b *domain.Execution) bool { return a.ID == b.ID }
			if !slices.EqualFunc(found, all, sameID) || total != len(all) || who.Tenant == "" && total != want {
				t.Errorf("%q for %v: the pages have %d, the count is %d, reading all finds %d, and all tenants have %d", words, who, len(found), total, len(all), want)
			}
		}
	}
	must(t, db.exec(t.Context(), `VACUUM execution_trigrams`))
	for _, word := range []string{"ord-1234", "where"} {
		atMost(t, fmt.Sprintf("rows for a page of %q", word), rowsRead(t, db, func(ctx context.Context) {
			_, err := db.Executions(ctx, domain.ExecutionFilter{UserID: someUser, Words: []string{word}, Limit: 50})
			must(t, err)
		}), 3*newestRead)
	}
}
