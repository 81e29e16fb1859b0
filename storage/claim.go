package storage

import (
	"cmp"
	"context"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/conversation"
	"github.com/roost-server/roost/domain/journal"
)

// A statement that claims executions consists of claiming, a condition and claimed. It fences whoever had them before.
const (
	claiming = `UPDATE executions x SET epoch = epoch + 1, serial = 0, running_since = coalesce(running_since, now())`
	claimed  = ` RETURNING ` + claimColumns + `,
		CASE WHEN x.session_id IS NOT NULL THEN handover_at(x.session_id, x.number, x.agent_id) END AS handover`

	claimColumns = executionColumns + `, x.ticket, x.crashes, x.taken_by IS NOT NULL AS jobless,
		extract(epoch FROM x.ran_for + (now() - x.running_since))::float8 AS seconds,
		(SELECT id FROM agent_versions v WHERE v.agent_id = x.agent_id AND v.version = x.version) AS version_id`
)

// With ticket = $2, Postgres might read the index of all admitted executions, which its statistics often take for empty.
var claimByTicket = prepared(claiming + ` WHERE id = $1 AND ticket IS NOT DISTINCT FROM $2` + claimed)

type claimRow struct {
	Row     executionRow `bun:"embed:"`
	Ticket  int
	Crashes int
	// Jobless says that the node claimed the execution while accepting it.
	Jobless bool
	// Seconds is how long it has run so far.
	Seconds   float64
	VersionID string
	Handover  *domain.Handover

	// root is set if the execution was claimed as it began a conversation. Its branch then need not be read back.
	root *conversation.Turn
	// onProgress is for its lease, and may be nil.
	onProgress func()
}

func (r *claimRow) job() driveArgs { return driveArgs{ID: r.Row.ID, Ticket: r.Ticket} }

// claim takes the execution over, or returns nil if the job's ticket is no longer good. It may be repeated.
func (db *DB) claim(ctx context.Context, job driveArgs) (*claimRow, error) {
	return first(run[*claimRow](ctx, db, claimByTicket, job.ID, job.Ticket))
}

// assignment reads the state of an execution that has been claimed.
func (db *DB) assignment(ctx context.Context, row *claimRow) (*journal.Assignment, error) {
	e := row.Row.execution()
	a := &journal.Assignment{Handover: row.Handover, RunningTime: time.Duration(row.Seconds * float64(time.Second)), Crashes: row.Crashes}
	var reads errgroup.Group
	if e.LastSequence == 0 && !e.IsWorkflow { // It will ask a model next, and someone is waiting for that.
		reads.Go(func() (err error) {
			a.Environment, err = db.Environment(ctx, e.AgentID)
			return err
		})
	}
	err := db.readState(ctx, row, a)
	err = cmp.Or(err, reads.Wait())
	if domain.CodeOf(err) == domain.NotFound {
		return nil, domain.ErrFenced // Its agent has been deleted.
	}
	return a, err
}

func (db *DB) readState(ctx context.Context, row *claimRow, into *journal.Assignment) (err error) {
	into.Spec, err = db.sharedSpec(ctx, row.VersionID, row.Row.AgentID, row.Row.Version)
	if err != nil {
		return err
	}
	into.Checkpoint, err = first(db.checkpoints(ctx, []*domain.Execution{row.Row.execution()}))
	if err != nil {
		return err
	}
	// The branch is read last. A call that is decided in between then looks undecided, which parking puts right;
	// the other way round, it would look answered while its answer was missing.
	branch, err := db.branch(ctx, row)
	into.Checkpoint.SetBranch(branch)
	return err
}

func (db *DB) branch(ctx context.Context, row *claimRow) (conversation.Branch, error) {
	if row.root != nil {
		return conversation.NewBranch(conversation.Path{Turns: []conversation.Turn{*row.root}}, row.Row.ID), nil
	}
	return conversation.Load(ctx, db, row.Row.execution())
}
