package domain

import (
	"math"
	"sort"

	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/rawjson"
)

// RoutingStrategy says what counts when models are ranked.
type RoutingStrategy string

// The strategies of routing.
const (
	CostOptimized        RoutingStrategy = "COST_OPTIMIZED"
	PerformanceOptimized RoutingStrategy = "PERFORMANCE_OPTIMIZED"
	PrivacyFirst         RoutingStrategy = "PRIVACY_FIRST"
	Balanced             RoutingStrategy = "BALANCED"
)

// Routing says which models an agent's calls go to.
type Routing struct {
	// Strategy is Balanced by default.
	Strategy *RoutingStrategy `json:"strategy,omitempty"`
	// Candidates are the models that AutoModel chooses among; by default all within reach.
	Candidates []string `json:"candidates,omitempty"`
	Fallbacks  []string `json:"fallbacks,omitempty"`
	// KeepQuality is the share of the best model's score to keep while spending least. Only with it does AutoModel follow
	// the agent's Lesson, so that an experiment changes no live routing unless the owner has asked for that.
	KeepQuality *float64 `json:"keepQuality,omitempty"`
	// CacheSeconds is how long an identical request is answered from the cache. Absent or zero is off.
	CacheSeconds *int `json:"cacheSeconds,omitempty"`
	// Tasks add to the built-in ones, or replace those of the same name.
	Tasks []Task `json:"tasks,omitempty"`
}

// Private reports whether nothing may be sent to a service that is not local.
func (r Routing) Private() bool { return ptr.Or(r.Strategy, Balanced) == PrivacyFirst }

// Task is a type of work, and what a model must be able to do for it.
type Task struct {
	Name         string       `json:"name"`
	Capabilities []Capability `json:"capabilities"`
}

// Route explains a choice of model.
type Route struct {
	ModelID string `json:"modelId"`
	Reason  string `json:"reason"`
	// Candidates are all the models that were considered, best first.
	Candidates []RouteCandidate `json:"candidates"`
}

// RouteCandidate is a model that was considered.
type RouteCandidate struct {
	ModelID string `json:"modelId"`
	// EstimatedCostUsd is nil when the price is unknown.
	EstimatedCostUsd *float64 `json:"estimatedCostUsd,omitempty"`
	// ExcludedBecause is empty for a model that could take the call.
	ExcludedBecause string `json:"excludedBecause,omitempty"`
}

// Model is a model within reach, with all that is known of it.
type Model struct {
	// ID is <connection or provider>/<name>.
	ID string
	// Local says that what is sent to it stays on the operator's own machines.
	Local bool
	ModelInfo
	// LongPrompt is nil for a model that has one price at any length.
	LongPrompt *Surcharge
	// Reasoning is nil when it is unknown.
	Reasoning *Reasoning
}

// Surcharge multiplies the prices of a whole call whose input is above some number of tokens.
type Surcharge struct {
	Above  int64   `json:"above"`
	Input  float64 `json:"input"`
	Output float64 `json:"output"`
}

const (
	// Allowances, in tokens, for what a provider counts beyond a request's own text.
	requestAllowance = 64
	itemAllowance    = 32  // for each message, tool and tool call
	toolsAllowance   = 600 // its own instructions on using tools or following a schema
	imageAllowance   = 16_000

	// maxCost is beyond any budget, yet small enough to be summed.
	maxCost Money = 1e16
)

// Priced reports whether the model's price is known.
func (m *Model) Priced() bool { return m.InputUsdPerMillion != nil && m.OutputUsdPerMillion != nil }

// Price works out what tokens cost on the model, rounded up.
func (m *Model) Price(t Tokens) Usage {
	u := Usage{InputTokens: t.Input, CachedInputTokens: t.CachedInput, OutputTokens: t.Output, Unpriced: !m.Priced()}
	if u.Unpriced {
		return u
	}
	in, out := 1.0, 1.0
	if long := m.LongPrompt; long != nil && t.Input > long.Above {
		in, out = long.Input, long.Output
	}
	plain := *m.InputUsdPerMillion
	total := picodollars(t.Input-t.CachedInput-t.CacheWrite, in*plain) +
		picodollars(t.CachedInput, in*ptr.Or(m.CachedInputUsdPerMillion, plain)) +
		picodollars(t.CacheWrite, in*ptr.Or(m.CacheWriteUsdPerMillion, plain)) +
		picodollars(t.Output, out**m.OutputUsdPerMillion)
	u.Cost = Money(min(math.Ceil(total/1000), float64(maxCost)))
	return u
}

// picodollars is a whole number, so that a price with no exact binary form cannot tip the rounding.
func picodollars(tokens int64, usdPerMillion float64) float64 {
	return float64(max(tokens, 0)) * math.Round(usdPerMillion*1e6)
}

// WorstCase is the most that the request can cost under that output cap. At an unknown price it is beyond any
// budget: see Priced.
func (m *Model) WorstCase(req *ModelRequest, maxOutput int) Money {
	return m.worstCase(req.mostTokens(), maxOutput)
}

func (m *Model) worstCase(input int64, maxOutput int) Money {
	if !m.Priced() {
		return maxCost
	}
	output := int64(maxOutput)
	return max(
		m.Price(Tokens{Input: input, Output: output}).Cost,
		m.Price(Tokens{Input: input, CacheWrite: input, Output: output}).Cost,
		m.Price(Tokens{Input: input, CachedInput: input, Output: output}).Cost,
	)
}

// OutputFor is the largest output cap whose WorstCase fits in money, or 0 if none does. It is at most
// MaxOutputTokens, or math.MaxInt32 where that is unknown.
func (m *Model) OutputFor(req *ModelRequest, money Money) int {
	input := req.mostTokens()
	return sort.Search(ptr.Or(m.MaxOutputTokens, math.MaxInt32), func(n int) bool { return m.worstCase(input, n+1) > money })
}

// mostTokens bounds the request's input: no token of text is shorter than a byte.
func (r *ModelRequest) mostTokens() int64 {
	n := requestAllowance + r.Bytes() + len(r.Tools)*itemAllowance
	if len(r.Tools) > 0 || !rawjson.IsNull(r.OutputSchema) {
		n += toolsAllowance
	}
	for i := range r.Messages {
		m := &r.Messages[i]
		n += (1+len(m.ToolRequests))*itemAllowance + len(m.Images)*imageAllowance
		for _, d := range m.Documents {
			if d.Native { // a provider reads each page as an image too
				n += int(d.TextSize) + d.Pages*imageAllowance
			}
		}
		if m.Native != nil { // sealed reasoning is read, and charged for, again
			n += len(m.Native.Data)
		}
	}
	return int64(n)
}

// EstimateTokens guesses at the tokens in so many bytes of text.
func EstimateTokens(bytes int) int64 { return int64(bytes+3) / 4 }

// Bytes is the size of the text in the request.
func (r *ModelRequest) Bytes() int {
	n := len(r.Instructions) + len(r.OutputSchema)
	for _, t := range r.Tools {
		n += len(t.Name) + len(t.Description) + len(t.Parameters)
	}
	for i := range r.Messages {
		n += r.Messages[i].Bytes()
	}
	return n
}

// Bytes is the size of the text in the message.
func (m *PromptMessage) Bytes() int {
	n := len(m.Text) + len(m.Reasoning)
	for _, r := range m.ToolRequests {
		n += len(r.ID) + len(r.Name) + len(r.Arguments)
	}
	for _, d := range m.Documents {
		n += len(d.String())
	}
	return n
}
