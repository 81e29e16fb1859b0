package storage

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/lib/pq"
	"github.com/riverqueue/river"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/schema"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/xslices"
)

const reapBatch = 500

// orphan is an execution that counts as running, but that nobody runs.
type orphan struct {
	ID     string `json:"id"`
	Ticket int    `json:"ticket"`
	// Crashed says that its node died, at about SeenAt.
	Crashed bool       `json:"crashed"`
	SeenAt  *time.Time `json:"seen_at"`
}

// orphanedJob is a job that counts as running, but that nobody runs. Only a drive job has an Execution.
type orphanedJob struct {
	JobID     int64
	Kind      string
	Execution orphan `bun:"embed:"`
}

// deletedJob is a job of any kind, as it is to be inserted again.
type deletedJob struct {
	JobKind      string
	Queue        string
	Args         domain.JSON
	AttemptsLeft int
}

func (j deletedJob) Kind() string                 { return j.JobKind }
func (j deletedJob) MarshalJSON() ([]byte, error) { return j.Args, nil }
func (j deletedJob) InsertOpts() river.InsertOpts {
	return river.InsertOpts{Queue: j.Queue, MaxAttempts: j.AttemptsLeft}
}

// reap puts orphans back in the queue.
func (db *DB) reap(ctx context.Context) error {
	if !db.steady() && len(*db.presence.killed.Load()) == 0 {
		return nil
	}
	// A frozen node's transactions time out only once they are idle. Several that queue for one lock would each
	// get it in turn, and keep the others out for many timeouts.
	err := db.exec(ctx, `
		SELECT pg_terminate_backend(pid) FROM pg_stat_activity JOIN nodes n ON application_name = 'roost ' || n.id
		WHERE ? AND xact_start < ? AND usename = current_user`,
		db.isDead(), ago(db.beatInterval()))
	if err != nil {
		return err
	}
	if err := errors.Join(db.reapAll(ctx, db.reapJobs), db.reapAll(ctx, db.reapJobless)); err != nil {
		return err
	}
	if !db.steady() {
		return nil
	}
	// A dead node's row is kept for a while, so that health can report a node as missing.
	return db.repeat(ctx, db.deleteBatch("nodes", reapBatch, "seen_at < ?", ago(12*db.opts.Expiry)))
}

// isDead is the condition that the node n has been killed, has let its heartbeat expire, or has no row.
func (db *DB) isDead() schema.QueryWithArgs {
	return bun.SafeQuery(`(n.id IS NULL OR `+lastBeatOf+` = ANY (?::text[]) OR ? AND n.seen_at < ?)`,
		*db.presence.killed.Load(), db.steady(), ago(db.opts.Expiry))
}

// reapAll repeats some, each time in a transaction of its own, until it finds less than a full batch.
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

// reapJobless is for executions without a job: those of dead nodes, and those that this node does not know to be its
// own, as happens when the answer to its commit is lost.
func (db *DB) reapJobless(ctx context.Context) (int, error) {
	driven := slices.Collect(maps.Keys(db.drivers.leases()))
	orphans, err := scan[orphan](ctx, db, `
		SELECT x.id, ticket, taken_by <> ?0 AS crashed, n.seen_at
		FROM executions x LEFT JOIN nodes n ON n.id = taken_by
		WHERE ticket IS NOT NULL AND taken_by IS NOT NULL AND CASE
			WHEN taken_by = ?0 THEN running_since < ?1 AND x.id <> ALL (?2::uuid[])
			ELSE ?4 END
		LIMIT ?3 FOR NO KEY UPDATE OF x SKIP LOCKED`, db.nodeID, ago(db.opts.Expiry), uuids(driven), reapBatch, db.isDead())
	if err != nil || len(orphans) == 0 {
		return 0, err
	}
	return len(orphans), db.requeue(ctx, orphans)
}

// reapJobs goes by who fetched a job, not by who claimed its execution, since a node can die between the two.
func (db *DB) reapJobs(ctx context.Context) (int, error) {
	orphans, err := db.orphanedJobs(ctx)
	if err != nil || len(orphans) == 0 {
		return 0, err
	}
	drives := xslices.Filter(orphans, func(o orphanedJob) bool { return o.Kind == driveKind })
	if err := db.requeue(ctx, xslices.Map(drives, func(o orphanedJob) orphan { return o.Execution })); err != nil {
		return 0, err
	}
	// The old job is replaced, not retried: a frozen node that woke could mark a retried one as done.
	// One whose ticket still holds was skipped as locked, and stays for next time.
	deleted, err := scan[deletedJob](ctx, db, `
		DELETE FROM river_job j WHERE id IN (?) AND NOT EXISTS (
			SELECT FROM executions WHERE id = (j.args->>'id')::uuid AND ticket = (j.args->>'ticket')::int)
		RETURNING kind AS job_kind, queue, args, max_attempts - attempt AS attempts_left`,
		bun.List(xslices.Map(orphans, func(o orphanedJob) int64 { return o.JobID })))
	if err != nil {
		return 0, err
	}
	again := xslices.Filter(deleted, func(j deletedJob) bool { return j.JobKind != driveKind && j.AttemptsLeft > 0 })
	return len(deleted), enqueue(ctx, db, again...)
}

// orphanedJobs locks the jobs of dead nodes, and those of this node that it has lost track of, as happens when the
// database goes away between handing a job out and hearing that it is done.
func (db *DB) orphanedJobs(ctx context.Context) ([]orphanedJob, error) {
	active := pq.Int64Array{}
	db.activeJobs.Range(func(id, _ any) bool {
		active = append(active, id.(int64))
		return true
	})
	return scan[orphanedJob](ctx, db, `
		SELECT j.id AS job_id, kind, args->>'id' AS id, (args->>'ticket')::int AS ticket, holder <> ?0 AS crashed, n.seen_at
		FROM river_job j
		CROSS JOIN LATERAL (SELECT attempted_by[cardinality(attempted_by)]) AS h (holder)
		LEFT JOIN nodes n ON n.id = holder
		WHERE state = 'running' AND CASE
			WHEN holder = ?0 THEN attempted_at < ?1 AND j.id <> ALL (?2::bigint[])
			ELSE ?4 END
		LIMIT ?3 FOR UPDATE OF j SKIP LOCKED`, db.nodeID, ago(db.opts.Expiry), active, reapBatch, db.isDead())
}

// requeue fences whoever holds the executions and gives each a new job. They keep their places.
func (db *DB) requeue(ctx context.Context, orphans []orphan) error {
	jobs, err := scan[driveArgs](ctx, db, `
		WITH taken AS (
			SELECT x.id, o.crashed, o.seen_at
			FROM json_to_recordset(?) AS o (id uuid, ticket int, crashed boolean, seen_at timestamptz)
			JOIN executions x USING (id, ticket) ORDER BY x.id FOR NO KEY UPDATE OF x SKIP LOCKED
		)
		UPDATE executions x SET epoch = epoch + 1, ticket = epoch + 1, taken_by = NULL, running_since = NULL,
			crashes = crashes + (crashed AND running_since IS NOT NULL)::int,
			ran_for = ran_for + greatest(coalesce(seen_at, now()) - running_since, '0')
		FROM taken WHERE x.id = taken.id RETURNING x.id, x.ticket, x.crashes`, records(orphans))
	if err != nil {
		return err
	}
	return enqueue(ctx, db, jobs...)
}
