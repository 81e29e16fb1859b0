package memory

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/fair"
	"github.com/roost-server/roost/domain/retry"
	"github.com/roost-server/roost/domain/xslices"
)

// ErrWithheld is what Embed returns when the agent's texts must never go to this embedder. They are then found by
// their words alone, and are not pending.
var ErrWithheld = errors.New("the agent's texts may not go to this embedder")

// ErrOwnerOverBudget is what Embed returns when the texts' owner or their tenant cannot pay. That is no fault of the
// embedder's or the agent's, so only those texts wait.
var ErrOwnerOverBudget = errors.New("the texts' owner has no budget left")

// Embedding is the model that turns texts into vectors.
type Embedding struct {
	// Model tags each vector. A change of it embeds everything again.
	Model string
	// EnglishOnly says that the model's vectors would only mislead a search in another language.
	EnglishOnly bool
	// Unrelated is about the cosine that the model gives texts on different subjects. By default it is 0.1.
	Unrelated float64
	// Ready reports whether Embed would answer without first loading the model. A search does not wait for that.
	Ready func() bool
	// Embed returns a vector for each text. A *domain.ProviderError that blames the request is taken to be about one of
	// the texts, and any other error to be about the embedder.
	Embed func(context.Context, EmbedRequest) ([][]float32, error)
	// Charged says that calls count against budgets, so that each must have the texts of one owner only.
	Charged bool
	// InProcess says that once it is Ready, a call is only ever slow because the node is busy, and so needs no deadline.
	InProcess bool
}

// EmbedRequest is texts to embed on behalf of an agent.
type EmbedRequest struct {
	AgentID string
	// Owner is whose memories the texts are, if the embedder is Charged.
	Owner domain.Person
	Texts []string
	// IsQuery says that a search is waiting for the answer.
	IsQuery bool
}

const (
	embedBatch   = 32
	queryTimeout = 2 * time.Second
	// Of a long query the embedder gets this many bytes of the start and of the end, where people put their questions.
	queryStart, queryEnd = 400, 240
	// claimTime is how long the other nodes leave a batch alone, and so how long a node's stopping delays it.
	claimTime = 30 * time.Second
	// batchTimeout leaves time to store a batch's results while it is still claimed.
	batchTimeout = claimTime - 5*time.Second
	// maxRetryDelay bounds the backoff of one text.
	maxRetryDelay = time.Hour
	// budgetRetryDelay is the first wait of a text whose owner is over budget.
	budgetRetryDelay = time.Minute
	// ownersAtOnce is how many calls one batch may have under way.
	ownersAtOnce = 8
	// maxDimensions is the most that Postgres stores.
	maxDimensions = 16_000
)

// EmbedPending embeds what is due until nothing is, taking agents in turn. Any number of nodes may run it at once.
// It returns what went wrong, having carried on with the other agents.
func (s *Service) EmbedPending(ctx context.Context) error {
	if s.opts.Embedding == nil {
		return nil
	}
	ctx = fair.WithClass(ctx, fair.Heavy)
	var failure error
	for more := true; more; {
		if err := s.store.RequeueEmbeddings(ctx, s.opts.Embedding.Model); err != nil {
			return err
		}
		agentIDs, err := s.store.AgentsToEmbed(ctx, s.now())
		if err != nil {
			return err
		}
		more = false
		for _, id := range agentIDs {
			progress, err := s.embedNext(ctx, id)
			more = more || progress
			if err != nil {
				failure = err
			}
		}
		indexed, err := s.store.IndexVectors(ctx, s.opts.Embedding.Model, s.exactNumbers)
		if err != nil {
			return err
		}
		more = more || indexed
	}
	return failure
}

// embedNext embeds one batch of an agent's, and reports whether it is worth trying another.
func (s *Service) embedNext(ctx context.Context, agentID string) (bool, error) {
	now, trouble := s.now(), s.failures.of(agentID)
	if now.Before(trouble.batches.until) {
		return false, nil
	}
	// Batches shrink while they fail, so that an outage costs few calls.
	tasks, err := s.store.ClaimEmbeddings(ctx, agentID, now, now.Add(claimTime), max(1, s.pace.batchSize()>>trouble.batches.failures))
	if err != nil || len(tasks) == 0 {
		return false, err
	}
	results, failure := s.embedClaimed(ctx, agentID, tasks)
	if ctx.Err() != nil {
		return false, context.Cause(ctx)
	}
	s.failures.record(agentID, failure, s.now(), func(t *embedderFailure) *backoff { return &t.batches })
	err = errors.Join(failure, s.store.SettleEmbeddings(ctx, s.opts.Embedding.Model, results))
	return err == nil, err
}

// embedClaimed returns a result for each task, and the embedder's failure if it failed.
func (s *Service) embedClaimed(ctx context.Context, agentID string, tasks []domain.EmbeddingTask) ([]domain.EmbeddingResult, error) {
	// With the agent went the privacy and the budget that would say whether its texts may be sent.
	if _, err := s.store.AgentByID(ctx, agentID); domain.CodeOf(err) == domain.NotFound {
		return xslices.Map(tasks, withheldResult), nil
	}
	if !s.opts.Embedding.InProcess || !s.opts.Embedding.Ready() {
		limited, cancel := context.WithTimeout(ctx, batchTimeout)
		defer cancel()
		ctx = limited
	}
	began := s.now()
	results, err := s.embedByOwner(ctx, agentID, tasks)
	s.pace.record(len(tasks), s.now().Sub(began))
	someFine := slices.ContainsFunc(results, func(r domain.EmbeddingResult) bool { return r.Vector != nil })
	if someFine || len(tasks) == 1 && isTextRefused(err) {
		return results, nil
	}
	return results, err
}

// embedByOwner makes a call for each owner, if owners pay for their own texts.
func (s *Service) embedByOwner(ctx context.Context, agentID string, tasks []domain.EmbeddingTask) ([]domain.EmbeddingResult, error) {
	if !s.opts.Embedding.Charged {
		return s.embedTasks(ctx, EmbedRequest{AgentID: agentID}, tasks)
	}
	byOwner := xslices.GroupBy(tasks, func(t domain.EmbeddingTask) domain.Person { return t.Person })
	results := make([][]domain.EmbeddingResult, len(byOwner))
	var calls errgroup.Group
	calls.SetLimit(ownersAtOnce)
	for i, owner := range slices.Collect(maps.Keys(byOwner)) {
		calls.Go(func() (err error) {
			results[i], err = s.embedTasks(ctx, EmbedRequest{AgentID: agentID, Owner: owner}, byOwner[owner])
			return err
		})
	}
	err := calls.Wait()
	return slices.Concat(results...), err
}

// embedTasks halves a batch that is refused, or that fails not for the first time, to find the texts at fault.
func (s *Service) embedTasks(ctx context.Context, req EmbedRequest, tasks []domain.EmbeddingTask) ([]domain.EmbeddingResult, error) {
	req.Texts = xslices.Map(tasks, textWithSpeaker)
	vectors, err := s.embed(ctx, req)
	switch {
	case errors.Is(err, ErrWithheld):
		return xslices.Map(tasks, withheldResult), nil
	case errors.Is(err, ErrOwnerOverBudget):
		return xslices.Map(tasks, s.overBudgetResult), nil
	}
	again := err != nil && slices.ContainsFunc(tasks, func(t domain.EmbeddingTask) bool { return t.Failures > 0 })
	if half := len(tasks) / 2; half > 0 && (again || isTextRefused(err)) && ctx.Err() == nil {
		first, firstErr := s.embedTasks(ctx, req, tasks[:half])
		second, secondErr := s.embedTasks(ctx, req, tasks[half:])
		return append(first, second...), cmp.Or(firstErr, secondErr)
	}
	results := make([]domain.EmbeddingResult, len(tasks))
	for i, task := range tasks {
		results[i] = domain.EmbeddingResult{ID: task.ID, Refused: isTextRefused(err)}
		if err == nil {
			results[i].Vector = vectors[i]
		} else {
			results[i].RetryAt = new(s.now().Add(retry.Backoff(time.Second, maxRetryDelay, task.Failures+1)))
		}
	}
	return results, err
}

func (s *Service) overBudgetResult(task domain.EmbeddingTask) domain.EmbeddingResult {
	return domain.EmbeddingResult{ID: task.ID, RetryAt: new(s.now().Add(retry.Backoff(budgetRetryDelay, maxRetryDelay, task.Failures+1)))}
}

func withheldResult(task domain.EmbeddingTask) domain.EmbeddingResult {
	return domain.EmbeddingResult{ID: task.ID}
}

func textWithSpeaker(task domain.EmbeddingTask) string {
	if task.Speaker == "" {
		return task.Text
	}
	return task.Speaker + ": " + task.Text
}

func isTextRefused(err error) bool {
	e, ok := errors.AsType[*domain.ProviderError](err)
	return ok && (e.Fault == domain.FaultRequest || e.Fault == domain.FaultTooLong)
}

// embed calls the embedder, and checks that its vectors can be stored and compared.
func (s *Service) embed(ctx context.Context, req EmbedRequest) ([][]float32, error) {
	vectors, err := s.opts.Embedding.Embed(ctx, req)
	switch {
	case err != nil:
		return nil, err
	case len(vectors) != len(req.Texts):
		return nil, fmt.Errorf("the embedder returned %d vectors for %d texts", len(vectors), len(req.Texts))
	case slices.ContainsFunc(vectors, isInvalidVector):
		return nil, &domain.ProviderError{Fault: domain.FaultRequest, Message: "the embedder returned a vector that is zero, too long or not finite"}
	}
	return vectors, nil
}

func isInvalidVector(vector []float32) bool {
	var squares float32
	for _, x := range vector {
		squares += x * x
	}
	usable := squares > 0 && squares <= math.MaxFloat32 // This is false for NaN.
	return !usable || len(vector) > maxDimensions
}

// embedQuery returns nil if the search must go by words alone.
func (s *Service) embedQuery(ctx context.Context, audience domain.MemoryAudience, text string) []float32 {
	agentID := audience.AgentID
	if !s.opts.Embedding.Ready() || s.now().Before(s.failures.of(agentID).queries.until) {
		return nil
	}
	limited := ctx
	if !s.opts.Embedding.InProcess {
		var cancel context.CancelFunc
		limited, cancel = context.WithTimeout(ctx, queryTimeout)
		defer cancel()
	}
	vectors, err := s.embed(limited, EmbedRequest{AgentID: agentID, Owner: audience.Person, Texts: []string{shortenQuery(text)}, IsQuery: true})
	if ctx.Err() == nil && !isTextRefused(err) && !errors.Is(err, ErrWithheld) && !errors.Is(err, ErrOwnerOverBudget) {
		s.failures.record(agentID, err, s.now(), func(t *embedderFailure) *backoff { return &t.queries })
	}
	if err != nil {
		return nil
	}
	return vectors[0]
}

func shortenQuery(text string) string {
	if len(text) <= queryStart+queryEnd {
		return text
	}
	return text[:runeStart(text, queryStart)] + " " + text[runeStart(text, len(text)-queryEnd):]
}

// Backlogs counts each agent's memories that lack a vector. It relies on the agents' having come from a method
// that checked the caller.
func (s *Service) Backlogs(ctx context.Context, agents []*domain.Agent) (map[string]domain.EmbeddingBacklog, error) {
	if s.opts.Embedding == nil {
		return nil, nil
	}
	return s.store.EmbeddingBacklogs(ctx, s.opts.Embedding.Model, xslices.Map(agents, func(a *domain.Agent) string { return a.ID }))
}
