package journal

import (
	"slices"

	"github.com/roost-server/roost/domain"
)

// ItemProgress says how far a step's forEach has come.
type ItemProgress struct {
	Step string `json:"step"`
	// Begun counts the items that have been begun, which are always the first of the list.
	Begun int `json:"begun"`
	// Open are the indexes of those of them that have not ended.
	Open []int `json:"open,omitempty"`
}

// Items returns the progress of a step's forEach, which is zero until PassItems has been called for it.
func (c *Checkpoint) Items(step string) ItemProgress { return c.items[step] }

// PassItems moves a forEach on, and retires the calls of the items that have ended.
func (c *Checkpoint) PassItems(progress ItemProgress, ended []*domain.ToolCall) {
	before := c.items[progress.Step]
	if progress.Begun != before.Begun || !slices.Equal(progress.Open, before.Open) {
		c.items[progress.Step] = progress
		c.pending.Items = append(c.pending.Items, progress)
	}
	c.retire(ended)
}

// retire leaves calls that have ended out of this checkpoint and all later ones. It spares those that finish looks for: the
// first that was cut off, and those of a remote task that has asked a question.
func (c *Checkpoint) retire(calls []*domain.ToolCall) {
	if len(calls) == 0 {
		return
	}
	cutOff := c.FindCall(func(call *domain.ToolCall) bool { return call.Truncated })
	for _, call := range calls {
		asks := func(other *domain.ToolCall) bool { return other.Asking() && other.Remote.Is(call.Remote) }
		if call != cutOff && (call.Remote == nil || c.FindCall(asks) == nil) {
			call.Retired = true
			c.saveCall(call)
		}
	}
	last := c.calls[len(c.calls)-1] // The next call's slot follows from it.
	c.calls = slices.DeleteFunc(c.calls, func(call *domain.ToolCall) bool { return call.Retired && call != last })
}
