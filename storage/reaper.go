package storage

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/lib/pq"

	"github.com/roost-server/roost/domain"
)

const reapBatch = 500

// orphan is a job or an execution that counts as running, but that nobody runs.
type orphan struct {
	// JobID is zero for an execution that was taken without a job.
	JobID int64 `json:"-"`
	// ID and Ticket are set for an execution.
	ID     string `json:"id,omitempty"`
	Ticket int    `json:"ticket"`
	// Crashed says that its node died, at about SeenAt.
	Crashed bool       `json:"crashed"`
	SeenAt  *time.Time `json:"seen_at"`
}

// reap puts orphans back in the queue.
func (db *DB) reap(ctx context.Context) error {
	if !db.steady() {
		return nil
	}
	// A frozen node's transactions time out only once they are idle. Several that queue for one lock would each
	// get it in turn, and keep the others out for many timeouts.
	err := db.exec(ctx, `
		SELECT pg_terminate_backend(pid) FROM pg_stat_activity JOIN nodes n ON application_name = 'roost ' || n.id
		WHERE n.seen_at < now() - ?::interval AND xact_start < now() - ?::interval AND usename = current_user`,
		interval(db.opts.Expiry), interval(db.beatInterval()))
	if err != nil {
		return err
	}
	if err := errors.Join(db.reapAll(ctx, db.reapJobs), db.reapAll(ctx, db.reapTaken)); err != nil {
		return err
	}
	// Kept for a while, so that health can report a node as missing.
	return db.exec(ctx, `
		DELETE FROM nodes WHERE id IN (SELECT id FROM nodes WHERE seen_at < now() - ?::interval FOR UPDATE SKIP LOCKED)`,
		interval(12*db.opts.Expiry))
}

func (db *DB) reapAll(ctx context.Context, some func(context.Context) (int, error)) (err error) {
	for reaped := reapBatch; reaped == reapBatch && err == nil; {
		err = db.Tx(ctx, func(ctx context.Context) (err error) {
			reaped, err = some(ctx)
			return err
		})
		if reaped > 0 && err == nil {
			db.opts.Log.Info("took back work that no node was running", "count", reaped)
		}
	}
	return err
}

// reapTaken is for executions without a job: those of dead nodes, and those that this node does not know to be its
// own, as happens when the answer to its commit is lost.
func (db *DB) reapTaken(ctx context.Context) (int, error) {
	orphans, err := scan[orphan](ctx, db, `
		SELECT x.id, ticket, taken_by <> ?0 AS crashed, n.seen_at
		FROM executions x LEFT JOIN nodes n ON n.id = taken_by
		WHERE ticket IS NOT NULL AND taken_by IS NOT NULL AND CASE
			WHEN taken_by = ?0 THEN running_since < now() - ?1::interval AND x.id <> ALL (?2::uuid[])
			ELSE n.id IS NULL OR n.seen_at < now() - ?1::interval END
		LIMIT ?3 FOR NO KEY UPDATE OF x SKIP LOCKED`, db.nodeID, interval(db.opts.Expiry), uuids(db.taken.ids()), reapBatch)
	if err != nil || len(orphans) == 0 {
		return 0, err
	}
	return len(orphans), db.reticket(ctx, orphans)
}

// reapJobs goes by who fetched a job, not by who claimed its execution, since a node can die between the two.
func (db *DB) reapJobs(ctx context.Context) (int, error) {
	orphans, err := db.orphanedJobs(ctx)
	if err != nil || len(orphans) == 0 {
		return 0, err
	}
	if err := db.reticket(ctx, domain.Filter(orphans, func(o orphan) bool { return o.ID != "" })); err != nil {
		return 0, err
	}
	// The old job is replaced, not retried: a frozen node that woke could mark a retried one as done.
	// One whose ticket still holds was skipped as locked, and stays for next time.
	gone, err := scan[int64](ctx, db, `
		WITH gone AS (
			DELETE FROM river_job j WHERE id = ANY (?) AND NOT EXISTS (
				SELECT FROM executions WHERE id = (j.args->>'id')::uuid AND ticket = (j.args->>'ticket')::int)
			RETURNING *
		), again AS (
			INSERT INTO river_job (kind, queue, max_attempts, args)
			SELECT kind, queue, max_attempts - attempt, args FROM gone WHERE kind <> 'drive' AND attempt < max_attempts
		)
		SELECT id FROM gone`, pq.Int64Array(domain.Map(orphans, func(o orphan) int64 { return o.JobID })))
	return len(gone), err
}

// orphanedJobs locks the jobs of dead nodes, and those of this node that it has lost track of, as happens when the
// database goes away between handing a job out and hearing that it is done.
func (db *DB) orphanedJobs(ctx context.Context) ([]orphan, error) {
	active := pq.Int64Array{}
	db.worker.active.Range(func(id, _ any) bool {
		active = append(active, id.(int64))
		return true
	})
	return scan[orphan](ctx, db, `
		SELECT j.id AS job_id, args->>'id' AS id, (args->>'ticket')::int AS ticket, holder <> ?0 AS crashed, n.seen_at
		FROM river_job j
		CROSS JOIN LATERAL (SELECT attempted_by[cardinality(attempted_by)]) AS h (holder)
		LEFT JOIN nodes n ON n.id = holder
		WHERE state = 'running' AND CASE
			WHEN holder = ?0 THEN attempted_at < now() - ?1::interval AND j.id <> ALL (?2::bigint[])
			ELSE n.id IS NULL OR n.seen_at < now() - ?1::interval END
		LIMIT ?3 FOR UPDATE OF j SKIP LOCKED`, db.nodeID, interval(db.opts.Expiry), active, reapBatch)
}

// reticket fences whoever holds the executions and gives each a new job. They keep their places.
func (db *DB) reticket(ctx context.Context, orphans []orphan) error {
	jobs, err := scan[driveArgs](ctx, db, `
		WITH taken AS (
			SELECT x.id, o.crashed, o.seen_at
			FROM json_to_recordset(?) AS o (id uuid, ticket int, crashed boolean, seen_at timestamptz)
			JOIN executions x USING (id, ticket) ORDER BY x.id FOR NO KEY UPDATE OF x SKIP LOCKED
		)
		UPDATE executions x SET epoch = epoch + 1, ticket = epoch + 1, taken_by = NULL, running_since = NULL,
			crashes = crashes + (crashed AND running_since IS NOT NULL)::int,
			ran_for = ran_for + greatest(coalesce(seen_at, now()) - running_since, '0')
		FROM taken WHERE x.id = taken.id RETURNING x.id, x.ticket`, records(orphans))
	if err != nil {
		return err
	}
	return enqueue(ctx, db, jobs...)
}

// interval is a duration as an argument.
func interval(d time.Duration) string { return fmt.Sprintf("%d milliseconds", d.Milliseconds()) }
