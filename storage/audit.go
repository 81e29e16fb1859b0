package storage

import (
	"context"

	"github.com/roost-server/roost/domain"
)

// AddAudit implements domain.AuditStore.
func (db *DB) AddAudit(ctx context.Context, e *domain.AuditEntry) error {
	return db.exec(ctx, `INSERT INTO audit VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		e.ID, e.UserID, e.Action, e.TargetID, orNull(e.Detail), e.KeyID, e.KeyName, e.ByEndUser, e.CreatedAt)
}

// AuditLog implements domain.AuditStore.
func (db *DB) AuditLog(ctx context.Context, f domain.AuditFilter) ([]*domain.AuditEntry, error) {
	return scan[*domain.AuditEntry](ctx, db, `
		SELECT * FROM audit
		WHERE user_id = ?0 AND ?1 IN ('', action) AND ?2 IN ('', target_id) AND ?3 IN ('', key_id) AND (?4::uuid IS NULL OR id < ?4)
		ORDER BY id DESC LIMIT ?5`, f.UserID, f.Action, f.TargetID, f.KeyID, orNull(f.BeforeID), f.Limit)
}
