package executions

import (
	"bytes"
	"cmp"
	"crypto/sha256"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/conversation"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/rawjson"
)

// request is an execution on its way into the line.
type request struct {
	execution *domain.Execution
	// session is nil for an execution without one.
	session  *domain.Session
	whenBusy domain.BusyPolicy
	// messages open its turn: the user's own, within any history that the caller supplied. An execution that carries on
	// a failed one, or answers a message again, has none, unless those are still to be checked.
	messages []conversation.Message
	resumes  *domain.Execution
	// replays is set if it goes on from a copy of a recorded conversation.
	replays *history
	// steers are the messages that were still waiting when the execution that it resumes failed, or that joined the one that it replays.
	steers []conversation.Message
	// branch is where its turn joins its session, if it replaces a message or follows a turn of its own choosing.
	branch *branchPoint
	// continues is set if its turn begins with a copy of another, and copied counts the messages of that copy.
	continues *continuation
	copied    int
}

func (s *Service) newRequest(caller *domain.Caller, in domain.ExecuteInput, options domain.ExecutionOptions) (r request, err error) {
	r.messages, err = s.read(caller, &in, options.IsWorkflow)
	if err != nil {
		return r, err
	}
	options.Instructions = cmp.Or(options.Instructions, in.Instructions)
	options.Replaces, options.Overrides = in.Replaces, in.Overrides
	options.Follows, options.Digest = in.Follows, in.Digest
	options.Context = caller.ContextOr(in.Context)
	options.OwnData = caller.IsClient() && in.Data != nil
	options.ByClient = caller.IsClient()
	r.whenBusy = in.WhenBusy
	r.execution = &domain.Execution{
		UserID: caller.User.ID, Person: in.Person, ExecutionOptions: options,
		InputMessage: in.Message, InputData: in.Data, Task: in.Task, Metadata: in.Metadata,
	}
	if in.IdempotencyKey != "" {
		repeatable := in
		repeatable.Data = rawjson.Canonical(in.Data) // A client need not repeat the order.
		sum := sha256.Sum256(rawjson.Encode([]any{repeatable, options.Planning != nil, ptr.Or(options.Planning, domain.Planning{}).Run}))
		r.execution.IdempotencyKey, r.execution.InputHash = in.IdempotencyKey, sum[:]
	}
	if options.IsWorkflow {
		return r, nil
	}
	if in.NewSession {
		in.Session = domain.NewID()
	}
	if in.Session != "" {
		r.session = &domain.Session{Person: in.Person, Name: in.Session}
	}
	if len(r.messages) == 0 {
		return r, nil
	}
	own := &r.messages[len(in.History)]
	own.Hidden, own.Alias = r.execution.HiddenInput(), in.MessageAlias
	if r.session != nil {
		r.session.Title, r.session.EndUserTitle = own.Titles()
	}
	return r, nil
}

// contextFits reports whether an execution that is under way may answer a request. One with another trusted context would have its
// tools act on the wrong account.
func contextFits(underWay, asked *domain.Execution) bool {
	return asked.Context == nil || bytes.Equal(rawjson.Canonical(underWay.Context), rawjson.Canonical(asked.Context))
}
