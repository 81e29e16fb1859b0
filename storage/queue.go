package storage

import (
	"context"
	"log/slog"
	"slices"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverdatabasesql"
	"github.com/riverqueue/river/rivertype"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/journal"
	"github.com/roost-server/roost/domain/xslices"
)

// upkeepQueue is apart from that of executions, so that a node full of those can still stop an agent.
const upkeepQueue = "upkeep"

// handoverTimeout bounds each of the last writes of a node that is shutting down.
const handoverTimeout = 3 * time.Second

// driveArgs is the job of an admitted execution. It does nothing once the execution has another ticket.
type driveArgs struct {
	ID     string `json:"id"`
	Ticket int    `json:"ticket"`
	// Crashes is how many nodes in a row have died under the execution.
	Crashes int `json:"crashes,omitempty"`
}

const driveKind = "drive"

func (driveArgs) Kind() string { return driveKind }

// upkeepArgs is the job of one round of an agent's upkeep.
type upkeepArgs struct {
	AgentID string `json:"agentId"`
	Round   int    `json:"round"`
}

func (upkeepArgs) Kind() string                 { return "tend" }
func (upkeepArgs) InsertOpts() river.InsertOpts { return river.InsertOpts{Queue: upkeepQueue} }

// Handlers are what a node does with its jobs.
type Handlers struct {
	// Drive takes an execution as far as it can go. It returns an error if that is not to its end or a wait.
	Drive func(ctx context.Context, a *journal.Assignment) error
	// RunUpkeep does one round of an agent's upkeep.
	RunUpkeep func(ctx context.Context, agentID string, round int) error
	Jobs      map[domain.JobKind]domain.JobHandler
	// Vitals measures the process. TakingWork is false when it should be given no more.
	Vitals func() domain.Node
}

func (db *DB) openQueue(context.Context) (err error) {
	workers := river.NewWorkers()
	addWorker(workers, db, db.driveJob)
	addWorker(workers, db, db.doJob)
	addWorker(workers, db, func(ctx context.Context, job upkeepArgs) error {
		return db.handlers.RunUpkeep(ctx, job.AgentID, job.Round)
	})
	driver := gatedDriver{riverdatabasesql.NewWithPgxListener(db.pool.DB, db.listeners), db}
	db.jobs, err = river.NewClient(driver, &river.Config{
		ID:      db.nodeID,
		Logger:  quiet(db.opts.Log),
		Workers: workers,
		Queues: withJobQueues(map[string]river.QueueConfig{
			river.QueueDefault: {MaxWorkers: db.opts.Workers, FetchCooldown: 2 * time.Millisecond},
			upkeepQueue:        {MaxWorkers: 100, FetchPollInterval: time.Second},
		}),
		// River sends no notice for a job that is inserted within this time of another, which may leave it to the next poll.
		FetchCooldown:     river.FetchCooldownMin,
		FetchPollInterval: 200 * time.Millisecond,
		// The engine keeps its own time, and the reaper rescues the jobs of dead nodes.
		JobTimeout:                  -1,
		CompletedJobRetentionPeriod: time.Minute,
		RetryPolicy:                 steadyRetry{},
		MaxAttempts:                 10_000,
		ReindexerIndexNames: slices.DeleteFunc(river.ReindexerIndexNamesDefault(), func(name string) bool {
			return name == "river_job_args_index" || name == "river_job_metadata_index" // A migration drops them.
		}),
	})
	return err
}

// steadyRetry never backs far off: a job stands for an execution that someone is waiting for.
type steadyRetry struct{}

func (steadyRetry) NextRetry(job *rivertype.JobRow) time.Time {
	return time.Now().Add(time.Duration(min(job.Attempt, 60)) * time.Second)
}

// addWorker registers the work for one kind of job, and notes for the reaper which jobs are being worked on.
func addWorker[A river.JobArgs](workers *river.Workers, db *DB, work func(context.Context, A) error) {
	river.AddWorker(workers, river.WorkFunc(func(ctx context.Context, job *river.Job[A]) error {
		db.activeJobs.Store(job.ID, nil)
		defer db.activeJobs.Delete(job.ID)
		return work(ctx, job.Args)
	}))
}

// enqueue inserts jobs with the context's transaction, which it must have.
func enqueue[A river.JobArgs](ctx context.Context, db *DB, jobs ...A) error {
	if len(jobs) == 0 {
		return nil
	}
	params := xslices.Map(jobs, func(args A) river.InsertManyParams { return river.InsertManyParams{Args: args} })
	_, err := db.jobs.InsertManyFastTx(ctx, txOf(ctx).Tx, params)
	return classify(ctx, err)
}

// quiet passes on only River's warnings and errors.
func quiet(log *slog.Logger) *slog.Logger { return slog.New(warnings{log.Handler()}) }

type warnings struct{ slog.Handler }

func (w warnings) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && w.Handler.Enabled(ctx, level)
}
