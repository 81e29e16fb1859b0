package storage

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/xslices"
)

type experimentRow struct {
	bun.BaseModel  `bun:"table:experiments"`
	ID             string
	UserID         string
	AgentID        string
	DatasetID      string
	DatasetVersion int
	Spec           domain.ExperimentSpec
}

func (db *DB) selectExperiments() *bun.SelectQuery {
	return from[experimentRow](db).Where(mostly(notDeleted("agent_id")))
}

func (db *DB) experiments(ctx context.Context, q *bun.SelectQuery) ([]*domain.Experiment, error) {
	rows, err := fetch[experimentRow](ctx, db, q)
	return xslices.Map(rows, func(r experimentRow) *domain.Experiment {
		return &domain.Experiment{
			ID: r.ID, UserID: r.UserID, AgentID: r.AgentID, DatasetID: r.DatasetID, DatasetVersion: r.DatasetVersion, ExperimentSpec: r.Spec,
		}
	}), err
}

// CreateExperiment implements domain.ExperimentStore.
func (db *DB) CreateExperiment(ctx context.Context, x *domain.Experiment) error {
	row := &experimentRow{ID: x.ID, UserID: x.UserID, AgentID: x.AgentID, DatasetID: x.DatasetID, DatasetVersion: x.DatasetVersion, Spec: x.ExperimentSpec}
	if err := db.write(ctx, db.pool.NewInsert().Model(row)); err != nil {
		return err
	}
	// The cases come in no order of their own, so that the first of them are a fair sample.
	return db.exec(ctx, `
		INSERT INTO trials (experiment_id, number, case_id, arm, repeat)
		SELECT ?, row_number() OVER (ORDER BY digest, repeat, arm), id, arm, repeat
		FROM (?) AS c, generate_series(0, ? - 1) AS arm, generate_series(0, ? - 1) AS repeat`,
		x.ID, db.casesIn(x.DatasetID).Column("id", "digest").For("KEY SHARE"), len(x.Arms), x.Repeats)
}

// ExperimentByID implements domain.ExperimentStore.
func (db *DB) ExperimentByID(ctx context.Context, id string) (*domain.Experiment, error) {
	return first(db.experiments(ctx, db.selectExperiments().Where("id = ?", asID(id))))
}

// Experiments implements domain.ExperimentStore.
func (db *DB) Experiments(ctx context.Context, f domain.ExperimentFilter) ([]*domain.Experiment, error) {
	return db.experiments(ctx, db.matchingExperiments(f).Order("id DESC").Limit(int64(f.Limit)))
}

// CountExperiments implements domain.ExperimentStore.
func (db *DB) CountExperiments(ctx context.Context, f domain.ExperimentFilter) (int, error) {
	return db.count(ctx, db.matchingExperiments(f))
}

func (db *DB) matchingExperiments(f domain.ExperimentFilter) *bun.SelectQuery {
	return db.selectExperiments().Where("user_id = ?", f.UserID).
		Apply(ifSet("agent_id = ?", f.AgentID), ifSet("dataset_id = ?", f.DatasetID), ifSet("id < ?", f.BeforeID))
}

// LockExperiment implements domain.ExperimentStore.
func (db *DB) LockExperiment(ctx context.Context, id string) (*domain.Execution, error) {
	return first(db.executions(ctx, db.selectExecutions().Where("id = ?", id).For("NO KEY UPDATE")))
}

// AddExperimentUsage implements domain.ExperimentStore.
func (db *DB) AddExperimentUsage(ctx context.Context, id string, usage domain.Usage) error {
	if usage == (domain.Usage{}) {
		return nil
	}
	return db.exec(ctx, `UPDATE executions `+addToTotals+` WHERE id = ?id`, &struct {
		domain.Usage
		ID string
	}{usage, id})
}

// RunningTime implements evaluation.Store.
func (db *DB) RunningTime(ctx context.Context, id string) (time.Duration, error) {
	return first(scan[time.Duration](ctx, db, `SELECT (1e9 * extract(epoch FROM ran_for))::bigint FROM executions WHERE id = ?`, id))
}

// OpenTrials implements domain.ExperimentStore.
func (db *DB) OpenTrials(ctx context.Context, experimentID string, status domain.TrialStatus, limit int) ([]*domain.Trial, error) {
	return fetch[*domain.Trial](ctx, db, from[domain.Trial](db).
		Where("experiment_id = ? AND status = ?", experimentID, status).Order("number").Limit(int64(limit)))
}

// Trials implements domain.ExperimentStore.
func (db *DB) Trials(ctx context.Context, experimentID string, caseIDs []string) ([]*domain.Trial, error) {
	return fetch[*domain.Trial](ctx, db, from[domain.Trial](db).
		Where("experiment_id = ? AND case_id = ANY (?)", experimentID, uuids(caseIDs)).Order("arm", "repeat"))
}

// SaveTrial implements domain.ExperimentStore.
func (db *DB) SaveTrial(ctx context.Context, t *domain.Trial) error {
	return db.write(ctx, db.pool.NewUpdate().Model(t).ExcludeColumn("experiment_id", "number", "case_id", "arm", "repeat").
		Value("execution_id", "?", orNull(t.ExecutionID)).Value("awaited_id", "?", orNull(t.AwaitedID)).
		Where("(experiment_id, number) = (?experiment_id, ?number)"))
}

// SkipWaitingTrials implements domain.ExperimentStore.
func (db *DB) SkipWaitingTrials(ctx context.Context, experimentID string) error {
	return db.exec(ctx, `UPDATE trials SET status = 'SKIPPED', problems = ? WHERE experiment_id = ? AND status = 'WAITING'`,
		`["the experiment ended before it had begun"]`, experimentID)
}

// Tallies implements domain.ExperimentStore.
func (db *DB) Tallies(ctx context.Context, experimentID string) ([]domain.Tally, error) {
	return scan[domain.Tally](ctx, db, `
		SELECT case_id, arm, count(*) AS total, count(*) FILTER (WHERE status = 'PASSED') AS passed,
			count(*) FILTER (WHERE status = 'FAILED') AS failed, count(*) FILTER (WHERE status = 'SKIPPED') AS skipped,
			sum(divergences) AS divergences, coalesce(sum(seconds) FILTER (WHERE status IN ('PASSED', 'FAILED')), 0) AS seconds,
			sum(input_tokens)::bigint AS input_tokens, sum(cached_input_tokens)::bigint AS cached_input_tokens,
			sum(output_tokens)::bigint AS output_tokens, sum(cost)::bigint AS cost, bool_or(unpriced) AS unpriced
		FROM trials WHERE experiment_id = ? GROUP BY case_id, arm ORDER BY (SELECT name FROM cases WHERE id = case_id), case_id, arm`, experimentID)
}
