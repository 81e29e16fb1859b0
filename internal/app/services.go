package app

import (
	"context"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/access"
	"github.com/roost-server/roost/domain/agents"
	"github.com/roost-server/roost/domain/breaker"
	"github.com/roost-server/roost/domain/budget"
	"github.com/roost-server/roost/domain/credentials"
	"github.com/roost-server/roost/domain/documents"
	"github.com/roost-server/roost/domain/engine"
	"github.com/roost-server/roost/domain/evaluation"
	"github.com/roost-server/roost/domain/executions"
	"github.com/roost-server/roost/domain/files"
	"github.com/roost-server/roost/domain/memory"
	"github.com/roost-server/roost/domain/modelcall"
	"github.com/roost-server/roost/domain/resources"
	"github.com/roost-server/roost/domain/routing"
	"github.com/roost-server/roost/domain/tools"
	"github.com/roost-server/roost/domain/triggers"
	"github.com/roost-server/roost/domain/workflows"
	"github.com/roost-server/roost/internal/files/casefile"
	"github.com/roost-server/roost/internal/files/extract"
	"github.com/roost-server/roost/internal/files/memoryfile"
	"github.com/roost-server/roost/internal/outside/a2a"
	"github.com/roost-server/roost/internal/outside/mcp"
	"github.com/roost-server/roost/internal/outside/oauth"
	"github.com/roost-server/roost/internal/outside/provider"
	"github.com/roost-server/roost/internal/outside/safehttp"
	"github.com/roost-server/roost/internal/serving/hooks"
	"github.com/roost-server/roost/internal/serving/loop"
	"github.com/roost-server/roost/internal/serving/telemetry"
	"github.com/roost-server/roost/resolvers"
	"github.com/roost-server/roost/storage"
)

type services struct {
	resolvers.Services
	web       *safehttp.Clients
	mcp       *mcp.Clients
	breakers  *breaker.Set
	embedKick loop.Kick
	// stopWaiting ends the requests that wait for work.
	stopWaiting context.CancelFunc
}

func newServices(ctx context.Context, c Config, db *storage.DB, observer *telemetry.Telemetry) (*services, error) {
	vault, err := OpenVault(ctx, c, db)
	if err != nil {
		return nil, err
	}
	s := &services{web: safehttp.New(c.AllowNetworks), breakers: breaker.NewSet(), embedKick: loop.NewKick()}
	s.web.MaxResponseBytes = int64(c.Limits.ToolResponseBytes)
	s.mcp = mcp.New(s.web, c.MCPServers, c.Log)
	toolbox := &tools.Service{Web: s.web, MCP: s.mcp, A2A: a2a.New(s.web), Stdio: c.MCPServers, Vault: vault, Breakers: s.breakers, Agents: db}
	s.Credentials = &credentials.Service{Store: db, Vault: vault, OAuth: oauth.Client{Web: s.web}, MCP: s.mcp, Limits: c.Limits}
	toolbox.Documents, toolbox.Credentials = tools.NewDocuments(db), s.Credentials
	router := routing.New(routing.Options{
		Open:      func(target domain.Target) domain.Provider { return provider.Open(s.web, target) },
		IsPrivate: safehttp.IsPrivate, Providers: c.Providers, Catalogue: c.Catalogue, Vault: vault, Breakers: s.breakers,
		RecordCall: db.RecordCall, Lesson: db.Lesson,
	})
	s.Access = &access.Service{Store: db, Vault: vault, Limits: c.Limits}
	s.Agents = &agents.Service{Store: db, Vault: vault, Router: router, Tools: toolbox, Limits: c.Limits}
	readers := extract.New()
	s.Files = &files.Service{Store: db, Read: readers.Read, Limits: c.Limits}
	s.Executions = &executions.Service{Store: db, Files: s.Files, Limits: c.Limits, Observer: observer}
	s.Executions.Closing, s.stopWaiting = context.WithCancel(context.Background())
	s.Budget = &budget.Service{Ledger: observer.Ledger(db), Store: db, Limits: c.Limits}
	models := &modelcall.Service{Store: db, Router: router, Budget: s.Budget, Limits: c.Limits, Observer: observer}
	s.Engine = &engine.Engine{
		Store: db, Router: router, Tools: toolbox, Agents: s.Agents, Executions: s.Executions, Budget: s.Budget,
		Models: models, Files: s.Files, Limits: c.Limits, Log: c.Log, NodeStubs: c.Stubs,
	}
	s.Evaluation = &evaluation.Service{Store: db, Agents: s.Agents, Executions: s.Executions, Limits: c.Limits, ReadCases: casefile.ReadUpload}
	s.Workflows = &workflows.Service{Store: db, Agents: s.Agents, Executions: s.Executions}
	s.Triggers = &triggers.Service{
		Store: db, Targets: s.Workflows, Sender: hooks.Sender{Clients: s.web}, Vault: vault,
		Limits: c.Limits, Retention: c.Retention.Feed, Now: domain.Now,
	}
	s.Resources = &resources.Service{Store: db, Agents: s.Agents, Triggers: s.Triggers}
	embedding, err := newEmbedding(c, models)
	if err != nil {
		return nil, err
	}
	s.Memory = memory.New(memory.Options{
		Store: db, Limits: c.Limits, Embedding: embedding, Kick: s.embedKick.Send, ReadUpload: memoryfile.ReadUpload,
		Retention: func(spec *domain.AgentSpec) domain.MemoryRetention { return spec.Config.Memory.Retention },
	})
	s.Documents = &documents.Service{Store: db, Memory: s.Memory, Files: s.Files, Outline: readers.Outline, Fetch: s.web.FetchPage, Limits: c.Limits}
	s.Engine.Memory, s.Agents.Embeddings, s.Executions.Memory = s.Memory, s.Memory, s.Memory
	return s, nil
}
