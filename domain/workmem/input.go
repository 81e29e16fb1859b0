package workmem

import (
	"bytes"
	"context"
	"io"
)

// smallInput is how much of an input is read without waiting.
const smallInput = 1 << 20

type keptKey struct{}

// kept is the place of the latest large input that was read under a context.
type kept struct{ leave func() }

// KeepInput returns a context under which a large input still counts after ReadAll has returned it, until release is called
// or the next one is read. It is for one goroutine.
func KeepInput(ctx context.Context) (_ context.Context, release func()) {
	k := &kept{leave: func() {}}
	return context.WithValue(ctx, keptKey{}, k), func() { k.leave() }
}

// ReadAll reads at most so many bytes. If the input is large, the rest of it stays with its sender until there is room.
func ReadAll(ctx context.Context, r io.Reader, most int64) ([]byte, error) {
	start, err := io.ReadAll(io.LimitReader(r, min(most, smallInput)))
	if err != nil || len(start) < smallInput {
		return start, err
	}
	k, keeps := ctx.Value(keptKey{}).(*kept)
	if keeps {
		k.leave()
	}
	leave, err := inputs.Enter(ctx, most)
	if err != nil {
		return nil, err
	}
	if keeps {
		k.leave = leave
	} else {
		defer leave()
	}
	return io.ReadAll(io.MultiReader(bytes.NewReader(start), io.LimitReader(r, most-smallInput)))
}
