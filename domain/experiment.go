package domain

import "context"

// ExperimentInput asks for an experiment.
type ExperimentInput struct {
	AgentID     string   `json:"agentId"`
	DatasetID   string   `json:"datasetId"`
	Versions    []int    `json:"versions"`
	Models      []string `json:"models"`
	Repeats     int      `json:"repeats"`
	MaxCostUsd  *float64 `json:"maxCostUsd"`
	LiveTools   []string `json:"liveTools"`
	Judge       string   `json:"judge"`
	Concurrency *int     `json:"concurrency"`
}

// Experiment runs each case of a dataset on each of its arms. It is an execution, whose id it has.
type Experiment struct {
	ID             string
	UserID         string
	AgentID        string
	DatasetID      string
	DatasetVersion int
	ExperimentSpec
}

// ExperimentSpec says how an experiment's trials are run.
type ExperimentSpec struct {
	// Arms has the baseline first.
	Arms        []Arm    `json:"arms"`
	Repeats     int      `json:"repeats"`
	MaxCostUsd  *float64 `json:"maxCostUsd,omitempty"`
	LiveTools   []string `json:"liveTools,omitempty"`
	JudgeID     string   `json:"judgeId,omitempty"`
	Concurrency int      `json:"concurrency"`
}

// Cursor places the experiment in a list by age.
func (x *Experiment) Cursor() string { return Cursor(x.ID) }

// Arm is one of the things that an experiment compares.
type Arm struct {
	Version int `json:"version"`
	// ModelID is empty for the version's own.
	ModelID string `json:"modelId,omitempty"`
}

// TrialStatus is where a trial stands.
type TrialStatus string

// A skipped trial has no verdict, through no fault of its arm.
const (
	TrialWaiting TrialStatus = "WAITING"
	TrialRunning TrialStatus = "RUNNING"
	TrialPassed  TrialStatus = "PASSED"
	TrialFailed  TrialStatus = "FAILED"
	TrialSkipped TrialStatus = "SKIPPED"
)

// Trial is one run of a case on an arm.
type Trial struct {
	ExperimentID string
	Number       int
	CaseID       string
	Arm, Repeat  int
	Status       TrialStatus
	// ExecutionID is empty until it has begun. While it is running, AwaitedID is that execution or its judge's.
	ExecutionID, AwaitedID string
	Problems               []string
	Measures
}

// Measures are what trials took, without their judgments.
type Measures struct {
	Divergences int
	Seconds     float64
	Usage
}

// Tally sums up the trials of one case on one arm.
type Tally struct {
	CaseID                         string
	Arm                            int
	Total, Passed, Failed, Skipped int
	Measures
}

// ExperimentArm is how one arm did.
type ExperimentArm struct {
	Arm
	Passed, Failed, Skipped int
	Divergences             int
	Usage                   Usage
	MeanSeconds             float64
	// Comparison is nil for the baseline.
	Comparison *Comparison
}

// Verdict says how an arm compares with the baseline.
type Verdict string

// The verdicts.
const (
	Better       Verdict = "BETTER"
	Worse        Verdict = "WORSE"
	Inconclusive Verdict = "INCONCLUSIVE"
)

// Comparison is an arm against the baseline, on the cases that have a verdict on both.
type Comparison struct {
	Verdict            Verdict
	Wins, Losses, Ties int
	PValue             float64
	// Difference is how much higher the arm's pass rate is.
	Difference float64
}

// CaseResult is one case in an experiment.
type CaseResult struct {
	// Rank is its place in the list, from 1.
	Rank    int
	Case    *Case
	Changed bool
	Trials  []*Trial
}

// Cursor places the result in its list.
func (r *CaseResult) Cursor() string { return Cursor(r.Rank) }

// ExperimentFilter selects a user's experiments, newest first. An empty field matches all.
type ExperimentFilter struct {
	UserID, AgentID, DatasetID string
	BeforeID                   string
	Limit                      int
}

// ExperimentStore keeps experiments and their trials.
type ExperimentStore interface {
	// CreateExperiment stores it with a waiting trial for each case, arm and repeat. Its dataset must be locked.
	CreateExperiment(ctx context.Context, x *Experiment) error
	// ExperimentByID returns nil if there is none.
	ExperimentByID(ctx context.Context, id string) (*Experiment, error)
	Experiments(ctx context.Context, filter ExperimentFilter) ([]*Experiment, error)
	CountExperiments(ctx context.Context, filter ExperimentFilter) (int, error)
	// LockExperiment locks and returns its execution, or nil. Only the holder of that lock changes its trials.
	LockExperiment(ctx context.Context, id string) (*Execution, error)
	// AddExperimentUsage adds to its execution what has been booked already, as its trials' own.
	AddExperimentUsage(ctx context.Context, id string, usage Usage) error

	// OpenTrials returns the first trials that are waiting, or that are running.
	OpenTrials(ctx context.Context, experimentID string, status TrialStatus, limit int) ([]*Trial, error)
	// Trials returns those of some cases, by arm and repeat.
	Trials(ctx context.Context, experimentID string, caseIDs []string) ([]*Trial, error)
	// HoldCases keeps cases from being erased until the transaction ends. It passes over those that are being erased.
	HoldCases(ctx context.Context, ids []string) ([]*Case, error)
	SaveTrial(ctx context.Context, t *Trial) error
	SkipWaitingTrials(ctx context.Context, experimentID string) error
	// Tallies come by the case's name, and then by arm.
	Tallies(ctx context.Context, experimentID string) ([]Tally, error)
}
