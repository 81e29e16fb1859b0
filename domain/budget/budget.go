// Package budget keeps spending within its limits, by reserving the worst that a call can cost before it is made.
package budget

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/retry"
	"github.com/roost-server/roost/domain/xslices"
)

const (
	// Under a budget a call needs an output cap. Where the agent sets none, it is the model's own up to
	// ampleOutput, or safeOutput for a model whose own is unknown.
	ampleOutput = 16_384
	safeOutput  = 4096
	// usefulOutput is the least that a cap is lowered to in order to fit.
	usefulOutput = 256

	recheck = 20 * time.Millisecond
)

// Store is what the service keeps its state in, besides the ledger.
type Store interface {
	domain.BudgetStore
	domain.AuditStore
	Agent(ctx context.Context, userID, ref string) (*domain.Agent, error)
	Publish(ctx context.Context, occurrences ...domain.Occurrence) error
}

// Service is safe for concurrent use. Call WarnNearLimits about once a second.
type Service struct {
	Ledger domain.Ledger
	Store  Store
	Limits domain.ServerLimits

	lines    lines
	warnings warnings
}

// Claim is a call that wants money.
type Claim struct {
	Environment *domain.Environment
	Model       *domain.Model
	Request     *domain.ModelRequest
	// Execution is nil for a call that none has caused.
	Execution *domain.Execution
	// Caps and Payers are the limits of the executions and of the other agents that the call counts for, by id.
	Caps, Payers map[string]domain.Money
	// Owner pays for a call that has no execution but is made for their memories.
	Owner domain.Person
	// Accounts are the budgets of the tenant and the end user, who are the execution's or the owner.
	Accounts []domain.Account
	// Family says that the execution has ancestors or children, whose spending is known only to the ledger.
	Family bool
	// Unjournaled is what the execution has spent through Settle, which its Usage does not hold. It is set along with Caps.
	Unjournaled *Tally
}

// Tally is a sum of money that several goroutines add to.
type Tally struct{ sum atomic.Int64 }

// Binds reports whether any budget applies.
func (c Claim) Binds() bool { return len(c.Caps) > 0 || c.Shared() }

// Shared reports whether a budget applies that other executions spend from too.
func (c Claim) Shared() bool {
	return c.Environment.Budgets.Any() || len(c.Payers)+len(c.Accounts) > 0 || c.Family && len(c.Caps) > 0
}

// Grant is leave to make a call.
type Grant struct {
	domain.Reservation
	// MaxOutput is the output cap that the call must have. It is nil where it need not be changed.
	MaxOutput *int
	// Shortage is set if that cap is lower than was wanted, and says which budget is the cause.
	Shortage *domain.Failure
}

// OverAccount is the failure of a call that a tenant's or a person's budget cannot pay for.
type OverAccount struct{ *domain.Failure }

func (e OverAccount) Unwrap() error { return e.Failure }

const (
	ownCap       = "the execution's maxCostUsd"
	ancestorsCap = "an ancestor's maxCostUsd"
)

// OverSharedBudget reports whether an execution has failed for want of money that others spend too, and so through no fault of its own.
func OverSharedBudget(f *domain.Failure) bool {
	return f != nil && f.Code == domain.FailBudget && !strings.Contains(f.Message, ownCap) && !strings.Contains(f.Message, ancestorsCap)
}

// blocked says that the call would fit, if the calls under way cost less than their worst.
type blocked struct {
	// line is where the calls wait that the same budget holds up.
	line string
}

func (blocked) Error() string { return "blocked by open reservations" }

// Reserve fails with a *domain.Failure when a budget cannot pay for the call. It waits while only the reservations of
// other calls are in the way.
// The execution's journal settles the reservation.
func (s *Service) Reserve(ctx context.Context, c Claim) (Grant, error) {
	return s.hold(ctx, c, domain.Reservation{HolderID: c.Execution.ID, Epoch: c.Execution.Epoch})
}

func (s *Service) hold(ctx context.Context, c Claim, holder domain.Reservation) (Grant, error) {
	grant := Grant{Reservation: holder}
	grant.UserID, grant.AgentID, grant.Day = c.Environment.UserID, c.Environment.AgentID, domain.Today()
	if e := c.Execution; e != nil {
		grant.AgentID, grant.Payers, grant.Capped = e.AgentID, e.Payers, slices.Collect(maps.Keys(c.Caps))
	}
	grant.People = xslices.Map(c.Accounts, func(a domain.Account) string { return a.Owner.Pseudonym(grant.UserID) })
	if !c.Binds() || c.Model.WorstCase(c.Request, 1) == 0 {
		return grant, nil
	}
	if !c.Shared() {
		spent := c.Execution.Usage.Cost + domain.Money(c.Unjournaled.sum.Load())
		err := c.fit(&grant, c.limits(map[string]domain.Standing{c.Execution.ID: {Spent: spent}}, nil))
		return grant, err
	}
	for line := c.Environment.AgentID; ; {
		err := s.waitInLine(ctx, line, c, &grant)
		elsewhere, moves := errors.AsType[blocked](err)
		if !moves {
			return grant, err
		}
		line = elsewhere.line
	}
}

// waitInLine asks for the money until it is there. It gives up its place if the call turns out to wait for the budget of
// another line, so that a tenant or a person who is at their limit holds nobody else up.
func (s *Service) waitInLine(ctx context.Context, line string, c Claim, grant *Grant) error {
	leave, err := s.lines.join(ctx, line)
	if err != nil {
		return err
	}
	defer leave()
	for {
		grant.Day = domain.Today()
		err := retry.WhileUnavailable(ctx, func() error { return s.reserve(ctx, c, grant) })
		if !errors.Is(err, blocked{line}) {
			return err
		}
		if err := retry.Sleep(ctx, recheck); err != nil {
			return err
		}
	}
}

func (s *Service) reserve(ctx context.Context, c Claim, grant *Grant) error {
	var ofAccounts []domain.Standing
	err := s.Ledger.Tx(ctx, func(ctx context.Context) error {
		standing, err := s.Ledger.LockStanding(ctx, grant.Reservation)
		if err != nil {
			return err
		}
		ofAccounts, err = s.Store.Standings(ctx, grant.UserID, c.Accounts, grant.Day, grant.HolderID)
		if err != nil {
			return err
		}
		if err := c.fit(grant, c.limits(standing, ofAccounts)); err != nil {
			return err
		}
		return s.Ledger.Reserve(ctx, grant.Reservation)
	})
	for i, standing := range ofAccounts {
		if isNear(c.Accounts[i], standing.Spent+standing.Reserved+grant.Amount) {
			s.warnings.watch(watched{grant.UserID, c.Accounts[i], grant.Day}, grant.AgentID)
		}
	}
	return err
}

// limit is one budget that binds a call.
type limit struct {
	name   string
	amount *domain.Money
	domain.Standing
	// line is where a call waits for the reservations that are in its way.
	line string
}

var (
	holderNames = map[domain.BudgetHolder]string{domain.ForTenant: "the tenant's", domain.ForEndUser: "the end user's"}
	periodNames = map[domain.BudgetPeriod]string{domain.Daily: "daily", domain.Monthly: "monthly"}
)

// limits takes the standings of users, agents and executions by their ids, and those of the claim's accounts in order.
func (c Claim) limits(byID map[string]domain.Standing, ofAccounts []domain.Standing) (all []limit) {
	env := c.Environment
	for i, a := range c.Accounts {
		name := holderNames[a.Budget.Holder] + " " + periodNames[a.Budget.Period] + " budget"
		all = append(all, limit{name, &a.Budget.Amount, ofAccounts[i], a.Owner.Pseudonym(env.UserID)})
	}
	add := func(id, name string, amount *domain.Money) {
		if amount != nil {
			all = append(all, limit{name, amount, byID[id], env.AgentID})
		}
	}
	add(env.AgentID, "the agent's daily budget", env.Budgets.Agent)
	add(env.UserID, "the user's daily budget", env.Budgets.User)
	for id, amount := range c.Payers {
		add(id, "agent "+id+"'s daily budget", &amount)
	}
	for id, amount := range c.Caps {
		name := ancestorsCap
		switch id {
		case c.Execution.ID:
			name = ownCap
		case c.Execution.ExperimentID():
			name = "the experiment's maxCostUsd"
		}
		all = append(all, limit{name, &amount, byID[id], id})
	}
	return all
}

// fit sizes the call to what is left. The cap is lowered for money that is spent, but not for money that is only
// reserved, or answers would be cut short merely because many ran at once.
func (c Claim) fit(grant *Grant, limits []limit) error {
	output := c.wantedOutput()
	least := min(output, usefulOutput)
	grant.Shortage = nil
	for i, l := range limits {
		left := *l.amount - l.Spent
		if need := c.Model.WorstCase(c.Request, least); need > left {
			failure := &domain.Failure{Code: domain.FailBudget, Message: fmt.Sprintf(
				"%s of %s has %s left, and the call could cost %s", l.name, *l.amount, max(left, 0), need)}
			if i < len(c.Accounts) {
				return OverAccount{failure}
			}
			return failure
		}
		if affordable := c.Model.OutputFor(c.Request, left); affordable < output {
			output = affordable
			grant.Shortage = domain.Failuref(domain.FailBudget, "%s of %s had too little left for the whole answer", l.name, *l.amount)
		}
	}
	grant.MaxOutput, grant.Amount = &output, c.Model.WorstCase(c.Request, output)
	for _, l := range limits {
		if grant.Amount > *l.amount-l.Spent-l.Reserved {
			return blocked{l.line}
		}
	}
	return nil
}

func (c Claim) wantedOutput() int {
	return ptr.Or(c.Request.Settings.MaxOutputTokens, min(ptr.Or(c.Model.MaxOutputTokens, safeOutput), ampleOutput))
}

// ReserveUnjournaled is Reserve for a call that no journal records. Settle must follow it.
func (s *Service) ReserveUnjournaled(ctx context.Context, c Claim) (Grant, error) {
	return s.hold(ctx, c, domain.Reservation{HolderID: domain.NewID(), CauseID: ptr.Or(c.Execution, domain.Execution{}).ID, Owner: c.Owner})
}

// Settle books a call that ReserveUnjournaled has granted. It outlasts ctx, since the money is gone even if the caller is.
func (s *Service) Settle(ctx context.Context, c Claim, grant Grant, usage domain.Usage) error {
	if c.Unjournaled != nil {
		c.Unjournaled.sum.Add(int64(usage.Cost))
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
	defer cancel()
	return s.Ledger.Settle(ctx, grant.Reservation, domain.Charge{ModelID: c.Model.ID, Day: grant.Day, Usage: usage})
}
