package agents

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/xslices"
)

// gatherTime is how long the checks that have ended wait for the slower ones, to be stored with them.
const gatherTime = 2 * time.Second

// CheckIdle does a round of upkeep for many idle agents at once. Nearly all find nothing new, and those share a few statements.
func (s *Service) CheckIdle(ctx context.Context, rounds []domain.UpkeepRound) error {
	ids := xslices.Map(rounds, func(r domain.UpkeepRound) string { return r.AgentID })
	agents, err := s.Store.AgentsByID(ctx, ids)
	if err != nil {
		return err
	}
	envs, err := s.Store.Environments(ctx, ids)
	if err != nil {
		return err
	}
	batch := &checkBatch{Service: s, checks: map[string]func() (*domain.Connection, error){}}
	byID := xslices.IndexBy(agents, idOf)
	var group errgroup.Group
	for _, r := range rounds {
		a, env := byID[r.AgentID], envs[r.AgentID]
		// An agent that is due again was done by an earlier attempt at the job.
		if a != nil && env != nil && a.Upkeep.Round == r.Round && a.Upkeep.Due == nil {
			group.Go(func() error { return batch.check(ctx, a, env) })
		}
	}
	ended := make(chan error)
	go func() { ended <- group.Wait() }()
	for {
		select {
		case failure := <-ended:
			return errors.Join(err, failure, batch.store(ctx))
		case <-time.After(gatherTime):
			err = errors.Join(err, batch.store(ctx))
		}
	}
}

// checkBatch gathers the checks that have found nothing new. Anything new is stored at once.
type checkBatch struct {
	*Service

	mu sync.Mutex
	// checks has one for each connection, however many agents share it.
	checks      map[string]func() (*domain.Connection, error)
	connections []*domain.Connection
	rounds      []domain.UpkeepRound
}

func (b *checkBatch) check(ctx context.Context, a *domain.Agent, env *domain.Environment) error {
	found, err := b.runChecks(ctx, a, env, b.recheck)
	if err != nil {
		return err
	}
	if found.stops(a) || !slices.Equal(found.custom, a.Upkeep.Checks) {
		return b.recordUpkeep(ctx, a.ID, a.Upkeep.Round, b.recordHealth(found))
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.rounds = append(b.rounds, domain.UpkeepRound{AgentID: a.ID, Round: a.Upkeep.Round, Next: a.Deployed.Config.Health.NextCheck(time.Now())})
	return nil
}

func (b *checkBatch) recheck(ctx context.Context, c *domain.Connection) error {
	b.mu.Lock()
	check := b.checks[c.ID]
	if check == nil {
		check = sync.OnceValues(func() (*domain.Connection, error) { return b.tryOnce(ctx, *c) })
		b.checks[c.ID] = check
	}
	b.mu.Unlock()
	checked, err := check()
	c.CheckError, c.LastChecked = checked.CheckError, checked.LastChecked
	return err
}

func (b *checkBatch) tryOnce(ctx context.Context, c domain.Connection) (*domain.Connection, error) {
	before := c.CheckError
	b.checkConnection(ctx, &c)
	if c.CheckError != before {
		return &c, b.Store.RecordCheck(ctx, &c)
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.connections = append(b.connections, &c)
	return &c, nil
}

// store writes what has gathered so far.
func (b *checkBatch) store(ctx context.Context) error {
	b.mu.Lock()
	connections, rounds := b.connections, b.rounds
	b.connections, b.rounds = nil, nil
	b.mu.Unlock()
	if len(connections)+len(rounds) == 0 {
		return nil
	}
	if err := b.Store.ConfirmChecks(ctx, connections); err != nil {
		return err
	}
	repeated, err := b.Store.RepeatUpkeep(ctx, rounds)
	if err != nil {
		return err
	}
	for _, r := range rounds {
		if !slices.Contains(repeated, r.AgentID) {
			err = errors.Join(err, b.recordUpkeep(ctx, r.AgentID, r.Round, b.advanceEdit))
		}
	}
	return err
}
