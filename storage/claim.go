package storage

import (
	"context"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/conversation"
	"github.com/roost-server/roost/domain/journal"
)

// A statement that claims executions consists of claiming, a condition and claimed. It fences whoever had them before.
const (
	claiming = `UPDATE executions x SET epoch = epoch + 1, serial = 0, running_since = coalesce(running_since, now())`
	claimed  = ` RETURNING ` + executionColumns + `, x.ticket, x.crashes, x.taken_by IS NOT NULL AS jobless,
		extract(epoch FROM x.ran_for + (now() - x.running_since))::float8 AS seconds,
		(SELECT spec FROM agent_versions v WHERE v.agent_id = x.agent_id AND v.version = x.version) AS spec,
		CASE WHEN x.session_id IS NOT NULL THEN handover_at(x.session_id, x.number, x.agent_id) END AS handover`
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
	Seconds  float64
	Spec     *domain.AgentSpec
	Handover *domain.Handover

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
	cp, err := first(db.checkpoints(ctx, []*domain.Execution{row.Row.execution()}))
	if err != nil {
		return nil, err
	}
	// The branch is read last. A call that is decided in between then looks undecided, which parking puts right;
	// the other way round, it would look answered while its answer was missing.
	branch, err := db.branch(ctx, row)
	if err != nil {
		return nil, err
	}
	cp.SetBranch(branch)
	ranFor := time.Duration(row.Seconds * float64(time.Second))
	return &journal.Assignment{Checkpoint: cp, Spec: row.Spec, Handover: row.Handover, RunningTime: ranFor, Crashes: row.Crashes}, nil
}

func (db *DB) branch(ctx context.Context, row *claimRow) (conversation.Branch, error) {
	if row.root != nil {
		return conversation.NewBranch(conversation.Path{Turns: []conversation.Turn{*row.root}}, row.Row.ID), nil
	}
	return conversation.Load(ctx, db, row.Row.execution())
}
