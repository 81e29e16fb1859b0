package storage

import (
	"context"
	"slices"
	"time"

	"github.com/uptrace/bun"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/xslices"
)

func (db *DB) findDataset(ctx context.Context, userID, ref, lock string) (*domain.Dataset, error) {
	q := from[domain.Dataset](db).Where("user_id = ? AND (id = ? OR name = ?)", userID, asID(ref), ref)
	if lock != "" {
		q.For(lock)
	}
	d, err := first(fetch[*domain.Dataset](ctx, db, q))
	if err == nil && d == nil {
		return nil, domain.Errorf(domain.NotFound, "there is no dataset %q", ref)
	}
	return d, err
}

// Dataset implements domain.DatasetStore.
func (db *DB) Dataset(ctx context.Context, userID, ref string) (*domain.Dataset, error) {
	return db.findDataset(ctx, userID, ref, "")
}

// LockDataset implements domain.DatasetStore.
func (db *DB) LockDataset(ctx context.Context, userID, ref string) (*domain.Dataset, error) {
	return db.findDataset(ctx, userID, ref, "NO KEY UPDATE")
}

// Datasets implements domain.DatasetStore.
func (db *DB) Datasets(ctx context.Context, userID, afterName string, limit int) ([]*domain.Dataset, error) {
	return fetch[*domain.Dataset](ctx, db, from[domain.Dataset](db).Where("user_id = ? AND name > ?", userID, afterName).Order("name").Limit(int64(limit)))
}

// CountDatasets implements domain.DatasetStore.
func (db *DB) CountDatasets(ctx context.Context, userID string) (int, error) {
	return db.count(ctx, from[domain.Dataset](db).Where("user_id = ?", userID))
}

// CreateDataset implements domain.DatasetStore.
func (db *DB) CreateDataset(ctx context.Context, d *domain.Dataset) error {
	return db.write(ctx, db.pool.NewInsert().Model(d).On("CONFLICT DO NOTHING"))
}

// SaveDataset implements domain.DatasetStore.
func (db *DB) SaveDataset(ctx context.Context, d *domain.Dataset) error {
	return db.update(ctx, d, "version", "updated_at")
}

// DeleteDataset implements domain.DatasetStore.
func (db *DB) DeleteDataset(ctx context.Context, id string) error {
	return db.deleteByID(ctx, "datasets", id)
}

type caseRow struct {
	bun.BaseModel `bun:"table:cases"`
	ID            string
	DatasetID     string
	UserID        string
	Name          string
	domain.Person
	Digest    []byte
	Spec      domain.CaseSpec
	AgentID   string            `bun:",nullzero"`
	Sources   []string          `bun:",array"`
	Recording *domain.Recording `bun:",nullzero"`
	CreatedAt time.Time
}

func (db *DB) cases(ctx context.Context, q *bun.SelectQuery) ([]*domain.Case, error) {
	rows, err := fetch[*caseRow](ctx, db, q)
	return xslices.Map(rows, func(r *caseRow) *domain.Case {
		return &domain.Case{
			ID: r.ID, DatasetID: r.DatasetID, UserID: r.UserID, Name: r.Name, Person: r.Person, CaseSpec: r.Spec, Digest: r.Digest,
			AgentID: r.AgentID, Sources: r.Sources, Recording: r.Recording, CreatedAt: r.CreatedAt,
		}
	}), err
}

func (db *DB) casesIn(datasetID string) *bun.SelectQuery {
	return from[caseRow](db).Where("dataset_id = ? AND NOT retired", datasetID)
}

// Cases implements domain.DatasetStore.
func (db *DB) Cases(ctx context.Context, datasetID, afterName string, limit int) ([]*domain.Case, error) {
	return db.cases(ctx, db.casesIn(datasetID).Where("name > ?", afterName).Order("name").Limit(int64(limit)))
}

// CountCases implements domain.DatasetStore.
func (db *DB) CountCases(ctx context.Context, datasetID string) (int, error) {
	return db.count(ctx, db.casesIn(datasetID))
}

// CaseStubs implements domain.DatasetStore.
func (db *DB) CaseStubs(ctx context.Context, datasetID string) ([]domain.CaseStub, error) {
	return fetch[domain.CaseStub](ctx, db, db.casesIn(datasetID).Column("id", "name", "digest"))
}

// CasesByID implements domain.DatasetStore.
func (db *DB) CasesByID(ctx context.Context, ids []string) ([]*domain.Case, error) {
	return db.cases(ctx, from[caseRow](db).Where("id = ANY (?)", uuids(ids)).Order("id"))
}

// HoldCases implements domain.ExperimentStore.
func (db *DB) HoldCases(ctx context.Context, ids []string) ([]*domain.Case, error) {
	return db.cases(ctx, from[caseRow](db).Where("id = ANY (?)", uuids(ids)).Order("id").For("KEY SHARE SKIP LOCKED"))
}

// CaseIDsOf implements domain.DatasetStore.
func (db *DB) CaseIDsOf(ctx context.Context, userID string, of domain.Person) ([]string, error) {
	return fetch[string](ctx, db, from[caseRow](db).Column("id").Where("user_id = ? AND ?", userID, erasedWith(of)).Order("id"))
}

// AddCases implements domain.DatasetStore.
func (db *DB) AddCases(ctx context.Context, cases []*domain.Case) error {
	for some := range slices.Chunk(cases, 200) {
		rows := xslices.Map(some, func(c *domain.Case) caseRow {
			return caseRow{
				ID: c.ID, DatasetID: c.DatasetID, UserID: c.UserID, Name: c.Name, Person: c.Person, Digest: c.Digest, Spec: c.CaseSpec,
				AgentID: c.AgentID, Sources: c.Sources, Recording: c.Recording, CreatedAt: c.CreatedAt,
			}
		})
		if err := db.write(ctx, db.pool.NewInsert().Model(&rows).Returning("NULL")); err != nil {
			return err
		}
	}
	return nil
}

const isUnusedCase = `retired AND NOT EXISTS (SELECT FROM trials WHERE case_id = cases.id)`

// RetireCases implements domain.DatasetStore.
func (db *DB) RetireCases(ctx context.Context, ids []string) error {
	return db.exec(ctx, `
		UPDATE cases SET retired = true WHERE id = ANY (?0);
		DELETE FROM cases WHERE id = ANY (?0) AND `+isUnusedCase, uuids(ids))
}

// DeleteCases implements domain.DatasetStore.
func (db *DB) DeleteCases(ctx context.Context, ids []string) error {
	return db.exec(ctx, `DELETE FROM cases WHERE id = ANY (?0) OR sources && ?0`, uuids(ids))
}
