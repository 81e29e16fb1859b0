package engine

import (
	"context"
	"log/slog"
	"maps"
	"slices"
	"sync"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/budget"
	"github.com/roost-server/roost/domain/journal"
	"github.com/roost-server/roost/domain/mark"
	"github.com/roost-server/roost/domain/placeholder"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/retry"
	"github.com/roost-server/roost/domain/tools"
	"github.com/roost-server/roost/domain/window"
	"github.com/roost-server/roost/domain/xslices"
)

// run is one node's work on one execution, from when it is claimed until it ends or waits. It is used from one goroutine.
type run struct {
	*Engine
	// The assignment's Spec is that of the agent that the execution was sent to. Its limits hold throughout.
	*journal.Assignment
	cp *journal.Checkpoint
	// acting is Spec until a handoff, and config is its configuration as it applies to this execution.
	acting *domain.AgentSpec
	config *domain.AgentConfig
	// withholds says that text must pass guardrails before anyone sees it.
	withholds bool
	// instructions are those of base before anything is said of the tools.
	instructions string
	// offered are the tools that the model may call, and searched those of them that it is not told of.
	offered, searched []domain.Tool
	// offer is what it is told of them, and offerHash the name under which that was last stored.
	offer     domain.Offer
	offerHash string
	// base is what every request of the conversation has, beside its messages.
	base domain.ModelRequest
	// env and the budgets of the other payers are read again before each model call.
	env    *domain.Environment
	payers map[string]domain.Money
	// accounts are the budgets of its tenant and its end user.
	accounts []domain.Account
	// unjournaled is what it has spent in this run on calls that its journal does not record.
	unjournaled budget.Tally
	// room is that of the model that was last chosen.
	room window.Frame
	// inFlight has the ids of the calls that this node is making, and replies gets how they end.
	inFlight map[string]bool
	replies  chan reply
	// handoffs are the calls that ask for one, as the last dispatch found them.
	handoffs []*domain.ToolCall
	// found has the content of each memory that a search has given it, by id. Memory tools add to it side by side.
	found sync.Map
	// marks numbers the passages that recall and the memory tools find, side by side.
	marks mark.Counter
	// rechecked are the messages whose memories it has looked up since they were committed.
	rechecked map[domain.Place]bool
	// playback is nil until a replay has needed its recording.
	playback *playback
}

func (e *Engine) newRun(a *journal.Assignment) *run {
	return &run{
		Engine: e, Assignment: a, cp: a.Checkpoint, inFlight: map[string]bool{}, replies: make(chan reply),
		rechecked: map[domain.Place]bool{},
	}
}

func (r *run) execution() *domain.Execution { return r.cp.Execution() }

// log is the node's, with the execution's ids.
func (r *run) log() *slog.Logger { return r.Log.With(r.execution().LogIDs()...) }

// loadActing takes up the agent that the execution was last acting as.
func (r *run) loadActing(ctx context.Context) error {
	spec := r.Spec
	if pin := r.execution().Acting; pin != nil {
		err := retry.WhileUnavailable(ctx, func() (err error) {
			spec, err = r.Store.Version(ctx, pin.AgentID, pin.Version)
			return err
		})
		if err != nil {
			return r.explainMissingAgent(err)
		}
	}
	r.actAs(spec)
	if e := r.execution(); r.cp.Progress().Call == 0 && e.InputData != nil && e.DataIsClients() && placeholder.UsesData(spec.Config.Instructions) {
		r.cp.Log(domain.Warn, "{{data.…}} in the instructions is left empty, since a client token had a part in the data: use {{context.…}}", nil)
	}
	return nil
}

func (r *run) actAs(spec *domain.AgentSpec) {
	config := spec.Config
	if spec != r.Spec { // a handoff is no way around the guardrails at the door
		config.Guardrails = slices.Concat(r.Spec.Config.Guardrails, config.Guardrails)
	}
	if config.Memory.Tools {
		config.Tools = slices.Concat(config.Tools, tools.MemoryTools)
	}
	if o := r.execution().Overrides; o != nil {
		config = o.Apply(config, tools.Names)
	}
	if r.execution().Planning != nil {
		config.Tools = nil
	}
	if r.execution().OutputSchema != nil {
		config.OutputSchema = r.execution().OutputSchema
	}
	r.acting, r.config, r.env, r.offered = spec, &config, nil, nil
	r.withholds = config.Guards(domain.StageOutput)
	r.base = domain.ModelRequest{Settings: config.ModelSettings(), OutputSchema: config.OutputSchema, Encoded: rawjson.Lists{}}
	r.instructions = instructions(placeholder.FillInstructions(r.execution(), config.Instructions), r.execution().Instructions, config.OutputSchema)
	r.base.Instructions = r.instructions
}

// private reports whether the execution holds data that must stay on the operator's machines.
func (r *run) private() bool {
	return r.execution().Private || r.Spec.Config.Routing.Private() || r.config.Routing.Private()
}

// caps are the limits on the spending of this execution and of its ancestors.
func (r *run) caps() map[string]domain.Money {
	caps := map[string]domain.Money{}
	maps.Copy(caps, r.execution().Caps)
	for _, spec := range []*domain.AgentSpec{r.Spec, r.acting} {
		if limit := domain.Budget(spec.Config.Limits.MaxCostUsd); limit != nil {
			if other, ok := caps[r.execution().ID]; !ok || *limit < other {
				caps[r.execution().ID] = *limit
			}
		}
	}
	return caps
}

// claim says whose budgets pay for the execution's calls.
func (r *run) claim() budget.Claim {
	e := r.execution()
	e.Private = r.private()
	hasChild := r.cp.FindCall(func(c *domain.ToolCall) bool { return c.ChildID != "" }) != nil || len(r.cp.Judgments()) > 0
	return budget.Claim{
		Environment: r.env, Execution: e, Caps: r.caps(), Payers: r.payers, Accounts: r.accounts, Unjournaled: &r.unjournaled,
		Family: len(e.Ancestors) > 0 || hasChild || e.ExperimentID() != "" || e.IsWorkflow || r.Lease == nil, // The last two may not have all their calls.
	}
}

func (r *run) refreshEnvironment(ctx context.Context) error {
	return r.explainMissingAgent(retry.WhileUnavailable(ctx, func() (err error) {
		r.env, err = r.readEnvironment(ctx)
		if err != nil {
			return err
		}
		r.env.Trying = trying(r.execution())
		r.payers, err = r.Store.DailyBudgets(ctx, xslices.Filter(r.execution().AgentIDs(), func(id string) bool { return id != r.env.AgentID }))
		if err != nil {
			return err
		}
		r.accounts = nil
		if who := r.execution().Person; r.env.Budgets.OfPeople && who != (domain.Person{}) && r.execution().Replay == nil {
			r.accounts, err = r.Store.Accounts(ctx, r.env.UserID, who)
		}
		return err
	}))
}

// readEnvironment uses the one that came with the assignment, but only once.
func (r *run) readEnvironment(ctx context.Context) (*domain.Environment, error) {
	given := r.Environment
	r.Environment = nil
	if given != nil && given.AgentID == r.execution().ActingID() {
		return given, nil
	}
	return r.Store.Environment(ctx, r.execution().ActingID())
}

// explainMissingAgent turns the error that the acting agent was not found into what that means for the execution.
func (r *run) explainMissingAgent(err error) error {
	switch {
	case domain.CodeOf(err) != domain.NotFound:
		return err
	case r.execution().Acting == nil:
		return domain.ErrFenced // erased with its agent
	default:
		return domain.Failuref(domain.FailNoModel, "the agent that it was handed off to has been deleted")
	}
}
