package memory

import (
	"context"
	"crypto/sha256"
	"fmt"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/passages"
	"github.com/roost-server/roost/domain/rawjson"
)

// ReplacePassages makes a document's passages equal to these, of which there must be some. Those that it has already keep
// their ids and their vectors. begin runs first in the same transaction, under the pool's lock. It checks no caller, and
// fails with LimitExceeded if the agent cannot keep so many.
func (s *Service) ReplacePassages(ctx context.Context, d *domain.SourceDocument, all []passages.Passage, begin func(context.Context) error) error {
	b := s.newBatch(d.UserID)
	agent, err := b.agent(ctx, s.store, d.AgentID)
	if err != nil {
		return err
	}
	if len(all) > passages.Most {
		return domain.Errorf(domain.LimitExceeded, "it has more than %d passages, which is the most that a document may have", passages.Most)
	}
	limit := s.opts.Retention(agent.Spec()).Cap(domain.MemoryInstance)
	if limit.IncludeCallers && len(all) > limit.MaxMemories {
		return domain.Errorf(domain.LimitExceeded, "it has %d passages, and the agent's retention keeps at most %d memories", len(all), limit.MaxMemories)
	}
	occurrences := map[[sha256.Size]byte]int{}
	for i, p := range all {
		// Neither its page nor its position goes in, so a passage that only moves stays the same memory.
		sum := sha256.Sum256(rawjson.Encode([]string{d.Source, p.Heading, p.Text}))
		occurrences[sum]++
		problems := b.add(agent.Audience(d.Person, ""), domain.MemoryInput{
			Content: p.Text, Source: d.Source, Page: p.Page, Heading: p.Heading, Position: i + 1, Metadata: d.Metadata,
			ExternalID: fmt.Sprintf("%s%x-%d", domain.PassagePrefix, sum[:16], occurrences[sum]),
		})
		if problems != nil {
			return problems.Err()
		}
	}
	_, err = s.commitInTurn(ctx, b, func(ctx context.Context) error {
		// LockPools would bring back the pool of a person who has just been forgotten.
		if err := s.store.LockPool(ctx, d.PoolID); err != nil {
			return err
		}
		if err := begin(ctx); err != nil {
			return err
		}
		return s.store.KeepPassages(ctx, b.memories, d.ReplacesSource)
	})
	if err != nil {
		return err
	}
	return s.store.EraseCopies(ctx, d.UserID)
}

// Embeds reports whether memories get vectors.
func (s *Service) Embeds() bool { return s.opts.Embedding != nil }
