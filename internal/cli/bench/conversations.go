package bench

import (
	"context"
	"crypto/rand"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// These are the turns that Begin and Continue take in a session. A turn is four messages. So the measured turns
// have 32 to 48 earlier messages, and 40 on average.
const (
	EarlierTurns  = 8
	MeasuredTurns = 5
)

// Begin has each client begin one conversation after another, until there are enough and the time is over. It returns their
// sessions. The history is made by real turns, so that every server stores it in its own way.
func Begin(ctx context.Context, target Target, w Workload, clients, enough int, over time.Duration) ([]string, error) {
	var begun atomic.Int64
	end := time.Now().Add(over)
	return together(ctx, clients, func(ctx context.Context) (sessions []string, _ error) {
		for begun.Add(1) <= int64(enough) || time.Now().Before(end) {
			session := rand.Text()
			if _, err := converse(ctx, target, w, session, 0, EarlierTurns); err != nil {
				return nil, err
			}
			sessions = append(sessions, session)
		}
		return sessions, nil
	})
}

// Continue measures further turns in sessions that Begin made. Each session serves once.
func Continue(ctx context.Context, target Target, w Workload, clients int, sessions []string, meters *Meters) (TurnsReport, error) {
	var taken atomic.Int64
	return measureTurns(ctx, clients, meters, func() ([]Turn, error) {
		return together(ctx, clients, func(ctx context.Context) (all []Turn, _ error) {
			for i := taken.Add(1); i <= int64(len(sessions)); i = taken.Add(1) {
				turns, err := converse(ctx, target, w, sessions[i-1], EarlierTurns, MeasuredTurns)
				if err != nil {
					return nil, err
				}
				all = append(all, turns...)
			}
			return all, nil
		})
	})
}

func converse(ctx context.Context, target Target, w Workload, session string, earlier, count int) ([]Turn, error) {
	turns := make([]Turn, count)
	for i := range turns {
		turn, err := runTurn(ctx, target, w, session, w.Message(earlier+i), time.Now())
		if err != nil {
			return nil, err
		}
		turns[i] = turn
	}
	return turns, nil
}

// together runs some clients side by side, and joins what they return. It fails at the first that does.
func together[T any](ctx context.Context, clients int, client func(context.Context) ([]T, error)) ([]T, error) {
	results := make([][]T, clients)
	group, ctx := errgroup.WithContext(ctx)
	for i := range results {
		group.Go(func() (err error) {
			results[i], err = client(ctx)
			return err
		})
	}
	err := group.Wait()
	return slices.Concat(results...), err
}
