package executions

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/access"
	"github.com/roost-server/roost/domain/conversation"
	"github.com/roost-server/roost/domain/journal"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/routing"
	"github.com/roost-server/roost/domain/xslices"
)

// maxLiveTools is more than an agent and its children are likely to have.
const maxLiveTools = 1000

// ReplayInput says how an execution is to be run again.
type ReplayInput struct {
	// Version is by default the execution's own, and FromCall 1.
	Version, FromCall *int
	ModelID           string
	LiveTools         []string
}

// Replay runs a finished execution again, so that nothing real is touched.
func (s *Service) Replay(ctx context.Context, id string, in ReplayInput) (*domain.Execution, error) {
	if _, err := access.AuthorizeRestricted(ctx, domain.ScopeManage); err != nil {
		return nil, err
	}
	source, err := s.find(ctx, domain.ScopeManage, id)
	if err != nil {
		return nil, err
	}
	if !domain.Reaches(ctx, source.AgentID) {
		return nil, domain.Errorf(domain.Forbidden, "this execution is of an agent that the key does not reach")
	}
	if err := in.check(source).Err(); err != nil {
		return nil, err
	}
	e := &domain.Execution{UserID: source.UserID, Version: ptr.Or(in.Version, source.Version), Person: source.Person}
	e.Replay = &domain.Replay{
		Stubs: domain.Stubs{Live: in.LiveTools}, Of: id, FromCall: ptr.Or(in.FromCall, 1), ModelID: in.ModelID, Sources: source.Sources(),
	}
	err = access.Audited(ctx, s.Store, "replayExecution", id, func(ctx context.Context) error {
		agent, err := s.Store.LockAgentByID(ctx, source.AgentID, domain.Shared)
		if err != nil {
			return err
		}
		recording, err := s.record(ctx, source, e.Replay.FromCall)
		if err != nil {
			return err
		}
		return s.StartRecorded(ctx, agent, e, recording)
	}, "liveTools", in.LiveTools)
	return e, err
}

func (in ReplayInput) check(source *domain.Execution) (p domain.Problems) {
	domain.Between(&p, "version", in.Version, 1, 1_000_000_000)
	domain.Between(&p, "fromCall", in.FromCall, 1, 1_000_000_000)
	if source.IsWorkflow && in.ModelID != "" {
		p.Add("modelId", "is for an agent's execution, and this is a workflow's run")
	} else if in.ModelID != "" {
		p.Nest("modelId", routing.CheckID(in.ModelID))
	}
	return append(p, CheckToolNames("liveTools", in.LiveTools)...)
}

// CheckToolNames returns what is wrong with a list of names in a domain.Stubs.
func CheckToolNames(path string, names []string) (p domain.Problems) {
	domain.EachUpTo(&p, path, names, maxLiveTools, nil, func(name string) (p domain.Problems) {
		p.Required("", name, 256)
		return p
	})
	return p
}

// StartRecorded starts a replay that takes its input and its history from a recording. It needs the agent's lock.
// The execution has its user, its person, its version, its Replay and any Caps.
func (s *Service) StartRecorded(ctx context.Context, agent *domain.Agent, e *domain.Execution, r *domain.Recording) error {
	own := e.ExecutionOptions
	e.InputMessage, e.InputData, e.Task, e.ExecutionOptions = r.Message, r.Data, r.Task, r.Options
	e.Replay, e.Caps, e.AgentID = own.Replay, own.Caps, agent.ID
	if r.AgentID != agent.ID { // It is this agent that is being tried, whichever one the conversation had been handed to.
		e.Acting, e.HandedAt = nil, domain.Place{}
	}
	e.AddPayers(e.ActingID())
	if e.IsWorkflow {
		_, err := s.admit(ctx, agent, request{execution: e})
		return err
	}
	past, err := s.historyOf(ctx, r)
	if err != nil {
		return err
	}
	_, err = s.admit(ctx, agent, past.request(e))
	return err
}

// StartUnrecorded is StartRecorded for an execution that has its own input, and no history.
func (s *Service) StartUnrecorded(ctx context.Context, agent *domain.Agent, e *domain.Execution) error {
	messages, err := s.read(&domain.Caller{}, &domain.ExecuteInput{Message: e.InputMessage, Data: e.InputData}, false)
	if err == nil {
		_, err = s.admit(ctx, agent, request{execution: e, messages: messages})
	}
	return err
}

// StartExperiment stores an experiment's own execution, which waits until it is ended, and has create store the rest of it.
// It needs the agent's lock.
func (s *Service) StartExperiment(ctx context.Context, agent *domain.Agent, id, datasetID string, create func(context.Context) error) error {
	if err := agent.Accepts(); err != nil {
		return err
	}
	e := &domain.Execution{ID: id, UserID: agent.UserID, AgentID: agent.ID, Version: *agent.Version, Status: domain.Queued, CreatedAt: domain.Now()}
	e.Replay = &domain.Replay{Experiment: id, Sources: []string{datasetID}}
	if err := s.insert(ctx, agent, e, nil); err != nil {
		return err
	}
	if err := create(ctx); err != nil { // It may take a while, so it comes before the agent's feed is locked.
		return err
	}
	return journal.Amend(ctx, s.Store, []string{e.ID}, func(_ context.Context, cp *journal.Checkpoint) error {
		cp.AwaitTrials()
		return nil
	})
}

// history is a recorded conversation, and the part of it that a replay follows.
type history struct {
	*domain.Recording
	tree *conversation.Tree
	// turn is the recorded execution's own.
	turn conversation.Turn
	edge conversation.Edge
}

func (s *Service) historyOf(ctx context.Context, r *domain.Recording) (*history, error) {
	tree, err := s.tree(ctx, r.ThreadID)
	if err != nil {
		return nil, err
	}
	way := tree.Turns(r.Turn)
	if len(way) == 0 {
		return nil, domain.Errorf(domain.Conflict, "the execution's conversation is gone, with its session")
	}
	turn, err := s.Store.Turn(ctx, r.ThreadID, r.Turn)
	turn.Edge = way[len(way)-1].Edge // A turn without messages is read without it.
	return &history{Recording: r, tree: tree, turn: turn}, err
}

// request has the execution go on from before its FromCall. From the start, the input is its own, and so passes its own
// version's guardrails. The messages that steered the recorded execution later join it at once.
func (h *history) request(e *domain.Execution) request {
	r := request{execution: e, replays: h}
	before := xslices.Filter(h.turn.Messages, func(m conversation.Message) bool { return m.Call < e.Replay.FromCall })
	later := h.turn.Messages[len(before):]
	if slices.ContainsFunc(before, func(m conversation.Message) bool { return m.Call > 0 }) {
		h.edge = conversation.Edge{Parent: h.Turn, After: &before[len(before)-1].Place}
	} else {
		h.edge, later = h.turn.Edge, h.turn.Messages
		r.messages = xslices.Filter(before, func(m conversation.Message) bool { return !m.Steering })
	}
	r.steers = xslices.Filter(later, func(m conversation.Message) bool { return m.Steering && !m.Unchecked })
	return r
}

func (h *history) copiesUpTo(edge conversation.Edge) []conversation.TurnCopy {
	copies := h.tree.CopiesUpTo(edge)
	for i := range copies {
		copies[i].WithoutSummary = copies[i].Number > h.Summary
	}
	return copies
}

// copyHistory gives a replay's thread what its turn follows.
func (s *Service) copyHistory(ctx context.Context, h *history, threadID string, turn *conversation.Turn) error {
	turn.Parent = h.edge.Parent
	if turn.Parent == 0 {
		return nil
	}
	return s.Store.CopyTurns(ctx, h.ThreadID, threadID, h.copiesUpTo(h.edge))
}

// EraseReplays erases the cases that have one of these ids or were made of one, and then cancels and erases the replays
// that were made of one. Outside a transaction it works in batches.
func (s *Service) EraseReplays(ctx context.Context, sources ...string) error {
	if cmp.Or(sources...) == "" {
		return nil
	}
	if err := s.Store.DeleteCases(ctx, sources); err != nil {
		return err
	}
	for {
		ids, err := s.Store.Replays(ctx, sources, eraseBatch)
		if err != nil || len(ids) == 0 {
			return err
		}
		err = s.Store.Tx(ctx, func(ctx context.Context) error {
			if err := journal.Cancel(ctx, s.Store, ids, "it is being erased"); err != nil {
				return err
			}
			return s.Store.DeleteExecutions(ctx, ids...)
		})
		if err != nil {
			return err
		}
	}
}

// Divergences counts, for each execution, its own calls and its descendants' for which nothing was recorded.
func (s *Service) Divergences(ctx context.Context, executions []*domain.Execution) (map[string]int, error) {
	below, err := s.Store.Descendants(ctx, xslices.Map(executions, idOf))
	if err != nil {
		return nil, err
	}
	family := xslices.IndexBy(slices.Concat(executions, below), idOf)
	calls, err := s.Store.ToolCalls(ctx, slices.Collect(maps.Keys(family)))
	counts := map[string]int{}
	for _, call := range xslices.Filter(calls, func(c *domain.ToolCall) bool { return c.Diverged }) {
		counts[call.ExecutionID]++
		for _, id := range family[call.ExecutionID].Ancestors {
			counts[id]++
		}
	}
	return counts, err
}
