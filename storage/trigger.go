package storage

import (
	"cmp"
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/safetext"
	"github.com/roost-server/roost/domain/xslices"
)

var _ domain.TriggerStore = (*DB)(nil)

type triggerRow struct {
	bun.BaseModel    `bun:"table:triggers"`
	ID               string `bun:",pk"`
	UserID           string
	Name             string
	Spec             domain.TriggerSpec
	AgentID          string `bun:",nullzero"`
	WorkflowID       string `bun:",nullzero"`
	SourceAgentID    string `bun:",nullzero"`
	SourceWorkflowID string `bun:",nullzero"`
	Enabled          bool
	NextFireAt       *time.Time
	LastExecutionID  string `bun:",nullzero"`
	SealedSecret     []byte
	CreatedAt        time.Time
}

func toTriggerRow(t *domain.Trigger) *triggerRow {
	return &triggerRow{
		ID: t.ID, UserID: t.UserID, Name: t.Name, Spec: t.TriggerSpec,
		AgentID: t.AgentID, WorkflowID: t.WorkflowID, SourceAgentID: t.SourceAgentID, SourceWorkflowID: t.SourceWorkflowID,
		Enabled: t.Enabled, NextFireAt: t.NextFireAt, LastExecutionID: t.LastExecutionID, SealedSecret: t.SealedSecret, CreatedAt: t.CreatedAt,
	}
}

func (db *DB) triggers(ctx context.Context, q *bun.SelectQuery) ([]*domain.Trigger, error) {
	type row struct {
		domain.Trigger
		Spec domain.TriggerSpec
	}
	rows, err := fetch[*row](ctx, db, q)
	return xslices.Map(rows, func(r *row) *domain.Trigger {
		r.TriggerSpec = r.Spec
		return &r.Trigger
	}), err
}

// Trigger implements domain.TriggerStore.
func (db *DB) Trigger(ctx context.Context, userID, ref string) (*domain.Trigger, error) {
	return db.trigger(ctx, ref, db.selectTrigger(userID, ref))
}

// TriggerByID implements domain.TriggerStore.
func (db *DB) TriggerByID(ctx context.Context, id string) (*domain.Trigger, error) {
	return db.trigger(ctx, id, from[triggerRow](db).Where("id = ?", asID(id)))
}

// LockTrigger implements domain.TriggerStore.
func (db *DB) LockTrigger(ctx context.Context, userID, ref string) (*domain.Trigger, error) {
	if !domain.IsID(ref) {
		// A name is the key under which applying is idempotent.
		if err := db.lock(ctx, lockIdempotencyKey, userID+ref); err != nil {
			return nil, err
		}
	}
	return db.trigger(ctx, ref, db.selectTrigger(userID, ref).For("NO KEY UPDATE"))
}

func (db *DB) selectTrigger(userID, ref string) *bun.SelectQuery {
	return from[triggerRow](db).Where("user_id = ? AND (id = ? OR name = ?)", refArgs(userID, safetext.Clean(ref))...)
}

func (db *DB) trigger(ctx context.Context, ref string, q *bun.SelectQuery) (*domain.Trigger, error) {
	t, err := first(db.triggers(ctx, q))
	if err == nil && t == nil {
		return nil, domain.Errorf(domain.NotFound, "there is no trigger %q", ref)
	}
	return t, err
}

// Triggers implements domain.TriggerStore.
func (db *DB) Triggers(ctx context.Context, userID, afterName string, limit int) ([]*domain.Trigger, error) {
	return db.triggers(ctx, from[triggerRow](db).Where("user_id = ? AND name > ?", userID, afterName).Order("name").Limit(int64(limit)))
}

// CountTriggers implements domain.TriggerStore.
func (db *DB) CountTriggers(ctx context.Context, userID string) (int, error) {
	return db.count(ctx, from[triggerRow](db).Where("user_id = ?", userID))
}

// DueTriggers implements domain.TriggerStore.
func (db *DB) DueTriggers(ctx context.Context, now time.Time, limit int) ([]*domain.Trigger, error) {
	return db.triggers(ctx, from[triggerRow](db).Where("next_fire_at <= ?", now).Order("next_fire_at").Limit(int64(limit)))
}

// TriggersHearing implements domain.TriggerStore.
func (db *DB) TriggersHearing(ctx context.Context, o domain.Occurrence) ([]*domain.Trigger, error) {
	return db.triggers(ctx, from[triggerRow](db).Where("?", hearing(o)).Order("name"))
}

// SaveTrigger implements domain.TriggerStore.
func (db *DB) SaveTrigger(ctx context.Context, t *domain.Trigger) error {
	if err := db.keepAgents(ctx, t.TargetID(), t.SourceAgentID, t.SourceWorkflowID); err != nil {
		return err
	}
	err := db.write(ctx, db.pool.NewInsert().Model(toTriggerRow(t)).ExcludeColumn("last_execution_id").On("CONFLICT (id) DO UPDATE"))
	if err != nil {
		return err
	}
	if !t.Enabled {
		return db.setListeners(ctx, t.ID, t.UserID, "", nil)
	}
	return db.setListeners(ctx, t.ID, t.UserID, cmp.Or(t.SourceAgentID, t.SourceWorkflowID), t.Events)
}

// AdvanceTrigger implements domain.TriggerStore.
func (db *DB) AdvanceTrigger(ctx context.Context, t *domain.Trigger) error {
	return db.update(ctx, toTriggerRow(t), "next_fire_at", "last_execution_id")
}

// DeleteTrigger implements domain.TriggerStore.
func (db *DB) DeleteTrigger(ctx context.Context, id string) error {
	return db.deleteByID(ctx, "triggers", id)
}
