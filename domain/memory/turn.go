package memory

import (
	"context"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/fair"
	"github.com/roost-server/roost/domain/workmem"
)

const (
	// A write of more memories or bytes than these is an import, whichever call it comes by.
	smallWrite      = 50
	smallWriteBytes = 64 << 10
	// indexedBytes is about what a byte of text takes while it is indexed and stored.
	indexedBytes = 16
)

type turnKey struct{}

// takeTurn has an import wait for its owner's earlier ones, and for its memory. A small write waits for nothing, and nor does
// one whose context has a turn already. It must not be called in a transaction.
func (s *Service) takeTurn(ctx context.Context, memories, bytes int) (_ context.Context, done func(), _ error) {
	if memories <= smallWrite && bytes <= smallWriteBytes || ctx.Value(turnKey{}) != nil {
		return ctx, func() {}, nil
	}
	leave, err := s.importing.Enter(ctx, 1)
	if err != nil {
		return nil, nil, err
	}
	release, err := workmem.Reserve(ctx, indexedBytes*int64(bytes))
	if err != nil {
		leave()
		return nil, nil, err
	}
	return context.WithValue(fair.WithClass(ctx, fair.Heavy), turnKey{}, true), func() {
		release()
		leave()
	}, nil
}

// commitInTurn is commit for a batch that may be an import.
func (s *Service) commitInTurn(ctx context.Context, b *batch, begin func(context.Context) error) ([]*domain.Memory, error) {
	bytes := 0
	for _, m := range b.memories {
		bytes += len(m.Content)
	}
	ctx, done, err := s.takeTurn(ctx, len(b.memories), bytes)
	if err != nil {
		return nil, err
	}
	defer done()
	return s.commit(ctx, b, begin)
}
