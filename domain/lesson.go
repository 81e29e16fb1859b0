package domain

import "context"

// Outcome is how well one model did on one request. Only outcomes with the same Group and Request are ever compared.
type Outcome struct {
	ExecutionID string
	Version     int
	// Group is the same for runs that had the same history and were scored in the same way.
	Group string
	// Request is the start of the input's text, and RequestBytes the size of all of it.
	Request      string
	RequestBytes int
	ModelID      string
	// Score runs from 0 to 1.
	Score float64
	// InputTokens and OutputTokens are those of the whole execution.
	InputTokens, OutputTokens int64
}

// Lesson is what an agent's router has learned. It holds numbers and the ids of models, and no text of any request.
type Lesson struct {
	// ID is new each time that the agent learns.
	ID          string            `json:"id"`
	Comparisons []ModelComparison `json:"comparisons"`
}

// ModelComparison is what was learned from requests that two models have both answered.
type ModelComparison struct {
	// Better has the higher mean score, or the same.
	Better ComparedModel `json:"better"`
	Worse  ComparedModel `json:"worse"`
	Gain   GainModel     `json:"gain"`
	Pairs  []Pair        `json:"pairs"`
}

// ComparedModel is how one model did in a ModelComparison, on average.
type ComparedModel struct {
	ModelID string  `json:"modelId"`
	Score   float64 `json:"score"`
	// OtherInput is the tokens that an execution read besides its request, and Output those that it wrote.
	OtherInput int64 `json:"otherInput"`
	Output     int64 `json:"output"`
}

// GainModel predicts how much more the better model will score on a request. It is linear in the request's features.
type GainModel struct {
	// Base is the mean gain.
	Base float64 `json:"base"`
	// Weights has a number for each feature.
	Weights []float32 `json:"weights"`
}

// Pair is one request that both models answered.
type Pair struct {
	Tokens int64 `json:"tokens"`
	// Gain is how much more the better model scored. Predicted is what a GainModel said that had not seen this request.
	Gain      float32 `json:"gain"`
	Predicted float32 `json:"predicted"`
}

// LessonRequester has routers learn again. Each method commits a JobLearnRoutes with the context's transaction, if it has one.
type LessonRequester interface {
	// RequestLesson is for a change to what an agent's router learns from.
	RequestLesson(ctx context.Context, agentID string) error
	// RequestLessonIfReplayed is for a change to an execution's scores. Those teach nothing unless it is a replay or has one.
	RequestLessonIfReplayed(ctx context.Context, e *Execution) error
}

// LessonStore keeps what routers learn from, and what they have learned.
type LessonStore interface {
	// LessonRequests returns the ids of an agent's requests that no lesson has met yet.
	LessonRequests(ctx context.Context, agentID string) ([]string, error)
	// Outcomes returns the latest of an agent's that may be part of a pair, with up to so many characters of each request.
	Outcomes(ctx context.Context, agentID string, limit, characters int) ([]Outcome, error)
	// SaveLesson meets the requests with a lesson, which may be nil. It does nothing if another has met them all. The lesson is
	// erased with any of the executions that it came from, and if one is being erased already, the error is ErrFenced.
	SaveLesson(ctx context.Context, agentID string, requestIDs []string, lesson *Lesson, executionIDs []string) error
	Version(ctx context.Context, agentID string, version int) (*AgentSpec, error)
}
