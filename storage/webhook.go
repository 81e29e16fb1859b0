package storage

import (
	"cmp"
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/roost-server/roost/domain"
)

var _ domain.WebhookStore = (*DB)(nil)

// Webhook implements domain.WebhookStore.
func (db *DB) Webhook(ctx context.Context, userID, id string) (*domain.Webhook, error) {
	return db.webhook(ctx, id, from[domain.Webhook](db).Where("user_id = ?", asID(userID)))
}

// WebhookByID implements domain.WebhookStore.
func (db *DB) WebhookByID(ctx context.Context, id string) (*domain.Webhook, error) {
	return db.webhook(ctx, id, from[domain.Webhook](db))
}

// LockWebhookByID implements domain.WebhookStore.
func (db *DB) LockWebhookByID(ctx context.Context, id string) (*domain.Webhook, error) {
	return db.webhook(ctx, id, from[domain.Webhook](db).For("NO KEY UPDATE"))
}

func (db *DB) webhook(ctx context.Context, id string, among *bun.SelectQuery) (*domain.Webhook, error) {
	w, err := first(fetch[*domain.Webhook](ctx, db, among.Where("id = ?", asID(id))))
	if err == nil && w == nil {
		return nil, domain.Errorf(domain.NotFound, "there is no webhook %q", id)
	}
	return w, err
}

// Webhooks implements domain.WebhookStore.
func (db *DB) Webhooks(ctx context.Context, userID, beforeID string, limit int) ([]*domain.Webhook, error) {
	return fetch[*domain.Webhook](ctx, db, from[domain.Webhook](db).
		Where("user_id = ?", userID).Apply(ifSet("id < ?", beforeID)).Order("id DESC").Limit(int64(limit)))
}

// CountWebhooks implements domain.WebhookStore.
func (db *DB) CountWebhooks(ctx context.Context, userID string) (int, error) {
	return db.count(ctx, from[domain.Webhook](db).Where("user_id = ?", userID))
}

// WebhooksHearing implements domain.WebhookStore.
func (db *DB) WebhooksHearing(ctx context.Context, o domain.Occurrence) ([]string, error) {
	return fetch[string](ctx, db, from[domain.Webhook](db).Column("id").Where("?", hearing(o)))
}

// DueWebhooks implements domain.WebhookStore. It reads one index entry for each webhook, however many deliveries wait.
func (db *DB) DueWebhooks(ctx context.Context, now time.Time) ([]string, error) {
	return fetch[string](ctx, db, from[domain.Webhook](db).Column("id").
		Where("rests_until IS NULL OR rests_until <= ?", now).
		Where("(SELECT min(next_attempt_at) FROM deliveries WHERE webhook_id = webhook.id AND ticket IS NULL) <= ?", now))
}

// CreateWebhook implements domain.WebhookStore.
func (db *DB) CreateWebhook(ctx context.Context, w *domain.Webhook) error {
	return db.Tx(ctx, func(ctx context.Context) error {
		if err := db.keepAgents(ctx, w.AgentID, w.WorkflowID); err != nil {
			return err
		}
		insert := db.pool.NewInsert().Model(w).Value("agent_id", "?", asID(w.AgentID)).Value("workflow_id", "?", asID(w.WorkflowID))
		if err := db.write(ctx, insert); err != nil {
			return err
		}
		return db.setListeners(ctx, w.ID, w.UserID, cmp.Or(w.AgentID, w.WorkflowID), w.Events)
	})
}

// RedefineWebhook implements domain.WebhookStore.
func (db *DB) RedefineWebhook(ctx context.Context, w *domain.Webhook) error {
	if err := db.keepAgents(ctx, w.AgentID, w.WorkflowID); err != nil {
		return err
	}
	err := db.write(ctx, db.pool.NewUpdate().Model(w).Column("url", "events").
		Set("agent_id = ?, workflow_id = ?", asID(w.AgentID), asID(w.WorkflowID)).Where("id = ?id"))
	if err != nil {
		return err
	}
	if err := db.setListeners(ctx, w.ID, w.UserID, cmp.Or(w.AgentID, w.WorkflowID), w.Events); err != nil {
		return err
	}
	return db.SaveWebhook(ctx, w)
}

// SaveWebhook implements domain.WebhookStore.
func (db *DB) SaveWebhook(ctx context.Context, w *domain.Webhook) error {
	return db.update(ctx, w, "sealed_secret", "sealed_old_secret", "old_secret_expires_at", "last_success_at", "failures", "rests_until")
}

// DeleteWebhook implements domain.WebhookStore.
func (db *DB) DeleteWebhook(ctx context.Context, id string) error {
	return db.deleteByID(ctx, "webhooks", id)
}
