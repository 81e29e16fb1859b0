package domain

import (
	"context"
	"time"
)

// Day is a UTC date, written as 2030-01-31.
type Day string

// Today is the day by this node's clock.
func Today() Day { return Day(time.Now().UTC().Format(time.DateOnly)) }

// Charge is what one call adds to the books.
type Charge struct {
	ModelID string
	// Day is when the call began, so that it is settled against the budget that it reserved from.
	Day Day
	Usage
	// Saved is how much more the call would have cost on the model that its route is measured against.
	Saved Money
}

// Meter is what anyone who finds a call broken off needs in order to charge for it. A provider reports no usage
// for such a call, but does bill it.
type Meter struct {
	Day Day `json:"day"`
	// Input is an estimate for the prompt, and PerKiloToken the price of a thousand tokens of output.
	Input        Usage `json:"input"`
	PerKiloToken Money `json:"perK,omitempty"`
	// Most is what was reserved, if anything.
	Most Money `json:"most,omitempty"`
}

// NewMeter prices a call that is about to be made.
func NewMeter(m *Model, req *ModelRequest, day Day, reserved Money) Meter {
	return Meter{
		Day: day, Most: reserved,
		Input:        m.Price(Tokens{Input: EstimateTokens(req.Bytes())}),
		PerKiloToken: m.Price(Tokens{Output: 1000}).Cost,
	}
}

// Charge estimates what a model is owed for a call that wrote so many bytes.
func (m Meter) Charge(modelID string, outputBytes int) Charge {
	u := m.Input
	u.OutputTokens = EstimateTokens(outputBytes)
	u.Cost += m.PerKiloToken * Money(u.OutputTokens) / 1000
	if m.Most > 0 {
		u.Cost = min(u.Cost, m.Most)
	}
	return Charge{ModelID: modelID, Day: m.Day, Usage: u}
}

// Budgets are the daily limits that bind an agent. Nil is none.
type Budgets struct {
	Agent *Money
	User  *Money
	// OfPeople says that the user has budgets for tenants or end users, which are then worth looking up.
	OfPeople bool
}

// Any reports whether the agent or the user has a limit.
func (b Budgets) Any() bool { return b.Agent != nil || b.User != nil }

// Standing is how much of a budget is gone, and how much more is promised to calls under way.
type Standing struct{ Spent, Reserved Money }

// Reservation holds a call's worst-case cost until the call is charged.
type Reservation struct {
	// HolderID is the execution, whose current epoch must be Epoch. With an Epoch of 0 it is an id of its own.
	HolderID string
	Epoch    int
	// CauseID is the execution, if any, that a call with an id of its own is charged to.
	CauseID string
	// Owner is who is charged for a call that embeds their memories.
	Owner   Person
	UserID  string
	AgentID string
	// Payers are the other agents that it counts for. Capped are the executions that it counts for and that have a cap.
	Payers []string
	Capped []string
	// People are the pseudonyms of the tenant and the person that it counts for, if they have a budget.
	People []string
	Day    Day
	Amount Money
}

// Ledger keeps what has been spent and reserved. An execution's calls are settled by its journal entries.
type Ledger interface {
	Transactor
	// LockStanding keeps all the user's other reservations waiting until the transaction ends. It leaves out any
	// earlier reservation of the same holder. It answers by the id of the user, agent or execution, and fails with ErrFenced if the execution has changed hands.
	LockStanding(ctx context.Context, r Reservation) (map[string]Standing, error)
	// Reserve replaces any earlier reservation of the same holder.
	Reserve(ctx context.Context, r Reservation) error
	// Settle ends a reservation outside an execution, if there is one, and books the charge.
	Settle(ctx context.Context, r Reservation, charge Charge) error
	UsageReport(ctx context.Context, filter UsageFilter) ([]*UsageRow, error)
}

// UsageDimension is something that usage can be broken down by.
type UsageDimension string

// The dimensions.
const (
	ByDay     UsageDimension = "DAY"
	ByAgent   UsageDimension = "AGENT"
	ByModel   UsageDimension = "MODEL"
	ByTenant  UsageDimension = "TENANT"
	ByEndUser UsageDimension = "END_USER"
)

// UsageFilter selects and groups a user's usage. An empty field matches all.
type UsageFilter struct {
	GroupBy []UsageDimension
	AgentID string
	ModelID string
	// Person matches all that it covers.
	Person
	// From and To are both included.
	From, To string

	UserID        string
	Offset, Limit int
}

// UsageRow is the sum for one group. A dimension that is not grouped by is empty.
type UsageRow struct {
	// Rank is its place in the report, from 1.
	Rank    int
	Day     string
	AgentID string
	ModelID string
	Person
	Calls int64
	Usage Usage
	Saved Money
}

// Cursor places the row in its report.
func (r *UsageRow) Cursor() string { return Cursor(r.Rank) }

// SavedUsd is Saved in dollars.
func (r *UsageRow) SavedUsd() float64 { return r.Saved.USD() }

// CachedAnswer is a model's answer to a request, kept for the next identical one.
type CachedAnswer struct {
	ModelID string        `json:"modelId"`
	Message PromptMessage `json:"message"`
	Tokens  Tokens        `json:"tokens"`
	// Marks are those of its marks whose passages the model was sent.
	Marks []int `json:"marks,omitempty"`
}

// AnswerCache is shared by all nodes.
type AnswerCache interface {
	// CachedAnswer returns nil if there is none, or it has expired.
	CachedAnswer(ctx context.Context, key []byte) (*CachedAnswer, error)
	// CacheAnswer stores the answer of an execution, unless that has finished or been erased meanwhile.
	CacheAnswer(ctx context.Context, key []byte, executionID string, answer CachedAnswer, ttl time.Duration) error
}
