package journal

import (
	"context"
	"errors"
	"time"

	"github.com/roost-server/roost/domain"
)

// Store is how anyone but an execution's driver changes it, and how anyone follows it.
type Store interface {
	domain.Transactor
	// LockCheckpoints locks those of the executions that are unfinished and then reads them, without their branches.
	LockCheckpoints(ctx context.Context, ids []string) ([]*Checkpoint, error)
	// Append commits entries for locked executions with the transaction.
	Append(ctx context.Context, entries ...Entry) error
	// FollowEvents yields the events after a sequence number, stored ones and then live ones.
	FollowEvents(ctx context.Context, e *domain.Execution, after int) domain.Stream[domain.Event]
	// Followed returns an unfinished execution that this node already drives or follows, or else nil. It makes no query,
	// so all but LastSequence may be as it was when that began.
	Followed(id string) *domain.Execution
}

// Lease is one node's right to drive one execution.
type Lease interface {
	// Post hands an entry over without waiting. It may be held back for a moment, to be joined with later ones.
	Post(entry Entry)
	// Send is Post without that delay.
	Send(entry Entry)
	// Commit returns once the entry and all before it are durable. It waits out a database that is down.
	Commit(ctx context.Context, entry Entry) error
	// Confirm returns ErrFenced, and stops the driver, if the execution has changed hands. It is for a call that has had to wait
	// since its intent was committed, and may be called from any goroutine.
	Confirm(ctx context.Context) error
	// Succeed commits the entry that has the last answer together with the one that ends the execution. If a steering
	// message has joined that the driver has not read, it commits only the first, and returns ErrSteered.
	Succeed(ctx context.Context, answer, end Entry) error
	// Steers counts the steering messages that had joined by the latest write or notice. It costs no query.
	Steers() int
	// Amended gets a value some time after anyone has changed the execution under its lock.
	Amended() <-chan struct{}
	// Erasures is above that of the checkpoint's branch if, by the latest write, something had been erased from the
	// conversation since it was read. It costs no query.
	Erasures() int
	// Leaving says that the node is shutting down. The driver then starts no more calls, commits the results of those
	// that are under way, and returns ErrLeaving.
	Leaving() bool
}

// MaxCrashes is how many nodes may die under an execution, with no call finished in between. It then gets a node to
// itself, and is taken to be the cause if that dies too.
const MaxCrashes = 4

// ErrLeaving says that a driver has stopped between two steps, so that another node can go on without repeating a call.
var ErrLeaving = errors.New("the node is shutting down")

// Assignment is an execution as a node is given it to drive. The context that comes with it ends, with the
// cause ErrFenced, once the lease is lost.
type Assignment struct {
	Lease      Lease
	Checkpoint *Checkpoint
	// Spec is shared with other executions, and must not be changed.
	Spec *domain.AgentSpec
	// Environment is its agent's, read just now. It is nil unless the execution is new.
	Environment *domain.Environment
	// Handover is its branch's, if there is one.
	Handover *domain.Handover
	// RunningTime is how long it has run so far, on all nodes.
	RunningTime time.Duration
	// Crashes counts the nodes that have died under it since it last finished a call or waited.
	Crashes int
}

// Observer is told of each entry that this node has committed. It must not block, or keep what it is given.
type Observer interface {
	Committed(entry *Entry)
}
