package storage

import (
	"context"
	"maps"
	"slices"

	"github.com/uptrace/bun"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/conversation"
)

type erasedMemoryRow struct {
	bun.BaseModel `bun:"table:erased_memories"`
	UserID        string `bun:",pk"`
	Number        int64  `bun:",pk"`
	ID            string
}

// EraseCopies implements domain.MemoryStore. A trigger notes each memory in erased_memories, however it went,
// DeleteFile notes a file there, and DeleteTurn a turn.
func (db *DB) EraseCopies(ctx context.Context, userID string) error {
	for {
		notes, err := fetch[erasedMemoryRow](ctx, db, from[erasedMemoryRow](db).Where("user_id = ?", userID).Order("number").Limit(1000))
		if err != nil || len(notes) == 0 {
			return err
		}
		erased := domain.ErasedMemories{}
		for _, note := range notes {
			erased[note.ID] = true
		}
		if err := db.eraseFromThreads(ctx, erased); err != nil {
			return err
		}
		if err := db.write(ctx, db.pool.NewDelete().Model(&notes).WherePK()); err != nil {
			return err
		}
	}
}

// EraseLateCopies implements domain.MemoryStore.
func (db *DB) EraseLateCopies(ctx context.Context, userID string, shown []domain.ShownMemory) (bool, error) {
	erased, err := run[string](ctx, db, noteLateCopies, userID, records(shown))
	if len(erased) == 0 {
		return false, err
	}
	return true, db.EraseCopies(ctx, userID)
}

var noteLateCopies = prepared(`
	INSERT INTO erased_memories (user_id, id)
	SELECT $1, id FROM json_to_recordset($2) AS shown (id uuid, content text)
	WHERE (SELECT shown.content IS NULL OR shown.content = m.content FROM memories m WHERE m.id = shown.id AND ` + memoryInView + `)
		IS NOT TRUE
	RETURNING id`)

// eraseAllCopies is for the memories that expired or were evicted, and for a node that died before it was done.
func (db *DB) eraseAllCopies(ctx context.Context) error {
	users, err := fetch[string](ctx, db, from[erasedMemoryRow](db).Distinct().Column("user_id"))
	for _, id := range users {
		if err := db.EraseCopies(ctx, id); err != nil {
			return err
		}
	}
	return err
}

// thread is a session, an execution that has none, or a case, with the agent and the person that it belongs to.
type thread struct {
	ID, AgentID string
	domain.Person
}

// eraseFromThreads looks again until it finds no new thread, since one may be forked before its turn has come.
func (db *DB) eraseFromThreads(ctx context.Context, erased domain.ErasedMemories) error {
	ids := uuids(slices.Collect(maps.Keys(erased)))
	var done []string
	for {
		threads, err := scan[thread](ctx, db, `
			WITH found AS (SELECT ARRAY(SELECT thread_id FROM messages WHERE refs && ?0 EXCEPT SELECT unnest(?1::uuid[])) AS ids)
			SELECT id, agent_id, tenant, end_user FROM sessions, found WHERE id = ANY (ids)
			UNION ALL SELECT id, agent_id, tenant, end_user FROM executions, found WHERE id = ANY (ids)
			UNION ALL SELECT id, agent_id, tenant, end_user FROM cases, found WHERE id = ANY (ids)`, ids, uuids(done))
		if err != nil || len(threads) == 0 {
			return err
		}
		for _, t := range threads {
			err := db.Tx(ctx, func(ctx context.Context) error { return db.eraseFromThread(ctx, t, erased, ids) })
			if err != nil && domain.CodeOf(err) != domain.NotFound {
				return err
			}
			// Deleting an ancestor locks these before the thread, so they are no part of the transaction.
			cached := db.pool.NewDelete().Table("cached_answers").Where("agent_id = ? AND ?", t.AgentID, ofPerson(t.Person))
			if err := db.write(ctx, cached); err != nil {
				return err
			}
			done = append(done, t.ID)
		}
	}
}

func (db *DB) eraseFromThread(ctx context.Context, t thread, erased domain.ErasedMemories, ids any) error {
	if _, err := db.LockAgentByID(ctx, t.AgentID, domain.Shared); err != nil {
		return err
	}
	if err := db.exec(ctx, countErasure, t.ID); err != nil {
		return err
	}
	// IS TRUE keeps it off the index of references, which would give it all the other threads' messages too.
	rows, err := fetch[messageRow](ctx, db, db.selectThread(t.ID).Where("(refs && ?) IS TRUE", ids))
	if err != nil {
		return err
	}
	for _, row := range rows {
		m := row.message()
		switch result, isResult := conversation.Find[conversation.ToolResult](&m); {
		case conversation.Has[conversation.File](&m) || result.SourceID != "":
			err = db.eraseFileFromMessage(ctx, t.ID, m, erased)
		case !isResult:
			err = db.eraseFromRecalled(ctx, t.ID, m, erased)
		case result.Name == domain.RecallTool:
			err = db.eraseFromResult(ctx, t.ID, m, result, erased)
		case erased.Named(domain.JSON(result.Text)):
			err = db.eraseArguments(ctx, t.ID, m)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (db *DB) eraseFromRecalled(ctx context.Context, threadID string, m conversation.Message, erased domain.ErasedMemories) error {
	if err := editEvents(ctx, db, m.ExecutionID, erased.FromEvent); err != nil {
		return err
	}
	return db.rewriteMessage(ctx, threadID, m.WithoutMemories(erased))
}

// eraseFromResult takes a message with its result of the recall tool. It also drops any summary that was made of that.
func (db *DB) eraseFromResult(
	ctx context.Context, threadID string, m conversation.Message, result conversation.ToolResult, erased domain.ErasedMemories,
) error {
	result.Text = string(erased.FromResult(result.Text))
	m.Parts = conversation.Parts{result}
	err := db.exec(ctx, dropSummaries+`UPDATE tool_calls SET result = ?2 WHERE (execution_id, call, slot) = (?3, ?4, ?5)`,
		threadID, m.Turn, result.Text, m.ExecutionID, m.Call, m.Slot)
	if err != nil {
		return err
	}
	return db.rewriteMessage(ctx, threadID, m.WithoutMemories(erased))
}

// eraseArguments takes the result of the call that stored the memory.
func (db *DB) eraseArguments(ctx context.Context, threadID string, result conversation.Message) error {
	callID, err := first(fetch[string](ctx, db, db.pool.NewUpdate().Table("tool_calls").Set("arguments = ?", domain.ErasedArguments).
		Where("(execution_id, call, slot) = (?, ?, ?)", result.ExecutionID, result.Call, result.Slot).Returning("id")))
	if err != nil {
		return err
	}
	err = editEvents(ctx, db, result.ExecutionID, func(event *domain.ToolCallChanged) {
		if event.ToolCallID == callID {
			event.Arguments = domain.JSON(domain.ErasedArguments)
		}
	})
	if err != nil {
		return err
	}
	answer, err := db.MessageAt(ctx, threadID, domain.Place{Turn: result.Turn, Call: result.Call})
	if answer == nil {
		return err
	}
	return db.rewriteMessage(ctx, threadID, answer.WithArguments(result.Slot, domain.ErasedArguments))
}

// editEvents rewrites an execution's events of one type.
func editEvents[E domain.Event](ctx context.Context, db *DB, executionID string, edit func(E)) error {
	const ofExecution = `execution = (SELECT number FROM executions WHERE id = ?)`
	var none E
	rows, err := fetch[eventRow](ctx, db, db.pool.NewSelect().Table("events").Column("sequence", "kind", "body").
		Where(ofExecution, executionID).Where("kind = ?", none.Kind()))
	for _, row := range rows {
		event, err := domain.DecodeEvent(domain.EventHeader{}, row.Kind, row.Body)
		if err != nil {
			return err
		}
		edit(event.(E))
		err = db.write(ctx, db.pool.NewUpdate().Table("events").Set("body = ?", document(&event)).
			Where(ofExecution, executionID).Where("sequence = ?", row.Sequence))
		if err != nil {
			return err
		}
	}
	return err
}
