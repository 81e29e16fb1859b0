package engine

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/conversation"
	"github.com/roost-server/roost/domain/mark"
	"github.com/roost-server/roost/domain/memory"
	"github.com/roost-server/roost/domain/modelcall"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/window"
	"github.com/roost-server/roost/domain/xslices"
)

// mayRecall is false once the turn is under way. A session that has been compressed recalls its own old messages even
// where memory is off. A replay has what was recalled in its recording, even if that was nothing.
func (r *run) mayRecall() bool {
	if hasRecording(r.execution()) && r.execution().ParentID() == "" {
		return false
	}
	branch := r.cp.Branch()
	if len(branch.Messages) == 0 || r.cp.Progress().Call > 0 || !r.config.Memory.Recall && branch.Summary.Through == 0 {
		return false
	}
	return branch.Messages[len(branch.Messages)-1].Role == domain.RoleUser
}

// recallRoom is how many tokens the turn's memories may take.
func (r *run) recallRoom(p window.Prompt) int {
	if !r.mayRecall() {
		return 0
	}
	return min(ptr.Or(r.config.Memory.RecallTokens, memory.DefaultRecallTokens), r.room.Free(p)/5)
}

// search is a turn's recall that is under way.
type search struct {
	// summarised is how far the branch's summary went when it began.
	summarised int64
	cancel     context.CancelFunc
	done       sync.WaitGroup
	matches    []*domain.MemoryMatch
	err        error
}

// startSearch begins to look for what bears on the user's message, so that embedding it overlaps with loading the tools
// and choosing a model. The budgets must have been read, and the caller must stop it.
func (r *run) startSearch(ctx context.Context) *search {
	s := &search{summarised: r.cp.Branch().Summary.Through}
	ctx, s.cancel = context.WithCancel(ctx)
	if !r.mayRecall() || ptr.Or(r.config.Memory.RecallTokens, memory.DefaultRecallTokens) == 0 {
		return s
	}
	audience, criteria, err := r.recallScope(ctx)
	if err != nil {
		s.err = err
		return s
	}
	messages := r.prompt().Messages
	m, text, earlier, claim := r.memory(), messages[len(messages)-1].Text, r.earlier(), r.claim()
	s.done.Go(func() {
		defer func() {
			if p := recover(); p != nil { // It would take the node with it.
				s.err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
			}
		}()
		s.matches, s.err = m.search(modelcall.WithCause(ctx, claim), audience, text, earlier, criteria)
	})
	return s
}

func (s *search) stop() {
	s.cancel()
	s.done.Wait()
}

// recall adds the memories that the search has found.
func (r *run) recall(ctx context.Context, s *search) error {
	if !r.mayRecall() {
		return nil
	}
	room := r.recallRoom(r.prompt())
	if room == 0 {
		return nil
	}
	if s.summarised != r.cp.Branch().Summary.Through { // The messages that a new summary covers have just become memories.
		s.stop()
		s = r.startSearch(ctx)
		defer s.stop()
	}
	s.done.Wait()
	matches, err := s.matches, s.err
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case domain.CodeOf(err) == domain.InvalidInput:
		r.cp.Log(domain.Warn, "Nothing was recalled: "+err.Error(), nil)
		return nil
	case err != nil:
		r.log().Error("recall failed", "error", domain.Detail(err))
		r.cp.Log(domain.Warn, "Nothing was recalled, because the search failed", nil)
		return nil
	}
	packed := r.memory().packing(room).Pack(xslices.Filter(matches, r.unseen))
	if len(packed) == 0 {
		return nil
	}
	r.avoidTakenMarks()
	r.cp.Recall(memory.Arrange(packed, r.marks.Next), memory.Shown(packed))
	return r.dropErased(ctx)
}

// recallScope is what the turn's recall may find. With recall off, that is only the session's own old messages.
func (r *run) recallScope(ctx context.Context) (domain.MemoryAudience, domain.MemoryCriteria, error) {
	if r.config.Memory.Recall {
		return r.memory().searchScope(ctx)
	}
	audience, err := r.memory().audience(ctx, r.Spec)
	return audience, domain.MemoryCriteria{
		Scopes: []domain.MemoryScope{domain.MemorySession}, Types: []domain.MemoryType{domain.MemoryConversation},
		MinRelevance: memory.DefaultMinRelevance,
	}, err
}

// earlier is what was said before the user's message, which is the last of the branch.
func (r *run) earlier() (said memory.Earlier) {
	messages := r.cp.Branch().Messages
	for _, m := range slices.Backward(messages[:len(messages)-1]) {
		switch {
		case len(said.Questions) == memory.EarlierQuestions:
			return said
		case m.Role == domain.RoleUser:
			said.Questions = append(said.Questions, m.Text())
		case m.Role == domain.RoleAssistant && said.Questions == nil && said.Answer == "":
			said.Answer = m.Text()
		}
	}
	return said
}

// unseen reports whether a chunk would tell the model something that is not in front of it already.
func (r *run) unseen(match *domain.MemoryMatch) bool {
	isWhole := func(ref domain.MemoryRef) bool {
		return ref.ID == match.Memory.ID && ref.Chunk == match.Chunk && ref.MaxBytes >= len(match.Excerpt)
	}
	return !slices.ContainsFunc(r.cp.Branch().Messages, func(m conversation.Message) bool {
		if recalled, ok := conversation.Find[conversation.Memories](&m); ok {
			return slices.ContainsFunc(recalled, isWhole)
		}
		return mark.Strip(m.Text()) == match.Memory.Content
	})
}
