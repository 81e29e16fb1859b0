package domain

import "context"

// Embedder is a service that turns texts into vectors.
type Embedder interface {
	// Embed returns a vector for each text, in order. No text may be empty, and one that is too long for the model
	// is never cut: it is embedded in parts, or is an error. The error is a *ProviderError unless ctx ended.
	Embed(ctx context.Context, model string, texts []string) (Embeddings, error)
}

// Embeddings is the result of Embed.
type Embeddings struct {
	Vectors [][]float32
	// InputTokens is zero when the provider reported none.
	InputTokens int64
}
