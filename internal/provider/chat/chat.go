// Package chat is the adapter for Chat Completions: llama.cpp, vLLM, LocalAI and any other compatible server.
package chat

import (
	"context"
	"iter"

	"github.com/sashabaranov/go-openai"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/internal/provider/wire"
)

// Provider implements domain.Provider and domain.Embedder.
type Provider struct{ client *wire.Client }

// New returns the adapter for the client's target.
func New(client *wire.Client) *Provider { return &Provider{client: client} }

// Stream implements domain.Provider.
func (p *Provider) Stream(ctx context.Context, req domain.ModelRequest) iter.Seq2[domain.Chunk, error] {
	return p.client.Stream(ctx, req, func(ctx context.Context, emit wire.Emit) (*domain.Reply, error) {
		req := req
		if p.client.Target.Service == domain.ServiceLlamaCpp { // it takes a choice only as a string
			req = wire.Narrow(req)
		}
		a := answer{emit: emit, service: p.client.Target.Service}
		err := p.client.CallOpenAI(wire.OpenAICall{
			Open: func(client *openai.Client) error {
				_, err := client.CreateChatCompletionStream(ctx, request(req))
				return err
			},
			Own: ownFields(p.client.Target, req), Extra: req.Settings.Extra, Handle: a.add,
		})
		if err != nil {
			return nil, err
		}
		return a.reply(req.Model)
	})
}

// Embed implements domain.Embedder.
func (p *Provider) Embed(ctx context.Context, model string, texts []string) (domain.Embeddings, error) {
	return p.client.EmbedOpenAI(ctx, model, texts)
}
