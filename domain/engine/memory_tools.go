package engine

import (
	"context"
	"encoding/json"
	"errors"
	"math"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/conversation"
	"github.com/roost-server/roost/domain/memory"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/safetext"
	"github.com/roost-server/roost/domain/tools"
	"github.com/roost-server/roost/domain/xslices"
)

// callTool is the tools.Sender of a step that remembers, and of a model's memory tools.
func (m *runMemory) callTool(ctx context.Context, _ *domain.Environment, call tools.Call) domain.ToolResult {
	name := call.Tool.Name
	switch {
	case call.Step == "" && name == domain.RecallTool:
		return m.recallTool(ctx, call)
	case m.execution.Replay != nil: // It changes no memory, and goes on as if it had.
		return m.toolResult("Done.", nil)
	case call.Step != "":
		return m.toolResult(m.rememberStep(ctx, call))
	}
	var args struct{ Content, Key, ID string }
	_ = json.Unmarshal(call.Arguments, &args) // they have passed the schema
	var value any
	audience, err := m.audience(ctx, m.acting)
	switch {
	case err != nil:
	case name == domain.ForgetTool:
		value, err = "Forgotten.", m.Memory.Forget(ctx, audience, args.ID)
	case !m.mayRemember(m.acting):
		err = domain.Errorf(domain.Forbidden, "this conversation is private, and this agent's memory is not")
	case !keeps(audience):
		err = domain.Errorf(domain.Forbidden, "there is nowhere to keep it: this execution has neither an end user nor a session")
	default:
		var stored []*domain.Memory
		stored, err = m.remember(ctx, m.acting, domain.FromModel, []domain.MemoryInput{fact(args.Content, args.Key, conversation.MessageID(m.execution.ID, m.call, 0))})
		if err == nil {
			value = map[string]string{"id": stored[0].ID}
		}
	}
	return m.toolResult(value, err)
}

// recalledByTool is the most chunks that one call of the recall tool gives.
const recalledByTool = 8

// recallTool lets a model narrow the agent's filter by date, but never widen it.
func (m *runMemory) recallTool(ctx context.Context, call tools.Call) domain.ToolResult {
	var args struct{ Query, Since, Until string }
	_ = json.Unmarshal(call.Arguments, &args) // they have passed the schema
	audience, criteria, err := m.searchScope(ctx)
	if err == nil {
		criteria, err = memory.WithinDays(criteria, args.Since, args.Until)
	}
	if err != nil {
		return m.toolResult(nil, err)
	}
	matches, err := m.search(ctx, audience, args.Query, memory.Earlier{}, criteria)
	packed := m.packing(math.MaxInt32).Pack(matches[:min(len(matches), recalledByTool)])
	passages := memory.Arrange(packed, m.marks.Next)
	result := m.toolResult(passages.Notes(), err)
	result.Passages = xslices.Filter(passages, func(ref domain.MemoryRef) bool { return ref.Mark > 0 })
	return result
}

func (m *runMemory) toolResult(value any, err error) domain.ToolResult {
	if known, ok := errors.AsType[*domain.Error](err); ok {
		return domain.ToolError(domain.ToolFailed, known.Message)
	} else if err != nil {
		m.Log.With(m.execution.LogIDs()...).Warn("a memory tool failed", "error", err)
		return domain.ToolError(domain.ToolFailed, "Memory is unavailable.")
	}
	return domain.ToolResult{Status: domain.ToolSucceeded, Value: rawjson.Encode(value)}
}

// keeps reports whether the audience has any place that its model may write to.
func keeps(a domain.MemoryAudience) bool { return a.EndUser != "" || a.Session != "" || a.WritesShared }

func fact(content, key, messageID string) domain.MemoryInput {
	return domain.MemoryInput{Content: safetext.Clean(content), Key: safetext.Clean(key), Type: domain.MemorySemantic, MessageID: messageID}
}
