package storage

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/journal"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/xslices"
)

// LockCheckpoints implements journal.Store.
func (db *DB) LockCheckpoints(ctx context.Context, ids []string) ([]*journal.Checkpoint, error) {
	executions, err := db.executions(ctx,
		db.selectExecutions().Where("id = ANY (?) AND finished_at IS NULL", uuids(ids)).Order("id").For("NO KEY UPDATE"))
	if err != nil {
		return nil, err
	}
	return db.checkpoints(ctx, executions)
}

// checkpoints rebuilds the state of executions from what they have committed.
func (db *DB) checkpoints(ctx context.Context, executions []*domain.Execution) ([]*journal.Checkpoint, error) {
	stored := map[string]*journal.Stored{}
	var agents, workflows, talking []string
	for _, e := range executions {
		stored[e.ID] = &journal.Stored{Execution: *e}
		switch {
		case e.LastSequence == 0 && e.ResumedFromID == "": // It has stored nothing yet.
		case e.IsWorkflow:
			workflows = append(workflows, e.ID)
		default:
			agents = append(agents, e.ID)
		}
		// Events say how far the model calls have got. A workflow makes none, and may have thousands of events.
		if e.LastSequence > 0 && !e.IsWorkflow {
			talking = append(talking, e.ID)
		}
	}
	events, err := db.Events(ctx, talking, 0, math.MaxInt32)
	for _, event := range events {
		s := stored[event.Header().ExecutionID]
		s.Events = append(s.Events, event)
	}
	if err == nil {
		err = errors.Join(
			db.readCalls(ctx, selectAgentsCalls, agents, stored),
			db.readCalls(ctx, selectCallsInUse, workflows, stored),
			db.readRecords(ctx, slices.Concat(agents, workflows), stored),
		)
	}
	return xslices.Map(executions, func(e *domain.Execution) *journal.Checkpoint { return journal.Restore(*stored[e.ID]) }), err
}

var (
	selectAgentsCalls = prepared(`SELECT ` + callColumns + ` FROM tool_calls t WHERE execution_id = ANY ($1) ORDER BY call, slot`)
	// These are the calls of a workflow's run that are not retired, and its last.
	selectCallsInUse = prepared(`
		SELECT ` + callColumns + ` FROM unnest($1::uuid[]) AS x (id), LATERAL (
			SELECT * FROM tool_calls WHERE execution_id = x.id AND call = 0 AND NOT retired
			UNION ALL
			SELECT * FROM (SELECT * FROM tool_calls WHERE execution_id = x.id ORDER BY call DESC, slot DESC LIMIT 1) last WHERE retired
		) t ORDER BY slot`)
)

func (db *DB) readCalls(ctx context.Context, selecting statement, ids []string, into map[string]*journal.Stored) error {
	if len(ids) == 0 {
		return nil
	}
	calls, err := toToolCalls(run[*callRow](ctx, db, selecting, uuids(ids)))
	for _, call := range calls {
		s := into[call.ExecutionID]
		s.ToolCalls = append(s.ToolCalls, call)
	}
	return err
}

// record is a step, its progress, a judgment or a withheld answer on its way into append_rare.sql.
type record struct {
	Entry   int    `json:"entry"`
	Kind    string `json:"kind"`
	Name    string `json:"name"`
	Pending bool   `json:"pending"`
	Body    string `json:"body"`
}

// toRecords keeps the order in which they were first made.
func toRecords(n int, entry *journal.Entry) (all []record) {
	put := func(kind, name string, pending bool, body any) {
		r := record{n, kind, name, pending, string(rawjson.Encode(body))}
		if i := slices.IndexFunc(all, func(old record) bool { return old.Kind == kind && old.Name == name }); i >= 0 {
			all[i] = r
		} else {
			all = append(all, r)
		}
	}
	for _, step := range entry.Steps {
		put("step", step.Name, false, step)
	}
	for _, progress := range entry.Items {
		put("progress", progress.Step, false, progress)
	}
	for _, j := range entry.Judgments {
		put("judgment", j.Key, j.Pending(), j)
	}
	if entry.Withheld != nil {
		put("withheld", "", false, entry.Withheld)
	}
	return all
}

// recordRow has the body of a row of execution_records in the field for its kind.
type recordRow struct {
	ExecutionID string
	Step        *domain.StepRun
	Progress    *journal.ItemProgress
	Judgment    *journal.Judgment
	Withheld    *journal.WithheldAnswer
}

var selectRecords = prepared(`
	SELECT execution_id, CASE WHEN kind = 'step' THEN body END AS step, CASE WHEN kind = 'judgment' THEN body END AS judgment,
		CASE WHEN kind = 'progress' THEN body END AS progress, CASE WHEN kind = 'withheld' THEN body END AS withheld
	FROM execution_records WHERE execution_id = ANY ($1) ORDER BY number`)

func (db *DB) readRecords(ctx context.Context, ids []string, into map[string]*journal.Stored) error {
	if len(ids) == 0 {
		return nil
	}
	rows, err := run[recordRow](ctx, db, selectRecords, uuids(ids))
	for _, row := range rows {
		switch s := into[row.ExecutionID]; {
		case row.Step != nil:
			s.Steps = append(s.Steps, row.Step)
		case row.Progress != nil:
			s.Items = append(s.Items, *row.Progress)
		case row.Judgment != nil:
			s.Judgments = append(s.Judgments, row.Judgment)
		default:
			s.Withheld = row.Withheld.Answer
		}
	}
	return err
}

// StepRuns implements domain.ExecutionStore.
func (db *DB) StepRuns(ctx context.Context, executionIDs []string) (map[string][]*domain.StepRun, error) {
	rows, err := run[recordRow](ctx, db, selectRecords, uuids(executionIDs))
	steps := map[string][]*domain.StepRun{}
	for _, row := range rows {
		if row.Step != nil {
			steps[row.ExecutionID] = append(steps[row.ExecutionID], row.Step)
		}
	}
	return steps, err
}
