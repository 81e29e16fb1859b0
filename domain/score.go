package domain

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/roost-server/roost/domain/ptr"
)

// ScoreSource says where a score came from.
type ScoreSource string

// The sources.
const (
	ScoredByEndUser ScoreSource = "END_USER"
	ScoredByBackEnd ScoreSource = "BACK_END"
	ScoredByCheck   ScoreSource = "CHECK"
	ScoredByJudge   ScoreSource = "JUDGE"
)

// MaxScoreName is in bytes.
const MaxScoreName = 64

// Score says how good an execution was, from 0 to 1. An execution has one for each Name, Source and KeyID.
type Score struct {
	ExecutionID string
	AgentID     string
	Name        string
	Source      ScoreSource
	// KeyID is empty unless the source is the back end.
	KeyID string
	// Author names the key or the judge.
	Author    string
	Value     float64
	Comment   string
	CreatedAt time.Time
}

// ScoreInput is a caller's score.
type ScoreInput struct {
	ExecutionID string  `json:"executionId"`
	Name        string  `json:"name"`
	Value       float64 `json:"value"`
	Comment     string  `json:"comment"`
}

// ScoreFilter matches the executions that have a score of which all its fields hold.
type ScoreFilter struct {
	Name     string
	Source   *ScoreSource
	Min, Max *float64
}

// Scorer scores a sample of an agent's finished executions, by a jq filter or by a judge.
type Scorer struct {
	Name   string   `json:"name"`
	Check  string   `json:"check,omitempty"`
	Judge  string   `json:"judge,omitempty"`
	Sample *float64 `json:"sample,omitempty"`
}

// DrawScorers returns the names of those of the scorers whose sample one more execution falls into.
func DrawScorers(scorers []Scorer) (names []string) {
	for _, s := range scorers {
		sample := 1.0
		if s.Judge != "" {
			sample = 0.1
		}
		if rand.Float64() < ptr.Or(s.Sample, sample) {
			names = append(names, s.Name)
		}
	}
	return names
}

// StatsFilter selects an agent's finished executions by when they were created.
type StatsFilter struct {
	AgentID      string
	Since, Until *time.Time
	ByDay        bool
}

// VersionStats is what the finished executions of one version came to.
type VersionStats struct {
	Version int
	// Day is empty unless it was asked for.
	Day                       string
	Executions, Failed        int
	MeanCostUsd               float64
	MedianSeconds, P95Seconds float64
	Scores                    []ScoreStats
}

// ScoreStats sums up the scores of one name from one source.
type ScoreStats struct {
	Name   string      `json:"name"`
	Source ScoreSource `json:"source"`
	Count  int         `json:"count"`
	Mean   float64     `json:"mean"`
}

// ScoreStore keeps scores, which go with their executions.
type ScoreStore interface {
	// SaveScore replaces the author's earlier score of that name. The execution must be held.
	SaveScore(ctx context.Context, s *Score) error
	DeleteScore(ctx context.Context, s *Score) error
	// Scores come oldest first.
	Scores(ctx context.Context, executionIDs []string) ([]*Score, error)
	// Stats come newest version first, and oldest day first. They leave out replays and cancelled executions.
	Stats(ctx context.Context, filter StatsFilter) ([]*VersionStats, error)
}
