package storage

import (
	"context"
	"time"

	"github.com/roost-server/roost/domain"
)

const selectDeliveries = `
	SELECT id, webhook_id, event_id, type, end_user, payload, status, attempts, queued_at, failures, next_attempt_at, ticket, created_at
	FROM deliveries `

// AddDelivery implements domain.WebhookStore.
func (db *DB) AddDelivery(ctx context.Context, d *domain.WebhookDelivery) error {
	return db.exec(ctx, `
		INSERT INTO deliveries (id, webhook_id, event_id, type, end_user, payload, status, queued_at, next_attempt_at, created_at)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (webhook_id, event_id) DO NOTHING`,
		d.ID, d.WebhookID, d.EventID, d.Type, d.EndUser, orNull(d.Payload), d.Status, d.QueuedAt, d.NextAttemptAt, d.CreatedAt)
}

// Delivery implements domain.WebhookStore.
func (db *DB) Delivery(ctx context.Context, id string) (*domain.WebhookDelivery, error) {
	return first(scan[*domain.WebhookDelivery](ctx, db, selectDeliveries+`WHERE id = ANY (?)`, uuids([]string{id})))
}

// Deliveries implements domain.WebhookStore.
func (db *DB) Deliveries(ctx context.Context, f domain.DeliveryFilter) ([]*domain.WebhookDelivery, error) {
	return scan[*domain.WebhookDelivery](ctx, db, selectDeliveries+`
		WHERE webhook_id = ?0 AND (?1 = '' OR status = ?1) AND (?2::uuid IS NULL OR id < ?2) ORDER BY id DESC LIMIT ?3`,
		f.WebhookID, f.Status, orNull(f.BeforeID), f.Limit)
}

// SaveDelivery implements domain.WebhookStore.
func (db *DB) SaveDelivery(ctx context.Context, d *domain.WebhookDelivery) error {
	return db.exec(ctx, `
		UPDATE deliveries SET status = ?, attempts = ?, queued_at = ?, failures = ?, next_attempt_at = ?, ticket = ? WHERE id = ?`,
		d.Status, document(&d.Attempts), d.QueuedAt, d.Failures, d.NextAttemptAt, orNull(d.Ticket), d.ID)
}

// AdmitDeliveries implements domain.WebhookStore.
func (db *DB) AdmitDeliveries(ctx context.Context, webhookID string, now time.Time, window int) ([]domain.DeliveryTicket, error) {
	return scan[domain.DeliveryTicket](ctx, db, `
		UPDATE deliveries SET ticket = gen_random_uuid() WHERE id = ANY (ARRAY(
			SELECT id FROM deliveries WHERE webhook_id = ?0 AND ticket IS NULL AND next_attempt_at <= ?1 ORDER BY next_attempt_at
			LIMIT greatest(0, ?2 - (SELECT count(*) FROM deliveries WHERE webhook_id = ?0 AND ticket IS NOT NULL))
			FOR NO KEY UPDATE SKIP LOCKED))
		RETURNING id, ticket`, webhookID, now, window)
}

// AbandonDeliveries implements domain.WebhookStore.
func (db *DB) AbandonDeliveries(ctx context.Context, before time.Time) error {
	return db.inBatches(ctx, `
		UPDATE deliveries SET status = 'FAILED', next_attempt_at = NULL WHERE id IN (
			SELECT id FROM deliveries WHERE webhook_id IN (SELECT id FROM webhooks WHERE rests_until IS NOT NULL)
				AND next_attempt_at IS NOT NULL AND ticket IS NULL AND queued_at < ?
			LIMIT 500 FOR NO KEY UPDATE SKIP LOCKED)
		RETURNING true`, before)
}

// PruneDeliveries implements domain.WebhookStore.
func (db *DB) PruneDeliveries(ctx context.Context, before time.Time) error {
	return db.inBatches(ctx, `
		DELETE FROM deliveries WHERE id IN (
			SELECT id FROM deliveries WHERE queued_at < ? AND status <> 'PENDING' LIMIT 500 FOR UPDATE SKIP LOCKED)
		RETURNING true`, before)
}
