package domain

import (
	"context"
	"iter"
	"time"

	"github.com/roost-server/roost/domain/rawjson"
)

// Provider is a service that runs language models. An adapter never repeats a request that failed: the engine does.
// It only sends a different one, where the service has objected to a part that the call can do without.
type Provider interface {
	// Stream makes one model call. It yields text and reasoning as they come, and ends with either a chunk
	// that holds the Reply or an error. The error is a *ProviderError unless ctx ended.
	Stream(ctx context.Context, req ModelRequest) iter.Seq2[Chunk, error]
	// Models lists what the service offers, with whatever it says of each. It also proves the address and key.
	Models(ctx context.Context) ([]ModelInfo, error)
}

// Target is where an adapter sends its requests.
type Target struct {
	Service  Service
	Endpoint string
	APIKey   string
	Options  ConnectionOptions
	// CredentialID is set if the key is one tenant's or person's. Nothing that was got with it may serve another.
	CredentialID string
	// Secrets are those that Options.Headers hold. Like the key, they are removed from whatever comes back.
	Secrets []string
	// Trusted marks an address from the server's own configuration, which the network rule does not bind.
	Trusted bool
	// Local marks a service whose requests must stay on the operator's machines: no proxy, no redirect elsewhere.
	Local bool
}

// ModelRequest is one model call in a form that no provider owns.
type ModelRequest struct {
	// Model is the provider's own name for it.
	Model        string
	Instructions string
	Messages     []PromptMessage
	Tools        []ToolSpec
	Settings     ModelSettings
	// OutputSchema, if set, asks for JSON in the provider's native mode.
	OutputSchema JSON
	// ContextWindow is for a server that must be told how much context to allocate. Zero is unknown.
	ContextWindow int
	// Reasoning is nil unless it is known which settings the model takes. Settings.ReasoningEffort fits it already.
	Reasoning *Reasoning `json:"-"`
	// Quirks are those of the model that the request goes to. The adapter obeys them, and adds those that it finds.
	Quirks *Quirks `json:"-"`
	// Encoded lets an adapter reuse what it made of the conversation's last request, most of which this one repeats. It may be nil.
	Encoded rawjson.Lists `json:"-"`
}

// ToolSpec is what a model is told of a tool.
type ToolSpec struct {
	Name        string
	Description string
	// Parameters is always a JSON Schema of type object.
	Parameters JSON
}

// ModelSettings tune a model call. An absent one is left to the provider.
type ModelSettings struct {
	Temperature     *float64 `json:"temperature,omitempty"`
	TopP            *float64 `json:"topP,omitempty"`
	MaxOutputTokens *int     `json:"maxOutputTokens,omitempty"`
	Stop            []string `json:"stop,omitempty"`
	Seed            *int     `json:"seed,omitempty"`
	// ReasoningEffort is none, minimal, low, medium or high.
	ReasoningEffort string `json:"reasoningEffort,omitempty"`
	// ToolChoice is auto, required, none, or the name of the one tool that must be called.
	ToolChoice string `json:"toolChoice,omitempty"`
	// StopAtTools are those whose result is the answer. No provider is told of them.
	StopAtTools []string `json:"stopAtTools,omitempty"`
	// Extra goes into the request's body as it is, but never replaces a field that Roost sets.
	Extra map[string]JSON `json:"extra,omitempty"`
}

// Chunk is a piece of a model's answer. Text and Reasoning are raw: see safetext.Stream.
type Chunk struct {
	Text      string
	Reasoning string
	Tool      ToolPiece
	// Reply is set on the last chunk of a call that succeeded.
	Reply *Reply
}

// ToolPiece is more of a tool call, as the model writes it. It is billed even if the call never comes whole.
type ToolPiece struct {
	// Index is the call's place in the Reply's ToolRequests.
	Index int
	// Name comes whole, with at least one of the call's pieces.
	Name      string
	Arguments string
}

// Bytes is the size of the piece.
func (p ToolPiece) Bytes() int { return len(p.Name) + len(p.Arguments) }

// Reply is what is known only once a model call has ended.
type Reply struct {
	// ToolRequests hold their arguments as the model wrote them, which may not be JSON.
	ToolRequests []ToolRequest
	// Truncated says that the output cap or the window cut the answer short.
	Truncated bool
	// Refusal is set if the model declined, or a filter stopped it. It says why, in the model's words if there are any.
	Refusal string
	// Adjustments name what the adapter newly had to change in the request before the provider would take it.
	Adjustments []string
	// FinishReason is the provider's own word.
	FinishReason string
	// Tokens is nil when the provider reported none.
	Tokens *Tokens
	Native *Native
}

// Tokens counts what one model call read and wrote.
type Tokens struct {
	// Input is the whole prompt, with CachedInput and CacheWrite in it.
	Input       int64 `json:"input"`
	CachedInput int64 `json:"cachedInput,omitempty"`
	CacheWrite  int64 `json:"cacheWrite,omitempty"`
	Output      int64 `json:"output"`
}

// ModelInfo describes a model. A nil field is unknown.
type ModelInfo struct {
	Name                string       `json:"name"`
	ContextWindow       *int         `json:"contextWindow,omitempty"`
	InputUsdPerMillion  *float64     `json:"inputUsdPerMillion,omitempty"`
	OutputUsdPerMillion *float64     `json:"outputUsdPerMillion,omitempty"`
	Capabilities        []Capability `json:"capabilities,omitempty"`
	// Without a price of their own, tokens read from the provider's cache and written to it cost what other input does.
	CachedInputUsdPerMillion *float64 `json:"cachedInputUsdPerMillion,omitempty"`
	CacheWriteUsdPerMillion  *float64 `json:"cacheWriteUsdPerMillion,omitempty"`
	// MaxOutputTokens is the highest output cap that the model accepts.
	MaxOutputTokens *int `json:"maxOutputTokens,omitempty"`
	// Quality runs from 0 to 1. The router takes a model of quality 0 only when there is no other.
	Quality *float64 `json:"quality,omitempty"`
	// Remote marks a model that a local server passes on to another host.
	Remote bool `json:"-"`
}

// Capability is something that a model can do.
type Capability string

// The capabilities.
const (
	CanText             Capability = "TEXT"
	CanCode             Capability = "CODE"
	CanReason           Capability = "REASONING"
	CanUseTools         Capability = "TOOLS"
	CanStructuredOutput Capability = "STRUCTURED_OUTPUT"
	CanSee              Capability = "VISION"
	CanReadPDF          Capability = "PDF"
	CanEmbed            Capability = "EMBEDDING"
)

// Fault classifies a provider's failure, once, for retries, fallback and breakers alike.
type Fault string

// The faults.
const (
	// FaultTransient may pass: no connection, a 5xx, a stall, a stream that broke off.
	FaultTransient Fault = "transient"
	// FaultRateLimit passes with time.
	FaultRateLimit Fault = "rate limit"
	// FaultAuth is a key that is wrong or not allowed, or an address that the network rule refuses.
	FaultAuth Fault = "auth"
	// FaultQuota is credit or a spending limit used up.
	FaultQuota Fault = "quota"
	// FaultNoModel is a model or route that the service does not have.
	FaultNoModel Fault = "no such model"
	// FaultTooLong is a prompt that does not fit the window.
	FaultTooLong Fault = "too long"
	// FaultRefused is a prompt that the model or a filter declined to answer.
	FaultRefused Fault = "refused"
	// FaultCut is an answer that reached the output limit before it was of any use.
	FaultCut Fault = "cut"
	// FaultRequest is anything else that is wrong with this one request.
	FaultRequest Fault = "bad request"
)

// Retryable reports whether the same request to the same model may yet succeed.
func (f Fault) Retryable() bool { return f == FaultTransient || f == FaultRateLimit }

// BlamesModel reports whether other callers would fail too. Only such a fault counts towards a breaker.
// A rate limit does not: the model works, and may be just one caller's flood.
func (f Fault) BlamesModel() bool {
	return !f.BlamesPrompt() && f != FaultCut && f != FaultRateLimit
}

// BlamesPrompt reports whether the provider objected to what it was sent.
func (f Fault) BlamesPrompt() bool {
	return f == FaultTooLong || f == FaultRefused || f == FaultRequest
}

// ProviderError is a failed request to a provider. Its message never holds the key.
type ProviderError struct {
	Fault   Fault
	Message string
	// Unbilled says that the provider never began on the request, and so will not bill it.
	Unbilled bool
	// Down says that the provider could not be reached, or was taking no requests at all.
	Down bool
	// RetryAfter is how long the provider asked us to wait, or zero.
	RetryAfter time.Duration
}

func (e *ProviderError) Error() string { return e.Message }

// MayBlamePrompt reports whether something in the prompt could be the cause, although the provider does not say so.
func (e *ProviderError) MayBlamePrompt() bool {
	return e.Fault == FaultCut || e.Fault == FaultTransient && !e.Down
}
