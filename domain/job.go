package domain

import (
	"context"
	"time"
)

// Job is an effect that a transaction must cause but cannot have itself, because of the order of locks or of
// imports, or because it reaches outside. It is committed with its cause, and runs at least once on some node.
type Job struct {
	Kind JobKind
	Body JSON
	// UserID and Person say whose data the body holds, if it holds any, so that it can be erased.
	UserID string
	Person
}

// JobKind names a job's handler.
type JobKind string

// The kinds of job.
const (
	// JobLearn follows an execution that has succeeded. Its body is the execution's id.
	JobLearn JobKind = "learn"
	// JobReport takes a finished child's result to its parent. Its body is a Report.
	JobReport JobKind = "report"
	// JobAnnounce takes an Occurrence to its listeners.
	JobAnnounce JobKind = "announce"
	// JobDeliver sends one to a webhook.
	JobDeliver JobKind = "deliver"
	// JobRemote follows a remote agent's task while a call waits for it, and cancels one that nothing waits for. Its body
	// is a RemoteTicket.
	JobRemote JobKind = "remote"
	// JobWake lets the calls go on that wait for a credential, if it is there. Its body is the credential's id.
	JobWake JobKind = "wake"
	// JobCheck runs the regular health checks of idle agents. Its body is a list of UpkeepRound.
	JobCheck JobKind = "check"
	// JobReadDocument makes the passages of one edition of a document.
	JobReadDocument JobKind = "read document"
	// JobSyncWebSource syncs a web source whenever that is due, until it is changed or deleted.
	JobSyncWebSource JobKind = "sync web source"
	// JobScore has its scorers score an execution that has finished, or stores what a scorer's judge has said. Its body
	// is the execution's id.
	JobScore JobKind = "score"
	// JobExperiment takes an experiment on, after it or one of its executions has finished. Its body is the experiment's id.
	JobExperiment JobKind = "experiment"
	// JobLearnRoutes makes an agent's Lesson afresh, if that has been requested. Its body is the agent's id.
	JobLearnRoutes JobKind = "learn routes"
	// JobWeighLoss counts a Loss for or against a canary.
	JobWeighLoss JobKind = "weigh loss"
)

// RunAgain is the error of a job that has not failed, but has more to do later. It holds no worker until then.
type RunAgain struct{ After time.Duration }

func (r RunAgain) Error() string { return "the job is to run again in " + r.After.String() }

// JobHandler does a job. After an error it is run again, soon.
type JobHandler func(ctx context.Context, body JSON) error

// Handle makes a JobHandler of a function that takes the decoded body.
func Handle[T any](do func(context.Context, T) error) JobHandler {
	return func(ctx context.Context, body JSON) error {
		var args T
		if p := Decode(body, &args); p != nil {
			return p.Err()
		}
		return do(ctx, args)
	}
}

// Scheduler queues jobs.
type Scheduler interface {
	// Schedule commits the jobs with the context's transaction, which it must have.
	Schedule(ctx context.Context, jobs ...Job) error
}
