package cli

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"log/slog"
	"runtime"
	"strings"
	"syscall"
	"time"

	"github.com/roost-server/roost/internal/app"
	"github.com/roost-server/roost/internal/serving/telemetry"
)

// node is the configuration that serve and dev share.
type node struct {
	app.Config
	masterKey     string
	configFile    string
	catalogueFile string
	logFormat     string
	logLevel      string
}

// settings is the one table of what a node can be told. docs/configuration.md must list every row.
func (n *node) settings() []setting {
	limits, keep := &n.Limits, &n.Retention
	return []setting{
		{"database-url", text(&n.DatabaseURL), "Postgres 15 or newer, with pgvector"},
		{"database-schema", text(&n.DatabaseSchema), "a schema for Roost's tables alone, in a database that other programs use too"},
		{"listen", address(&n.Listen), "where to serve; port 0 picks a free one"},
		{"metrics-listen", address(&n.MetricsListen), "a second address, which serves /metrics without a key"},
		{"master-key", text(&n.masterKey), "32 bytes in base64, which encrypt secrets"},
		{"admin-key", text(&n.AdminKey), "the first administrator's API key, 32 characters or more"},
		{"allow-networks", networks(&n.AllowNetworks), "private networks that users' connections may reach"},
		{"allow-origins", origins(&n.AllowOrigins), "origins whose pages may call the server, such as https://app.example.com"},
		{"config", text(&n.configFile), "a file of model providers and MCP servers; by default " + defaultConfigFile + " if there is one"},
		{"catalogue", text(&n.catalogueFile), "a file of hosted models' prices and limits, which replaces the built-in one"},
		{"embedding-model", text(&n.EmbeddingModel), "builtin, builtin-multilingual, none, or <provider>/<model>"},
		{"embedding-dir", text(&n.EmbeddingDir), "a folder with the built-in model's files, to use instead of downloading them"},
		{"s3-url", text(&n.Bucket.URL), "a bucket that keeps files in place of Postgres, such as https://s3.eu-west-1.amazonaws.com/my-bucket"},
		{"s3-region", text(&n.Bucket.Region), "that bucket's region"},
		{"s3-access-key", text(&n.Bucket.AccessKey), "the id of a key to it"},
		{"s3-secret-key", text(&n.Bucket.SecretKey), "that key's secret"},
		{"log-format", oneOf(&n.logFormat, "text", "json"), "the form of the log on stderr"},
		{"log-level", oneOf(&n.logLevel, "debug", "info", "warn", "error"), "the least that is logged"},

		{"database-connections", count(&n.DatabaseConnections, 2), "the size of the shared pool"},
		{"node-expiry", duration(&n.NodeExpiry, time.Second), "how long a node may be silent before the others take its work"},
		{"drain-timeout", duration(&n.DrainTimeout, 0), "how long calls that are under way may go on at shutdown before they are interrupted"},

		{"rate-limit", count(&n.RateLimit, 0), "operations a second for one API key on this node; 0 is off"},
		{"client-rate-limit", count(&n.ClientRateLimit, 0), "the same for one end user's client tokens"},
		{"max-key-operations", count(&limits.KeyOperations, 1), "operations in flight for one API key on this node"},
		{"max-client-operations", count(&limits.ClientOperations, 1), "the same for one end user's client tokens"},
		{"max-socket-operations", count(&limits.SocketOperations, 1), "the same for one websocket"},
		{"max-request-bytes", size(&limits.RequestBytes, 1), "the body of a request"},
		{"max-buffered-bytes", size(&limits.BufferedBytes, 1), "all the large requests that this node holds at once"},
		{"max-response-bytes", size(&limits.ResponseBytes, 1), "the text and JSON in one GraphQL response"},
		{"max-json-nesting", between(&limits.JSONNesting, 1, deepestJSON), "how deep a caller's JSON may nest"},
		{"max-json-values", count(&limits.JSONValues, 1), "the JSON values in one request"},
		{"max-query-bytes", size(&limits.QueryBytes, 1), "the text of a GraphQL document"},
		{"max-query-tokens", count(&limits.QueryTokens, 1), "its tokens, with its fragments written out"},
		{"max-query-depth", count(&limits.QueryDepth, 1), "how deep its fields may nest"},
		{"max-query-aliases", count(&limits.QueryAliases, 0), "the aliases in one operation"},
		{"max-query-cost", count(&limits.QueryCost, 1), "the fields that one operation may resolve, with their arguments"},
		{"greeting-timeout", duration(&limits.GreetingTime, time.Millisecond), "for a request's headers, or a websocket's key, to arrive"},
		{"read-timeout", duration(&limits.ReadTime, time.Millisecond), "for a whole request or websocket message to arrive"},
		{"write-timeout", duration(&limits.WriteTime, time.Millisecond), "for a client to take each write"},

		{"max-message-bytes", size(&limits.MessageBytes, 1), "one message, a caller's or a model's"},
		{"max-file-bytes", size(&limits.FileBytes, 1), "one uploaded file"},
		{"max-end-user-file-bytes", size(&limits.EndUserFileBytes, 1), "all of one end user's uploads, for client tokens"},
		{"max-page-size", count(&limits.PageSize, 1), "the items in one page of a list"},
		{"max-tool-response-bytes", size(&limits.ToolResponseBytes, 1), "how much of a tool's response is read"},
		{"max-tool-result-bytes", size(&limits.ToolResultBytes, 1), "the largest result that the model gets whole; a larger one is kept as a file"},
		{"max-running-time", duration(&limits.RunningTime, time.Second), "one execution, unless its agent says otherwise"},
		{"max-turns", count(&limits.Turns, 1), "model calls in one execution, unless its agent says otherwise"},
		{"max-child-depth", count(&limits.ChildDepth, 1), "how deep agents may call agents"},
		{"max-running-per-node", count(&limits.RunningPerNode, 1), "executions that this node runs at once"},
		{"max-queued-per-agent", count(&limits.QueuedPerAgent, 1), "executions waiting for one agent"},
		{"max-working-bytes", size(&limits.WorkingBytes, 64<<20), "the memory that jq, file readers, imports and decoding share"},
		{"max-resident-bytes", size(&limits.MemoryBytes, 0), "resident memory above which this node takes no new work; 0 is no limit"},

		{"retain-executions", duration(&keep.Executions, 0), "how long a finished execution is kept; 0 is for ever"},
		{"retain-events", duration(&keep.Events, 0), "how long a finished execution's events are kept; 0 is for ever"},
		{"retain-feed", duration(&keep.Feed, 0), "how long logs, outputs and changes of state are kept; 0 is for ever"},
		{"retain-audit", duration(&keep.Audit, 0), "how long the audit log is kept; 0 is for ever"},
		{"retain-sessions", duration(&keep.Sessions, 0), "how long an unused session is kept; 0 is for ever"},
	}
}

const (
	masterKeyBytes = 32
	adminKeyLength = 32
	// deepestJSON stays well within what the parsers of GraphQL and JSON can read.
	deepestJSON = 500
)

// check reports all that is wrong with the secret settings, without quoting them, and decodes the master key.
func (n *node) check() error {
	var problems []error
	if err := app.CheckDatabaseURL(n.DatabaseURL); err != nil {
		problems = append(problems, badSetting("database-url", "%v; `roost dev` needs no database", err))
	}
	n.MasterKey = decodeBase64(n.masterKey)
	if len(n.MasterKey) != masterKeyBytes {
		problems = append(problems, badSetting("master-key",
			"must be set to %d bytes in base64: make them once with `openssl rand -base64 %[1]d`, and keep them", masterKeyBytes))
	}
	if n.AdminKey != "" && (len(n.AdminKey) < adminKeyLength || len(strings.Fields(n.AdminKey)) != 1) {
		problems = append(problems, badSetting("admin-key",
			"must have %d characters or more, and no spaces: make one with `openssl rand -hex 24`", adminKeyLength))
	}
	return errors.Join(problems...)
}

// decodeBase64 takes either alphabet, padded or not, and returns nil for anything else.
func decodeBase64(s string) []byte {
	data, err := base64.RawStdEncoding.DecodeString(strings.NewReplacer("-", "+", "_", "/", "=", "").Replace(s))
	if err != nil {
		return nil
	}
	return data
}

func (n *node) logger(sys System) *slog.Logger {
	var level slog.Level
	_ = level.UnmarshalText([]byte(n.logLevel)) // The flag has accepted only a valid level.
	opts := &slog.HandlerOptions{Level: level}
	if n.logFormat == "json" {
		return slog.New(slog.NewJSONHandler(sys.Err, opts))
	}
	return slog.New(slog.NewTextHandler(sys.Err, opts))
}

// heapFloor is allocated and never touched, so it only lets that much more garbage gather. Go collects whenever the heap has doubled,
// which with a node's own 10 MB is ten times a second under load. A higher GOGC would also enlarge the heaps of heavy work.
const heapFloor = 12 << 20

// run starts the node, calls serving, and stops it gracefully once ctx ends.
func (n *node) run(ctx context.Context, sys System, serving func(*app.App) error) (err error) {
	defer runtime.KeepAlive(make([]byte, heapFloor))
	n.Log, n.Version = n.logger(sys), version()
	// A platform may set these variables for every program that it runs, so they never stop a node.
	n.Tracing, err = telemetry.ReadTracing(sys.getenv)
	if err != nil {
		n.Log.Error("no traces will be sent", "error", err)
	}
	running, err := app.Start(ctx, n.Config)
	if errors.Is(err, syscall.EADDRINUSE) {
		return fmt.Errorf("%s is in use: stop what listens there, or choose another address with --listen or ROOST_LISTEN", n.Listen)
	} else if err != nil {
		return err
	}
	err = serving(running)
	if err == nil {
		<-ctx.Done()
		n.Log.Info("stopping; signal again to stop at once")
	}
	return errors.Join(err, running.Stop())
}
