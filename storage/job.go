package storage

import (
	"context"
	"fmt"
	"time"

	"github.com/riverqueue/river"

	"github.com/roost-server/roost/domain"
)

// lane is how one kind of domain.Job is run. Each has a queue of its own, so that none can hold another up.
type lane struct{ workers, attempts int }

var lanes = map[domain.JobKind]lane{
	domain.JobLearn:    {workers: 32, attempts: 8},
	domain.JobReport:   {workers: 8, attempts: 10_000},
	domain.JobAnnounce: {workers: 4, attempts: 10_000},
	domain.JobDeliver:  {workers: 200, attempts: 10_000},
}

// jobArgs is a domain.Job. Its body travels as a string, since River's column is jsonb.
type jobArgs struct {
	Of      domain.JobKind `json:"of"`
	Body    string         `json:"body"`
	UserID  string         `json:"userId,omitempty"`
	EndUser string         `json:"endUser,omitempty"`
}

func (jobArgs) Kind() string { return "job" }

func (w *worker) do(ctx context.Context, job jobArgs) error {
	handle, ok := w.Jobs[job.Of]
	if !ok {
		return fmt.Errorf("a job of unknown kind %q: a newer Roost queued it", job.Of)
	}
	return handle(ctx, domain.JSON(job.Body))
}

func laneQueues(queues map[string]river.QueueConfig) map[string]river.QueueConfig {
	for kind, lane := range lanes {
		queues[string(kind)] = river.QueueConfig{MaxWorkers: lane.workers, FetchPollInterval: time.Second}
	}
	return queues
}

// jobRecord is a job as queue_jobs takes it.
type jobRecord struct {
	Entry    int            `json:"entry"`
	Queue    domain.JobKind `json:"queue"`
	Attempts int            `json:"attempts"`
	Args     jobArgs        `json:"args"`
	At       time.Time      `json:"at,omitzero"`
	// Topic, if set, has the job dropped unless its user has a listener for that.
	Topic string `json:"topic,omitempty"`
}

func jobRecords(entry int, jobs []domain.Job, occurrences []domain.Occurrence) []jobRecord {
	record := func(j domain.Job) jobRecord {
		args := jobArgs{j.Kind, string(j.Body), j.UserID, j.EndUser}
		return jobRecord{Entry: entry, Queue: j.Kind, Attempts: lanes[j.Kind].attempts, Args: args, At: j.At}
	}
	all := domain.Map(jobs, record)
	for _, o := range occurrences {
		all = append(all, record(o.Job()))
		all[len(all)-1].Topic = o.Type
	}
	return all
}

var queueJobs = prepared(`SELECT queue_jobs($1)`)

// Schedule implements domain.Scheduler.
func (db *DB) Schedule(ctx context.Context, jobs ...domain.Job) error {
	return db.queue(ctx, jobRecords(0, jobs, nil))
}

// Publish queues those of the occurrences that have a listener, with the context's transaction if it has one.
func (db *DB) Publish(ctx context.Context, occurrences ...domain.Occurrence) error {
	return db.queue(ctx, jobRecords(0, nil, occurrences))
}

func (db *DB) queue(ctx context.Context, jobs []jobRecord) error {
	if len(jobs) == 0 {
		return nil
	}
	_, err := run[int](ctx, db, queueJobs, records(jobs))
	return err
}
