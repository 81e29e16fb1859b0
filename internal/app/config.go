package app

import (
	"log/slog"
	"net/netip"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/routing"
	"github.com/roost-server/roost/internal/outside/bucket"
	"github.com/roost-server/roost/internal/serving/telemetry"
)

// Config is all that one node needs. Start from Defaults.
type Config struct {
	// DatabaseURL points at Postgres 15 or newer, with pgvector available.
	DatabaseURL string
	// DatabaseSchema, if set, holds Roost's tables, and is created if need be.
	DatabaseSchema string
	// Bucket, if it has a URL, keeps the content of new files in place of Postgres.
	Bucket bucket.Config
	// Listen is a host and port. Port 0 picks a free one.
	Listen string
	// MetricsListen, if set, is a second address, which serves /metrics without a key.
	MetricsListen string
	// MasterKey is 32 bytes, and encrypts secrets.
	MasterKey []byte
	// AdminKey, if set, becomes the first administrator's API key. It has 32 characters or more.
	AdminKey string
	// AllowNetworks are the addresses, beyond the public internet, that users' connections may reach.
	AllowNetworks []netip.Prefix
	// AllowOrigins are the origins, besides the node's own, whose pages may call it.
	AllowOrigins []string
	// RateLimit and ClientRateLimit are operations a second on this node, for one API key and for one end user's
	// client tokens. Zero is no limit.
	RateLimit, ClientRateLimit int
	// Providers are the server's own model providers, which every agent can reach.
	Providers []domain.ServerProvider
	// Catalogue, if set, replaces the built-in catalogue of models.
	Catalogue *routing.Catalogue
	// MCPServers are the MCP servers that the node runs itself, which every agent can reach.
	MCPServers []domain.StdioServer
	// EmbeddingModel is BuiltinEmbedder, MultilingualEmbedder, NoEmbedder, or <provider>/<model> of one of the Providers.
	EmbeddingModel string
	// EmbeddingDir holds the built-in model's files. Without it they are fetched on first use.
	EmbeddingDir string
	Limits       domain.ServerLimits
	Retention    domain.Retention
	// DatabaseConnections bounds the shared pool. A node opens up to five more for itself.
	DatabaseConnections int
	// NodeExpiry is how long a node may miss its heartbeat before the others take its work.
	NodeExpiry time.Duration
	// DrainTimeout is how long calls that are under way may go on at shutdown before they are interrupted.
	DrainTimeout time.Duration
	// Stubs, if set, says what stands in for the tools of all executions. It is for a node that only runs tests.
	Stubs func() *domain.Stubs
	// Tracing is nil to export no traces.
	Tracing *telemetry.Tracing
	// Version is what metrics and traces call this build.
	Version string
	Log     *slog.Logger
}

// Defaults returns a Config that lacks only a database and keys.
func Defaults() Config {
	return Config{
		Bucket:              bucket.Config{Region: "us-east-1"},
		Listen:              "127.0.0.1:8080",
		EmbeddingModel:      BuiltinEmbedder,
		RateLimit:           1000,
		ClientRateLimit:     20,
		Limits:              domain.DefaultServerLimits(),
		Retention:           domain.DefaultRetention(),
		DatabaseConnections: 16,
		NodeExpiry:          5 * time.Second,
		DrainTimeout:        20 * time.Second,
		Log:                 slog.Default(),
	}
}
