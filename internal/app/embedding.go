package app

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/roost-server/roost/domain/memory"
	"github.com/roost-server/roost/domain/modelcall"
	"github.com/roost-server/roost/internal/outside/minilm"
)

// Values of Config.EmbeddingModel.
const (
	BuiltinEmbedder      = "builtin"
	MultilingualEmbedder = "builtin-multilingual"
	NoEmbedder           = "none"
)

// newEmbedding returns the configured embedder, or nil for NoEmbedder.
func newEmbedding(c Config, models *modelcall.Service) (*memory.Embedding, error) {
	switch c.EmbeddingModel {
	case NoEmbedder:
		return nil, nil
	case BuiltinEmbedder:
		english := builtin(c, minilm.English)
		english.EnglishOnly = true
		return english, nil
	case MultilingualEmbedder:
		multilingual := builtin(c, minilm.Multilingual)
		multilingual.Unrelated = 0.2
		return multilingual, nil
	}
	if _, _, err := models.Router.Embedder(c.EmbeddingModel); err != nil {
		return nil, fmt.Errorf("ROOST_EMBEDDING_MODEL must be %s, %s, %s or <provider>/<model>: %w",
			BuiltinEmbedder, MultilingualEmbedder, NoEmbedder, err)
	}
	return &memory.Embedding{
		Model: c.EmbeddingModel,
		Ready: func() bool { return true },
		Embed: func(ctx context.Context, req memory.EmbedRequest) ([][]float32, error) {
			return models.Embed(ctx, c.EmbeddingModel, req)
		},
		Charged: true,
	}, nil
}

// builtin runs in the process and costs nothing, so neither privacy nor a budget binds it.
func builtin(c Config, m *minilm.Model) *memory.Embedding {
	model := minilm.New(m, minilm.Options{Dir: c.EmbeddingDir, Log: c.Log})
	var asked atomic.Bool
	return &memory.Embedding{
		Model: m.Name, InProcess: true,
		// After a restart there may be nothing to embed, so a search must set the loading off. Only the first waits.
		Ready: func() bool {
			wait := time.Millisecond
			if asked.CompareAndSwap(false, true) {
				wait = 2 * time.Second
			}
			ctx, cancel := context.WithTimeout(context.Background(), wait)
			defer cancel()
			return model.Ready() || model.Load(ctx) == nil
		},
		Embed: func(ctx context.Context, req memory.EmbedRequest) ([][]float32, error) {
			if req.IsQuery {
				return model.EmbedQuery(ctx, req.Texts)
			}
			return model.Embed(ctx, req.Texts)
		},
	}
}
