package sdk

import (
	"context"
	"encoding/json"
	"iter"
	"time"
)

// MemoryInput is a memory to store, as the schema describes it. What is empty has its default.
type MemoryInput struct {
	// AgentID is an agent's id or name.
	AgentID      string          `json:"agentId"`
	Content      string          `json:"content"`
	Type         MemoryType      `json:"type,omitempty"`
	Scope        MemoryScope     `json:"scope,omitempty"`
	Priority     MemoryPriority  `json:"priority,omitempty"`
	Origin       MemoryOrigin    `json:"origin,omitempty"`
	Session      string          `json:"session,omitempty"`
	EndUser      string          `json:"endUser,omitempty"`
	Speaker      string          `json:"speaker,omitempty"`
	Key          string          `json:"key,omitempty"`
	Source       string          `json:"source,omitempty"`
	ExternalID   string          `json:"externalId,omitempty"`
	OccurredAt   *time.Time      `json:"occurredAt,omitempty"`
	ExpiresAt    *time.Time      `json:"expiresAt,omitempty"`
	SupersededAt *time.Time      `json:"supersededAt,omitempty"`
	Metadata     json.RawMessage `json:"metadata,omitempty"`
}

// Memories yields all that match, in the order stored, a page at a time. It ends after an error.
func (c *Client) Memories(ctx context.Context, filter MemoryFilter) iter.Seq2[Memory, error] {
	return func(yield func(Memory, error) bool) {
		var after *string
		for first := 250; ; {
			listed, err := ListMemories(ctx, c, filter, first, after)
			if CodeOf(err) == CodeLimitExceeded && first > 1 {
				first /= 2 // this server is set to smaller pages
				continue
			} else if err != nil {
				yield(Memory{}, err)
				return
			}
			for _, m := range listed.Memories.Nodes {
				if !yield(m, nil) {
					return
				}
			}
			if !listed.Memories.PageInfo.HasNextPage {
				return
			}
			after = listed.Memories.PageInfo.EndCursor
		}
	}
}
