package storage

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/riverqueue/river"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/xslices"
)

// jobQueues says how each kind of domain.Job is run. The queues are apart, so that none can hold another up.
var jobQueues = map[domain.JobKind]struct {
	workers, attempts int
	poll              time.Duration
}{
	domain.JobLearn:    {workers: 32, attempts: 8, poll: time.Second},
	domain.JobReport:   {workers: 8, attempts: 10_000, poll: 200 * time.Millisecond},
	domain.JobAnnounce: {workers: 4, attempts: 10_000, poll: time.Second},
	domain.JobDeliver:  {workers: 200, attempts: 10_000, poll: time.Second},
	// These are few, so that no experiment takes many connections.
	domain.JobExperiment: {workers: 2, attempts: 10_000, poll: time.Second},
}

// queueOf lets a kind share the queue of work that is like it: requests to the outside that of webhooks, the waking of calls
// that of children's reports, health checks that of other upkeep, and documents and scores that of what else follows in the
// background. A canary must not wait behind those.
func queueOf(kind domain.JobKind) domain.JobKind {
	switch kind {
	case domain.JobRemote, domain.JobSyncWebSource:
		return domain.JobDeliver
	case domain.JobWeighLoss:
		return domain.JobAnnounce
	case domain.JobReadDocument, domain.JobScore, domain.JobLearnRoutes:
		return domain.JobLearn
	case domain.JobCheck:
		return upkeepQueue
	case domain.JobWake:
		return domain.JobReport
	default:
		return kind
	}
}

// jobArgs is a domain.Job. Its body travels as a string, since River's column is jsonb.
type jobArgs struct {
	Of     domain.JobKind `json:"of"`
	Body   string         `json:"body"`
	UserID string         `json:"userId,omitempty"`
	domain.Person
}

func (jobArgs) Kind() string { return "job" }

func (j jobArgs) InsertOpts() river.InsertOpts {
	queue := queueOf(j.Of)
	return river.InsertOpts{Queue: string(queue), MaxAttempts: jobQueues[queue].attempts}
}

func toJobArgs(j domain.Job) jobArgs { return jobArgs{j.Kind, string(j.Body), j.UserID, j.Person} }

func (db *DB) doJob(ctx context.Context, job jobArgs) error {
	handle, ok := db.handlers.Jobs[job.Of]
	if !ok {
		return fmt.Errorf("a job of unknown kind %q: a newer Roost queued it", job.Of)
	}
	err := handle(ctx, domain.JSON(job.Body))
	if again, ok := errors.AsType[domain.RunAgain](err); ok {
		return river.JobSnooze(again.After)
	}
	return err
}

func withJobQueues(queues map[string]river.QueueConfig) map[string]river.QueueConfig {
	for kind, q := range jobQueues {
		queues[string(kind)] = river.QueueConfig{MaxWorkers: q.workers, FetchPollInterval: q.poll}
	}
	return queues
}

// Schedule implements domain.Scheduler.
func (db *DB) Schedule(ctx context.Context, jobs ...domain.Job) error {
	return enqueue(ctx, db, xslices.Map(jobs, toJobArgs)...)
}

// Publish queues those of the occurrences that have a listener, with the context's transaction if it has one.
func (db *DB) Publish(ctx context.Context, occurrences ...domain.Occurrence) error {
	var jobs []domain.Job
	for _, o := range occurrences {
		heard, err := first(run[bool](ctx, db, selectHeard, o.UserID, asID(o.AgentID), o.Type))
		if err != nil {
			return err
		}
		if heard {
			jobs = append(jobs, o.Job())
		}
	}
	if len(jobs) == 0 {
		return nil
	}
	return db.Tx(ctx, func(ctx context.Context) error { return db.Schedule(ctx, jobs...) })
}

var selectHeard = prepared(`SELECT true FROM listeners_for($1, $2, $3) LIMIT 1`)
