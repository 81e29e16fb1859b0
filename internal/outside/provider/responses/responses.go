// Package responses is the adapter for OpenAI's Responses API, the only one on which its current models take tools.
package responses

import (
	"context"
	"iter"
	"strings"

	"github.com/sashabaranov/go-openai"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/internal/outside/provider/wire"
)

const nativeFormat = "responses"

// Provider implements domain.Provider and domain.Embedder.
type Provider struct{ client *wire.Client }

// New returns the adapter for the client's target.
func New(client *wire.Client) *Provider { return &Provider{client: client} }

var quirks = []wire.Quirk{wire.NoSummary, wire.NoEncrypted}

// Stream implements domain.Provider.
func (p *Provider) Stream(ctx context.Context, req domain.ModelRequest) iter.Seq2[domain.Chunk, error] {
	return p.client.Stream(ctx, req, quirks, func(ctx context.Context, req wire.Request, emit wire.Emit) (*domain.Reply, error) {
		binding := p.client.Bind(req.Model)
		a := answer{emit: emit, layout: wire.Layout{Binding: binding.String()}}
		err := p.client.CallOpenAI(wire.OpenAICall{
			Open: func(client *openai.Client) error {
				_, err := client.CreateResponseStream(ctx, request(req))
				return err
			},
			Own: ownFields(req.ModelRequest, binding), Extra: req.Settings.Extra, Handle: a.add,
		})
		if err != nil {
			return nil, err
		}
		return a.finish()
	})
}

// Models implements domain.Provider. OpenAI tells nothing of a model but its name.
func (p *Provider) Models(ctx context.Context) ([]domain.ModelInfo, error) {
	list, err := p.client.List(ctx, p.client.Base+"/models", "data")
	var models []domain.ModelInfo
	for _, m := range list {
		info := domain.ModelInfo{Name: m.Get("id").String()}
		if strings.HasPrefix(info.Name, "text-embedding-") {
			info.Capabilities = []domain.Capability{domain.CanEmbed}
		}
		models = append(models, info)
	}
	return models, p.client.Present(ctx, err)
}

// Embed implements domain.Embedder.
func (p *Provider) Embed(ctx context.Context, model string, texts []string) (domain.Embeddings, error) {
	return p.client.EmbedOpenAI(ctx, model, texts)
}
