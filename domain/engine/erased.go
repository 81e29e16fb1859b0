package engine

import (
	"context"

	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/conversation"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/retry"
	"github.com/roost-server/roost/domain/xslices"
)

func (r *run) heardOfErasure() bool { return r.Lease.Erasures() > r.cp.Branch().Erasures }

// dropErased reads the conversation again if something has been erased from it. An erasure finds only the copies that were
// committed before it, so each new copy of a memory is committed here, and the memory is then looked up once more.
// It costs no statement unless there is such a copy or an erasure.
func (r *run) dropErased(ctx context.Context) error {
	shown, isNew := r.newlyShown()
	if !isNew && !r.heardOfErasure() {
		return nil
	}
	if err := r.commit(ctx); err != nil {
		return err
	}
	return retry.WhileUnavailable(ctx, func() error {
		erased, err := r.Store.EraseLateCopies(ctx, r.execution().UserID, shown)
		if err != nil || !erased && !r.heardOfErasure() {
			return err
		}
		return r.loadBranch(ctx)
	})
}

// newlyShown returns the memories in those of its messages that it has not seen before. isNew is also true for the result of a
// memory tool that names none, as that of forget.
func (r *run) newlyShown() (shown []domain.ShownMemory, isNew bool) {
	for _, m := range r.cp.Branch().Messages {
		if m.ExecutionID != r.execution().ID || r.rechecked[m.Place] { // An earlier execution has looked after its own.
			continue
		}
		if !conversation.Has[conversation.Memories](&m) && !r.fromMemoryTool(m) {
			continue
		}
		r.rechecked[m.Place] = true
		isNew = true
		for _, id := range memoryIDs(m) {
			found, _ := r.found.Load(id)
			content, _ := found.(string)
			shown = append(shown, domain.ShownMemory{ID: id, Content: content})
		}
	}
	return shown, isNew
}

// memoryIDs reads a recalled message, or a memory tool's result: one memory or a list of them.
func memoryIDs(m conversation.Message) []string {
	if recalled, ok := conversation.Find[conversation.Memories](&m); ok {
		return recalled.References()
	}
	var ids []string
	for _, memory := range gjson.Parse(m.Text()).Array() {
		ids = append(ids, memory.Get("id").Str)
		ids = append(ids, xslices.Map(memory.Get("joinedIds").Array(), gjson.Result.String)...)
	}
	return xslices.Filter(ids, domain.IsID) // a guardrail may have redacted one
}

// nothingErased is for a summary's model calls, which have no intent to commit.
func (r *run) nothingErased(ctx context.Context) bool {
	var outdated bool
	err := retry.WhileUnavailable(ctx, func() (err error) {
		outdated, err = r.memory().historyOutdated(ctx)
		return err
	})
	return err == nil && !outdated
}

// checkJudged fails a judge whose input quotes a conversation from which something has been erased since.
func (r *run) checkJudged(ctx context.Context) error {
	judged := ptr.Or(r.execution().Replay, domain.Replay{}).Judged
	if judged == nil {
		return nil
	}
	return retry.WhileUnavailable(ctx, func() error {
		erasures, err := r.Store.Erasures(ctx, judged.ThreadID)
		if err == nil && erasures != judged.Erasures {
			return domain.Failuref(domain.FailRefused, "something has been erased from the conversation that it was to judge")
		}
		return err
	})
}
