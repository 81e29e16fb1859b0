package storage

import (
	"bytes"
	"context"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"github.com/lib/pq"
	"github.com/uptrace/bun"

	"github.com/roost-server/roost/domain"
)

// A search matches any part of a word, so its index has trigrams. The index only rules executions out, and those that are left
// are matched against their texts. Postgres puts both the texts and the words in lower case, so that they agree in any locale.

// searchedTexts are what a search looks in, beside an execution's answer and data.
const searchedTexts = `input_message, input_data, error->>'code', error->>'message'`

const (
	// newestRead is how many executions a search reads before it turns to the index. They fill the page if its words are
	// common, and there the index would rule out little.
	newestRead   = 100
	trigramBatch = 200
)

// hashes are an execution's entries in the index, or those that a search needs it to have.
type hashes []int32

func hashOf(text []byte) int32 { return int32(crc32.ChecksumIEEE(text)&0xffff) - 0x8000 }

// trigramsOf leaves out those with a space, which no word of a search has.
func trigramsOf(text []byte) (found hashes) {
	var seen [1 << 16]bool
	for word := range bytes.SplitSeq(text, []byte(" ")) {
		for ; len(word) >= 3; word = word[1:] {
			hash := hashOf(word[:3])
			if !seen[hash+0x8000] {
				seen[hash+0x8000] = true
				found = append(found, hash)
			}
		}
	}
	return found
}

// Scan keeps only the trigrams of a text, so that a batch of long texts is never held at once.
func (h *hashes) Scan(text any) error {
	*h = trigramsOf(fmt.Appendf(nil, "%s", text))
	return nil
}

// with adds hashes of those owners that are named, so that the index narrows a search to them too.
func (h hashes) with(userID, agentID string, who domain.Person) pq.Int32Array {
	for _, owner := range []string{userID, agentID, who.Tenant, who.EndUser} {
		if owner != "" {
			h = append(h, hashOf([]byte(" "+owner)))
		}
	}
	return pq.Int32Array(h)
}

var (
	anyToIndex  = prepared(`SELECT true FROM execution_trigrams WHERE hashes IS NULL ORDER BY number LIMIT 1`)
	lockToIndex = prepared(`
		SELECT t.number, t.user_id, x.agent_id, x.tenant, x.end_user, x.trigrams
		FROM (SELECT * FROM execution_trigrams WHERE hashes IS NULL ORDER BY number DESC LIMIT $1 FOR UPDATE SKIP LOCKED) t, LATERAL (
			SELECT agent_id, tenant, end_user, lower(concat_ws(' ', right(id::text, 8), ` + searchedTexts + `, ` + answerText + `, data)) AS trigrams
			FROM executions x WHERE (user_id, number) = (t.user_id, t.number) LIMIT 1
		) x`)
	saveHashes = prepared(`
		UPDATE execution_trigrams t SET hashes = n.hashes::smallint[] FROM unnest($1::bigint[], $2::text[]) AS n (number, hashes)
		WHERE t.number = ANY (ARRAY[n.number])`)
)

// indexTexts indexes the executions that have finished.
func (db *DB) indexTexts(ctx context.Context) error {
	more, err := first(run[bool](ctx, db, anyToIndex))
	for more && err == nil {
		err = db.Tx(ctx, func(ctx context.Context) error {
			indexed, err := db.indexSome(ctx)
			more = indexed == trigramBatch
			return err
		})
	}
	return err
}

func (db *DB) indexSome(ctx context.Context) (int, error) {
	rows, err := run[struct {
		Number          int64
		UserID, AgentID string
		domain.Person
		Trigrams hashes
	}](ctx, db, lockToIndex, trigramBatch)
	if err != nil {
		return 0, err
	}
	var numbers pq.Int64Array
	var lists pq.StringArray
	for _, row := range rows {
		list, _ := row.Trigrams.with(row.UserID, row.AgentID, row.Person).Value() // Numbers always have one.
		numbers = append(numbers, row.Number)
		lists = append(lists, list.(string))
	}
	_, err = run[bool](ctx, db, saveHashes, numbers, lists)
	return len(rows), err
}

// searchPlan says how a search is to be run.
type searchPlan struct {
	// Trigrams are those of its words. One that is shorter than three bytes has none.
	Trigrams hashes
	// Cutoff is the number of the last of the newest executions that the rest of the filter matches, or 0 if it matches fewer.
	Cutoff int64
}

func (p searchPlan) usesIndex() bool { return p.Cutoff != 0 && len(p.Trigrams) > 0 }

func (db *DB) planSearch(ctx context.Context, f domain.ExecutionFilter) (searchPlan, error) {
	words := strings.Join(f.Words, " ")
	f.Words = nil
	return first(scan[searchPlan](ctx, db, `SELECT lower(?) AS trigrams, (SELECT number FROM (?) newest) AS cutoff`,
		words, db.matchingExecutions(f).Order("number DESC").Offset(newestRead-1).Limit(1)))
}

func (db *DB) searchExecutions(ctx context.Context, f domain.ExecutionFilter) ([]*domain.Execution, error) {
	plan, err := db.planSearch(ctx, f)
	if err != nil {
		return nil, err
	}
	newest, err := db.executions(ctx,
		db.matchingExecutions(f).Apply(when(plan.usesIndex(), "number >= ?", plan.Cutoff)).Order("number DESC").Limit(int64(f.Limit)))
	if err != nil || !plan.usesIndex() || len(newest) == f.Limit {
		return newest, err
	}
	f.Before = plan.Cutoff
	older, err := db.executions(ctx, db.foundByIndex(f, plan).Order("candidate.number DESC").Limit(int64(f.Limit-len(newest))))
	return slices.Concat(newest, older), err
}

func (db *DB) countFound(ctx context.Context, f domain.ExecutionFilter) (int, error) {
	plan, err := db.planSearch(ctx, f)
	if err != nil {
		return 0, err
	}
	if !plan.usesIndex() {
		return db.count(ctx, db.matchingExecutions(f))
	}
	return db.count(ctx, db.foundByIndex(f, plan))
}

// foundByIndex reads the executions that the index allows and those that are not in it yet, newest first and one at a time, so
// that a page reads only until it is full.
func (db *DB) foundByIndex(f domain.ExecutionFilter, plan searchPlan) *bun.SelectQuery {
	return db.pool.NewSelect().ColumnExpr("found.*").TableExpr(`(
		SELECT number FROM (
			SELECT number FROM execution_trigrams WHERE hashes @> ?1::smallint[]
			UNION ALL SELECT number FROM execution_trigrams WHERE hashes IS NULL AND user_id = ?0
			UNION ALL SELECT number FROM executions WHERE finished_at IS NULL AND agent_id = ANY (ARRAY(SELECT id FROM agents WHERE user_id = ?0))
			OFFSET 0
		) possible WHERE ?2 = 0 OR number < ?2 ORDER BY number DESC OFFSET 0
	) candidate, LATERAL (?3) found`, f.UserID, plan.Trigrams.with(f.UserID, f.AgentID, f.Person), f.Before,
		db.matchingExecutions(f).Where("x.number = candidate.number").Limit(1))
}
