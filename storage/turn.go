package storage

import (
	"context"
	"strings"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/conversation"
)

// placeColumns are a place within a known turn. Both are null for none.
type placeColumns struct {
	Call *int `json:"call"`
	Slot *int `json:"slot"`
}

func toPlaceColumns(p *domain.Place) placeColumns {
	if p == nil {
		return placeColumns{}
	}
	return placeColumns{&p.Call, &p.Slot}
}

type turnRow struct {
	Number, Parent int64
	After          placeColumns `bun:"embed:after_"`
}

func (r turnRow) turn() conversation.Turn {
	turn := conversation.Turn{Number: r.Number, Edge: conversation.Edge{Parent: r.Parent}}
	if r.After.Call != nil {
		turn.After = &domain.Place{Turn: r.Parent, Call: *r.After.Call, Slot: *r.After.Slot}
	}
	return turn
}

// selectPath walks from the turn $2 towards the root, as far as the first turn up to $3 that has a summary. It is one
// statement, so that the summary and the messages meet. The limits keep each step a lookup by key. A turn's summary and ending
// are those of all of it, and so do not count where the path leaves it early.
var selectPath = prepared(`
	WITH RECURSIVE path AS (
		SELECT number, parent, after_call, after_slot, ending, CASE WHEN number <= $3 THEN summary END AS summary,
			NULL::int AS last_call, NULL::int AS last_slot
		FROM turns WHERE thread_id = $1 AND number = $2
		UNION ALL
		SELECT t.*, path.after_call, path.after_slot FROM path, LATERAL (
			SELECT number, parent, after_call, after_slot,
				CASE WHEN path.after_call IS NULL THEN ending END, CASE WHEN path.after_call IS NULL AND number <= $3 THEN summary END
			FROM turns WHERE thread_id = $1 AND number = path.parent LIMIT 1
		) t WHERE path.summary IS NULL
	)
	SELECT number, parent, after_call, after_slot, ending, summary, m.*,
		` + threadErasures + ` AS erasures
	FROM path LEFT JOIN LATERAL (
		SELECT ` + messageColumns + ` FROM messages
		WHERE thread_id = $1 AND turn = path.number AND path.summary IS NULL AND ` + onBranch + ` ORDER BY call, slot
	) m ON true ORDER BY number, call, slot`)

const threadErasures = `coalesce((SELECT erasures FROM sessions WHERE id = $1), (SELECT erasures FROM executions WHERE id = $1))`

// Erasures implements conversation.Store.
func (db *DB) Erasures(ctx context.Context, threadID string) (int, error) {
	return first(scan[int](ctx, db, `SELECT `+strings.ReplaceAll(threadErasures, "$1", "?0"), threadID))
}

// Path implements conversation.Store.
func (db *DB) Path(ctx context.Context, threadID string, leaf int64) (conversation.Path, error) {
	return db.PathSince(ctx, threadID, leaf, leaf)
}

// PathSince implements conversation.Store.
func (db *DB) PathSince(ctx context.Context, threadID string, leaf, summarized int64) (path conversation.Path, _ error) {
	rows, err := run[*struct {
		Own      turnRow `bun:"embed:"`
		Ending   domain.Ending
		Summary  *string
		Erasures int
		Message  messageRow `bun:"embed:"`
	}](ctx, db, selectPath, threadID, leaf, summarized)
	for i, r := range rows {
		path.Erasures = r.Erasures
		if r.Summary != nil {
			path.Summary = conversation.Summary{Through: r.Own.Number, Text: *r.Summary}
			continue
		}
		if i == 0 || r.Own.Number != rows[i-1].Own.Number {
			turn := r.Own.turn()
			turn.Ending = r.Ending
			path.Turns = append(path.Turns, turn)
		}
		if turn := &path.Turns[len(path.Turns)-1]; r.Message.ThreadID != "" {
			turn.Messages = append(turn.Messages, r.Message.message())
		}
	}
	return path, err
}

// Turn implements conversation.Store.
func (db *DB) Turn(ctx context.Context, threadID string, number int64) (turn conversation.Turn, _ error) {
	rows, err := scan[struct {
		Own     turnRow    `bun:"embed:"`
		Message messageRow `bun:"embed:"`
	}](ctx, db, `
		SELECT number, parent, after_call, after_slot, `+messageColumns+` FROM turns JOIN messages USING (thread_id)
		WHERE thread_id = ? AND number = ? AND turn = number ORDER BY call, slot`, threadID, number)
	for i, r := range rows {
		if i == 0 {
			turn = r.Own.turn()
		}
		turn.Messages = append(turn.Messages, r.Message.message())
	}
	return turn, err
}

// SaveSummary implements conversation.Store. A turn keeps its first summary, which prompts may already begin with.
func (db *DB) SaveSummary(ctx context.Context, sessionID string, summary conversation.Summary, erasures int) error {
	return db.exec(ctx, `
		UPDATE turns SET summary = ? WHERE number = ? AND summary IS NULL
			AND thread_id = (SELECT id FROM sessions WHERE id = ? AND erasures = ? FOR SHARE)`,
		summary.Text, summary.Through, sessionID, erasures)
}

// dropSummaries drops those of the thread ?0 that may have been made of the turn ?1. The next turn makes another.
const dropSummaries = `UPDATE turns SET summary = NULL WHERE thread_id = ?0 AND number >= ?1 AND summary IS NOT NULL;`

// CopyThread implements conversation.Store.
func (db *DB) CopyThread(ctx context.Context, from, to string) error {
	return db.exec(ctx, `
		INSERT INTO turns (thread_id, number, parent) SELECT ?0, number, parent FROM turns WHERE thread_id = ?1;
		INSERT INTO messages (`+messageColumns+`, refs)
		SELECT ?0, turn, call, slot, execution_id, created_at, role, answer, body, own_id, refs FROM messages WHERE thread_id = ?1`, to, from)
}

// countErasure locks the thread ?0, and tells whoever has read a branch of it that this is about to change.
const countErasure = `
	UPDATE sessions SET erasures = erasures + 1 WHERE id = ?0;
	UPDATE executions SET erasures = coalesce((SELECT erasures FROM sessions WHERE id = ?0), erasures + 1) WHERE id = ANY (ARRAY(
		SELECT id FROM executions WHERE id = ?0 OR session_id = ?0 AND finished_at IS NULL ORDER BY id FOR NO KEY UPDATE));`

// Copies implements domain.EraseStore.
func (db *DB) Copies(ctx context.Context, executionID string) ([]domain.SessionTurn, error) {
	return scan[domain.SessionTurn](ctx, db, `
		SELECT id, thread_id AS session_id, number, (
			SELECT id FROM turns c WHERE thread_id = t.thread_id AND number > t.number AND parent = t.number AND after_call IS NOT NULL
				AND EXISTS (SELECT FROM executions WHERE id = c.id)
				AND NOT EXISTS (SELECT FROM messages WHERE (thread_id, turn, call, slot) = (c.thread_id, c.number, 0, 0) AND role = 'USER' AND own_id IS NULL)
			LIMIT 1) AS answered_again_by
		FROM turns t WHERE id = ?0 OR copy_of = ?0 ORDER BY thread_id`, executionID)
}

// DeleteTurn implements domain.EraseStore. A turn that others follow stays, empty, so that they keep their way to the root.
func (db *DB) DeleteTurn(ctx context.Context, turn domain.SessionTurn) error {
	opening, err := db.openingMessage(ctx, turn.SessionID)
	if err != nil {
		return err
	}
	refs, err := scan[string](ctx, db, `SELECT DISTINCT unnest(refs) FROM messages WHERE thread_id = ? AND turn = ?`, turn.SessionID, turn.Number)
	if err != nil {
		return err
	}
	err = db.exec(ctx, countErasure+dropSummaries+`
		DELETE FROM messages WHERE thread_id = ?0 AND turn = ?1;
		INSERT INTO erased_memories (user_id, id) SELECT user_id, id FROM executions WHERE id = ?2;
		UPDATE turns SET ending = NULL WHERE thread_id = ?0 AND number = ?1;
		WITH gone AS (
			DELETE FROM turns WHERE thread_id = ?0 AND number = ?1
				AND NOT EXISTS (SELECT FROM turns WHERE thread_id = ?0 AND number > ?1 AND parent = ?1)
			RETURNING number, parent
		)
		UPDATE sessions SET leaf = parent FROM gone WHERE id = ?0 AND leaf = number`, turn.SessionID, turn.Number, asID(turn.ID))
	if err != nil {
		return err
	}
	if err := db.deleteFilesOnlyQuoted(ctx, refs); err != nil {
		return err
	}
	if err := db.changeSessions(ctx, db.pool.NewSelect().Table("sessions").ColumnExpr(sessionKeys).Where("id = ?", turn.SessionID)); err != nil {
		return err
	}
	return db.retitleWithout(ctx, turn.SessionID, opening)
}

// retitleWithout replaces a session's title if that was made of a message which does not open the session.
func (db *DB) retitleWithout(ctx context.Context, sessionID string, former conversation.Message) error {
	opening, err := db.openingMessage(ctx, sessionID)
	if err != nil || opening.Place == former.Place {
		return err
	}
	return db.Retitle(ctx, sessionID, domain.Title(former.Text()), opening)
}

// openingMessage returns the user's first message in a session, or an empty one.
func (db *DB) openingMessage(ctx context.Context, sessionID string) (conversation.Message, error) {
	row, err := first(fetch[messageRow](ctx, db, db.selectThread(sessionID).Where("role = 'USER'").Order("turn", "call", "slot").Limit(1)))
	return row.message(), err
}
