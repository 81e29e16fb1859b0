package storage

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/xslices"
)

var _ domain.DocumentStore = (*DB)(nil)

// isPassage matches the memories m of the document d.
const isPassage = `m.pool_id = d.pool_id AND m.source = d.source COLLATE "default" AND m.source <> ''
	AND starts_with(m.external_id, '` + domain.PassagePrefix + `')`

type documentRow struct {
	bun.BaseModel `bun:"table:documents,alias:d"`
	ID            string `bun:",pk"`
	UserID        string
	AgentID       string
	PoolID        string
	domain.Person
	Source         string
	SyncedFrom     string
	Edition        int
	FileID         string
	Checksum       string
	Metadata       domain.JSON `bun:"type:json,nullzero"`
	ReplacesSource bool
	Status         domain.DocumentStatus
	Progress       float64
	Attempts       int
	Error          string
	ReadyFileID    string `bun:",nullzero"`
	Warning        string
	CreatedAt      time.Time
	UpdatedAt      time.Time
}

func (db *DB) documentsWithFiles() *bun.SelectQuery {
	const shown = `SELECT json_build_object('id', id, 'name', name, 'mediaType', media_type, 'size', size, 'problem', problem) FROM files`
	return from[documentRow](db).ColumnExpr("d.*").Where(mostly(notDeleted("agent_id"))).
		ColumnExpr("(" + shown + " WHERE id = d.file_id) AS file, (" + shown + " WHERE id = d.ready_file_id) AS ready_file")
}

// DocumentByID implements domain.DocumentStore.
func (db *DB) DocumentByID(ctx context.Context, id string) (*domain.SourceDocument, error) {
	return first(fetch[*domain.SourceDocument](ctx, db, db.documentsWithFiles().Where("id = ?", asID(id))))
}

// Documents implements domain.DocumentStore.
func (db *DB) Documents(ctx context.Context, s domain.DocumentSelection) ([]*domain.SourceDocument, error) {
	return fetch[*domain.SourceDocument](ctx, db, db.matchingDocuments(s).
		Apply(when(s.After.ID != "", "(source, id) > (?, ?)", s.After.Source, asID(s.After.ID))).
		Order("source", "id").Limit(int64(s.Limit)))
}

// CountDocuments implements domain.DocumentStore.
func (db *DB) CountDocuments(ctx context.Context, s domain.DocumentSelection) (int, error) {
	return db.count(ctx, db.matchingDocuments(s))
}

func (db *DB) matchingDocuments(s domain.DocumentSelection) *bun.SelectQuery {
	return db.documentsWithFiles().Where("user_id = ? AND ?", s.UserID, coveredBy(s.Person)).Apply(
		ifSet("agent_id = ?", s.AgentID),
		ifSet("pool_id = ?", s.PoolID),
		ifSet("source = ?", s.Source),
		ifSet("synced_from = ?", s.SyncedFrom),
		ifSet("status = ?", s.Status),
	)
}

// SaveDocument implements domain.DocumentStore.
func (db *DB) SaveDocument(ctx context.Context, d *domain.SourceDocument) error {
	return db.write(ctx, db.pool.NewInsert().On("CONFLICT (id) DO UPDATE").Returning("NULL").Model(&documentRow{
		ID: d.ID, UserID: d.UserID, AgentID: d.AgentID, PoolID: d.PoolID, Person: d.Person, Source: d.Source, SyncedFrom: d.SyncedFrom,
		Edition: d.Edition, FileID: d.FileID, Checksum: d.Checksum, Metadata: d.Metadata, ReplacesSource: d.ReplacesSource,
		Status: d.Status, Progress: d.Progress, Attempts: d.Attempts, Error: d.Error, ReadyFileID: d.ReadyFileID, Warning: d.Warning,
		CreatedAt: d.CreatedAt, UpdatedAt: d.UpdatedAt,
	}))
}

// SaveProgress implements domain.DocumentStore.
func (db *DB) SaveProgress(ctx context.Context, d *domain.SourceDocument) (bool, error) {
	return first(fetch[bool](ctx, db, db.pool.NewUpdate().Table("documents").Set("progress = ?, attempts = ?", d.Progress, d.Attempts).
		Where("id = ? AND edition = ? AND status = ?", d.ID, d.Edition, domain.DocumentReading).Returning("true")))
}

// DeleteDocuments implements domain.DocumentStore.
func (db *DB) DeleteDocuments(ctx context.Context, ids ...string) error {
	_, err := db.discardMemories(ctx, `SELECT number FROM documents d JOIN memories m ON `+isPassage+` WHERE d.id = ANY (?)`, uuids(ids))
	if err != nil {
		return err
	}
	return db.write(ctx, db.pool.NewDelete().Table("documents").Where("id = ANY (?)", uuids(ids)))
}

// DeleteDocumentsOfSource implements domain.MemoryStore.
func (db *DB) DeleteDocumentsOfSource(ctx context.Context, poolIDs []string, source string) error {
	return db.write(ctx, db.pool.NewDelete().Table("documents").Where("pool_id = ANY (?) AND source = ?", uuids(poolIDs), source))
}

// Passages implements domain.DocumentStore.
func (db *DB) Passages(ctx context.Context, d *domain.SourceDocument, after int64, limit int) ([]*domain.Memory, error) {
	position := 0
	if after != 0 {
		found, err := scan[int](ctx, db, `SELECT position FROM memories WHERE number = ? AND pool_id = ?`, after, d.PoolID)
		if err != nil {
			return nil, err
		}
		if len(found) == 0 {
			return nil, domain.Errorf(domain.Conflict, "the document has changed since that cursor: list its passages from the start")
		}
		position = found[0]
	}
	return fetch[*domain.Memory](ctx, db, db.unexpiredMemories(domain.Now(), domain.MemoryCriteria{}).ColumnExpr(memoryColumns).
		Join("JOIN memory_pools p ON p.id = m.pool_id JOIN documents d ON d.id = ? AND "+isPassage, d.ID).
		Where("m.position > ?", position).Order("m.position").Limit(int64(limit)))
}

// CountPassages implements domain.DocumentStore.
func (db *DB) CountPassages(ctx context.Context, documentIDs []string) (map[string]domain.PassageCounts, error) {
	type row struct {
		domain.PassageCounts
		ID string
	}
	rows, err := scan[row](ctx, db, `
		SELECT d.id, count(*) AS "all",
			count(*) FILTER (WHERE EXISTS (SELECT FROM memory_vectors WHERE memory = m.number AND due IS NOT NULL AND NOT refused)) AS pending
		FROM documents d JOIN memories m ON `+isPassage+` WHERE d.id = ANY (?) GROUP BY d.id`, uuids(documentIDs))
	counts := map[string]domain.PassageCounts{}
	for _, r := range rows {
		counts[r.ID] = r.PassageCounts
	}
	return counts, err
}

// KeepPassages implements domain.MemoryStore.
func (db *DB) KeepPassages(ctx context.Context, passages []*domain.Memory, wholeSource bool) error {
	one := passages[0]
	places := xslices.Map(passages, func(m *domain.Memory) map[string]any {
		return map[string]any{"external_id": m.ExternalID, "page": m.Page, "position": m.Position}
	})
	return db.exec(ctx, `
		WITH kept AS MATERIALIZED (
			SELECT * FROM json_to_recordset(?0) AS k (external_id text, page int, position int)
		), moved AS (
			UPDATE memories m SET page = k.page, position = k.position, metadata = ?3 FROM kept k
			WHERE m.pool_id = ?1 AND m.external_id = k.external_id AND m.external_id <> ''
				AND (m.page, m.position, m.metadata) IS DISTINCT FROM (k.page, k.position, ?3::jsonb)
		)
		DELETE FROM memories WHERE pool_id = ?1 AND source = ?2 AND (?4 OR starts_with(external_id, ?5)) AND external_id IN (
			SELECT external_id FROM memories WHERE pool_id = ?1 AND source = ?2 EXCEPT SELECT external_id FROM kept)`,
		document(&places), one.PoolID, one.Source, orNull(one.Metadata), wholeSource, domain.PassagePrefix)
}
