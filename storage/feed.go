package storage

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/storage/hub"
)

type feedRow struct {
	OwnerID     string
	Position    int64
	At          time.Time
	ExecutionID string
	Running     int
	Kind        domain.FeedKind
	Body        []byte
	Result      []byte
	// Head is the position of the feed's latest entry, and PrunedTo that of the latest which was pruned.
	Head     int64
	PrunedTo int64
}

// feedColumns are those of a feedRow, from the table feed under the name f.
const feedColumns = `f.position, f.at, f.execution_id, f.running, f.kind, f.body, (
	SELECT coalesce(data, to_json(` + answerText + `)) FROM executions x
	WHERE id = f.execution_id AND f.kind = '` + string(domain.FeedOutput) + `' AND status = 'SUCCEEDED') AS result`

func toFeed(rows []feedRow) ([]domain.FeedEntry, error) {
	entries := make([]domain.FeedEntry, 0, len(rows))
	for _, r := range xslices.Filter(rows, func(r feedRow) bool { return r.Kind != "" }) {
		entry, err := domain.DecodeFeedEntry(domain.FeedHeader{
			AgentID: r.OwnerID, ExecutionID: r.ExecutionID, Position: r.Position, Timestamp: r.At, Running: r.Running,
		}, r.Kind, r.Body)
		if err != nil {
			return nil, err
		}
		if output, ok := entry.(*domain.AgentOutput); ok && output.Type == domain.OutputResult {
			output.Content = r.Result
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

// Feed implements domain.FeedStore.
func (db *DB) Feed(
	ctx context.Context, ownerIDs []string, kinds []domain.FeedKind, before int64, limit int,
) ([]domain.FeedEntry, error) {
	latest := db.pool.NewSelect().Table("feed").Where("owner_id = a.id AND kind IN (?)", bun.List(kinds)).
		Apply(ifSet("position < ?", before)).Order("position DESC")
	rows, err := scan[feedRow](ctx, db, `
		SELECT f.owner_id, `+feedColumns+` FROM unnest(?::uuid[]) AS a (id), LATERAL (? LIMIT ?) f ORDER BY position DESC`,
		uuids(ownerIDs), latest, limit)
	if err != nil {
		return nil, err
	}
	return toFeed(rows)
}

// createFeedOwner inserts a user or an agent together with its feed's counter. It returns false if the row conflicts.
func (db *DB) createFeedOwner(ctx context.Context, owner *bun.InsertQuery) (bool, error) {
	return first(fetch[bool](ctx, db, db.pool.NewInsert().
		With("created", owner.On("CONFLICT DO NOTHING").Returning("id AS owner_id")).
		Table("feed_counters", "created").Column("owner_id").Returning("true")))
}

// FeedHead implements domain.FeedStore.
func (db *DB) FeedHead(ctx context.Context, ownerID string) (int64, error) {
	heads, err := db.numbersByID(ctx, selectFeedPositions, []string{ownerID})
	return heads[ownerID], err
}

// FollowFeed implements domain.FeedStore.
func (db *DB) FollowFeed(ctx context.Context, ownerID string, after int64) domain.Stream[domain.FeedEntry] {
	return db.feeds.Follow(ctx, ownerID, after, nil)
}

var selectFeedSpan = prepared(`
	SELECT c.owner_id, c.position AS head, c.pruned_to, ` + feedColumns + `
	FROM feed_counters c LEFT JOIN LATERAL (
		SELECT * FROM feed WHERE owner_id = c.owner_id AND position > $2 ORDER BY position LIMIT $3
	) f ON true
	WHERE c.owner_id = $1 ORDER BY f.position`)

// readFeed is how the hub reads a feed from the database.
func (db *DB) readFeed(ctx context.Context, ownerID string, after int64) (hub.Span[domain.FeedEntry], error) {
	s := hub.Span[domain.FeedEntry]{After: after, Through: after}
	rows, err := run[feedRow](ctx, db, selectFeedSpan, ownerID, after, hub.SpanSize)
	if err != nil {
		return s, err
	}
	if len(rows) == 0 {
		return s, hub.ErrGone
	}
	if pruned := rows[0].PrunedTo; pruned > after {
		s.Add(pruned, &domain.FeedGap{FeedHeader: domain.FeedHeader{AgentID: ownerID, Position: pruned, Timestamp: domain.Now()}})
	}
	entries, err := toFeed(rows)
	for _, entry := range entries {
		s.Add(entry.Header().Position, entry)
	}
	if len(entries) < hub.SpanSize {
		s.Through = max(s.Through, rows[0].Head) // This skips the entries of erased executions.
	}
	return s, err
}

// feedRecord is an entry on its way into the feed.
type feedRecord struct {
	Entry   int             `json:"entry"`
	OwnerID string          `json:"owner_id"`
	Order   int             `json:"ord"`
	At      time.Time       `json:"at"`
	Started int             `json:"started"`
	Kind    domain.FeedKind `json:"kind"`
	Body    string          `json:"body"`
	// ExecutionID is for appendFeed. append_steps.sql knows it from the entry.
	ExecutionID string `json:"execution_id,omitempty"`
}

func addFeedRecords(records []feedRecord, entry int, feed []domain.FeedEntry) []feedRecord {
	for _, f := range feed {
		h := f.Header()
		records = append(records, feedRecord{
			entry, h.Owner(), len(records) + 1, h.Timestamp, h.Started, f.Kind(), string(rawjson.Encode(f)), h.ExecutionID,
		})
	}
	return records
}

// appendFeed adds entries that are part of no journal entry.
func (db *DB) appendFeed(ctx context.Context, ownerID string, feed []domain.FeedEntry) error {
	if len(feed) == 0 {
		return nil
	}
	err := db.exec(ctx, `
		WITH counter AS (
			UPDATE feed_counters SET position = position + ?1 WHERE owner_id = ?0 RETURNING position - ?1 AS base, running
		)
		INSERT INTO feed (owner_id, position, at, execution_id, running, kind, body)
		SELECT ?0, base + ord, at, execution_id, running, kind, body::json
		FROM counter, json_to_recordset(?2) AS f (ord int, at timestamptz, execution_id uuid, kind text, body text)`,
		ownerID, len(feed), orNull(rawjson.Encode(addFeedRecords(nil, 0, feed))))
	if err != nil {
		return err
	}
	return db.announce(ctx, []string{ownerID})
}
