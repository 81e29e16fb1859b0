package routing

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/rawjson"
)

// maxOutcomes is how many of an agent's latest outcomes it learns from.
const maxOutcomes = 10_000

// Learner makes agents' lessons of their stored outcomes. It calls no model.
type Learner struct {
	Store domain.LessonStore
	// busy keeps learning to one core of a node.
	busy sync.Mutex
}

// Learn does a domain.JobLearnRoutes. It starts afresh each time, so it may be repeated, and nothing stays of an outcome
// that has been erased. One run meets all the requests so far, which leaves their own jobs nothing to do.
func (l *Learner) Learn(ctx context.Context, agentID string) error {
	requestIDs, err := l.Store.LessonRequests(ctx, agentID)
	if len(requestIDs) == 0 {
		return err
	}
	soon := domain.RunAgain{After: time.Second}
	if !l.busy.TryLock() {
		return soon
	}
	defer l.busy.Unlock()
	outcomes, err := l.Store.Outcomes(ctx, agentID, maxOutcomes, featureBytes)
	if err != nil {
		return err
	}
	if err := l.groupBySetup(ctx, agentID, outcomes); err != nil {
		return err
	}
	lesson, executionIDs := Compare(outcomes)
	err = l.Store.SaveLesson(ctx, agentID, requestIDs, lesson, executionIDs)
	if errors.Is(err, domain.ErrFenced) {
		return soon
	}
	return err
}

// groupBySetup keeps apart the outcomes of versions that differ in more than their choice of model. Otherwise what a
// better prompt gains would be put down to the model.
func (l *Learner) groupBySetup(ctx context.Context, agentID string, outcomes []domain.Outcome) error {
	setups := map[int]string{}
	for i, o := range outcomes {
		if setups[o.Version] == "" {
			spec, err := l.Store.Version(ctx, agentID, o.Version)
			if err != nil {
				return err
			}
			config := spec.Config
			config.Routing = domain.Routing{}
			setups[o.Version] = fmt.Sprintf(" %x", sha256.Sum256(rawjson.Encode(config)))
		}
		outcomes[i].Group += setups[o.Version]
	}
	return nil
}
