package rig

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/Khan/genqlient/graphql"

	"github.com/roost-server/roost/domain/memory"
	"github.com/roost-server/roost/internal/app"
	"github.com/roost-server/roost/sdk"
)

// Top is how many matches a search asks for.
const Top = 10

// Vars are a request's variables.
type Vars = map[string]any

// Searcher stores and finds memories through a node's API.
type Searcher struct{ client *sdk.Client }

// StartSearcher starts a node that has this embedder.
func (r *Rig) StartSearcher(ctx context.Context, embedder string) (*Searcher, error) {
	config := app.Defaults()
	config.EmbeddingModel = embedder
	config.NodeExpiry = time.Minute // A busy machine must not be taken for a dead node.
	client, err := r.StartInProcess(ctx, config)
	return &Searcher{client}, err
}

func (s *Searcher) do(ctx context.Context, query string, variables Vars, data any) error {
	return s.client.MakeRequest(ctx, &graphql.Request{Query: query, Variables: variables}, &graphql.Response{Data: data})
}

// Store gives an agent whose recall is on the memories, and returns once they are embedded. Each must have an externalId,
// so that a database which has them already stays as it is.
func (s *Searcher) Store(ctx context.Context, agent string, memories []Vars) error {
	const create = `mutation ($name: String!) { createAgent(input: {name: $name, config: {memory: {recall: true}}}) { id } }`
	err := s.do(ctx, create, Vars{"name": agent}, new(any))
	if err != nil && sdk.CodeOf(err) != sdk.CodeConflict {
		return err
	}
	return s.add(ctx, agent, memories)
}

func (s *Searcher) add(ctx context.Context, agent string, memories []Vars) error {
	for _, m := range memories {
		m["agentId"] = agent
	}
	for batch := range slices.Chunk(memories, memory.MaxBatch) {
		err := s.do(ctx, `mutation ($input: [MemoryInput!]!) { storeMemories(input: $input) { id } }`, Vars{"input": batch}, new(any))
		if err != nil {
			return err
		}
	}
	return s.awaitEmbeddings(ctx, agent)
}

func (s *Searcher) awaitEmbeddings(ctx context.Context, agent string) error {
	for ; ; time.Sleep(time.Second) {
		var data struct {
			Agent struct{ PendingEmbeddings, FailedEmbeddings int }
		}
		err := s.do(ctx, `query ($id: ID!) { agent(id: $id) { pendingEmbeddings failedEmbeddings } }`, Vars{"id": agent}, &data)
		switch {
		case err != nil:
			return fmt.Errorf("waiting for embeddings: %w", err)
		case data.Agent.FailedEmbeddings > 0:
			return fmt.Errorf("the embedder refused %d memories", data.Agent.FailedEmbeddings)
		case data.Agent.PendingEmbeddings == 0:
			return nil
		}
	}
}

// Match is a memory that a search has found.
type Match struct {
	Memory      struct{ ExternalID string }
	Explanation struct {
		Similarity *float64
		Relevance  float64
	}
}

// Search returns the best matches.
func (s *Searcher) Search(ctx context.Context, agent, query string) ([]Match, error) {
	var data struct{ SearchMemories []Match }
	err := s.do(ctx, `query ($input: MemorySearchInput!) {
		searchMemories(input: $input) { memory { externalId } explanation { similarity relevance } } }`,
		Vars{"input": Vars{"agentId": agent, "query": query, "first": Top}}, &data)
	return data.SearchMemories, err
}

// ByMeaning reports whether vectors had a part in a search. Roost goes without them where its embedder is slow, or does not
// know the language.
func ByMeaning(matches []Match) bool {
	return slices.ContainsFunc(matches, func(m Match) bool { return m.Explanation.Similarity != nil })
}
