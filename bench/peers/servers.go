package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path/filepath"

	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/bench/internal/rig"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/internal/cli/bench"
)

const roost, relay = "roost", "relay"

// server is one of those compared.
type server struct {
	name, title string
	// streams is where the search for the highest level begins. A good guess saves time, and a bad one only costs it.
	streams int
	// recipe is nil for those that are built from this module.
	recipe *recipe
	start  func(context.Context, launch) (*rig.Server, bench.Target, error)
}

// launch is what a server is started with.
type launch struct {
	*rig.Rig
	// dir is where its recipe was installed.
	dir     string
	workers int
	// recall is nil for a server that has no memories, and so loads no embedder.
	recall *rig.Recall
}

var servers = []server{
	{name: roost, title: "Roost", streams: 1000, start: startRoost},
	{name: "langgraph", title: "LangGraph.js", streams: 220, start: startLangGraph, recipe: &recipe{
		folder: "langgraph", runtime: []string{"nodejs=24.16.0"},
		steps: [][]string{{"npm", "ci", "--no-audit", "--no-fund", "--ignore-scripts"}, {"node", "node_modules/typescript/bin/tsc"}},
	}},
	{name: "agno", title: "Agno AgentOS", streams: 120, start: startAgno, recipe: &recipe{
		folder: "agno", runtime: []string{"python=3.13.16", "pip"},
		steps: [][]string{{"python", "-m", "pip", "install", "--no-deps", "--requirement", "requirements.txt"}, {"mypy", "--strict", "server.py"}},
	}},
	{name: relay, title: "Bare Go relay", streams: 1600, start: startRelay},
}

func startRoost(ctx context.Context, l launch) (*rig.Server, bench.Target, error) {
	node, err := l.StartRoost(ctx)
	if err != nil {
		return nil, nil, err
	}
	if l.recall != nil {
		_, err = node.PrepareRecall(ctx)
	}
	return node.Server, node.Roost, err
}

func startRelay(ctx context.Context, l launch) (*rig.Server, bench.Target, error) {
	program, err := l.Build(ctx, "bench/peers/relay")
	if err != nil {
		return nil, nil, err
	}
	s, err := l.start(ctx, rig.Program{Name: relay, Command: []string{program}})
	return s, plain{s, bench.NewHTTPClient()}, err
}

func startLangGraph(ctx context.Context, l launch) (*rig.Server, bench.Target, error) {
	node := runtimeProgram(l.dir, "node")
	s, err := l.start(ctx, rig.Program{
		Name:    "langgraph",
		Setup:   []string{node, filepath.Join(l.dir, "setup.js")},
		Command: []string{node, filepath.Join(l.dir, "main.js")},
		Env:     []string{fmt.Sprint("WORKERS=", l.workers), "NODE_ENV=production", "LANGSMITH_TRACING=false"},
	})
	return s, plain{s, bench.NewHTTPClient()}, err
}

func startAgno(ctx context.Context, l launch) (*rig.Server, bench.Target, error) {
	s, err := l.start(ctx, rig.Program{
		Name:  "agno",
		Setup: []string{runtimeProgram(l.dir, "python"), filepath.Join(l.dir, "server.py")},
		Command: []string{
			runtimeProgram(l.dir, "uvicorn"), "server:app", "--app-dir", l.dir, "--port", "$PORT", "--workers", fmt.Sprint(l.workers),
			"--loop", "uvloop", "--http", "httptools", "--no-access-log",
			"--timeout-worker-healthcheck", "60", // A worker that is only busy must not be replaced.
		},
		Env: []string{"AGNO_TELEMETRY=false"},
	})
	// A worker of uvicorn's takes all the connections that wait, so those that are kept can all end up with one.
	return s, agentOS{s, &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}}, err
}

// start runs any server but Roost, which is given its agents through its API and analyses its tables by itself.
func (l launch) start(ctx context.Context, p rig.Program) (*rig.Server, error) {
	settings, err := writeSettings(l.Rig, l.recall)
	if err != nil {
		return nil, err
	}
	p.Env, p.Ready = append(p.Env, settings), "/health"
	s, err := l.Start(ctx, p)
	if err != nil || l.recall == nil {
		return s, err
	}
	return s, analyzeFilledTables(ctx, s)
}

// analyzeFilledTables does for the memories what autovacuum would within a minute. A table that is analysed while it is
// empty would be given bad plans as it grows.
func analyzeFilledTables(ctx context.Context, s *rig.Server) error {
	var tables string
	err := s.DB.QueryRowContext(ctx, `SELECT string_agg(relid::regclass::text, ', ') FROM pg_stat_user_tables
		WHERE pg_relation_size(relid) > 100000`).Scan(&tables)
	if err == nil {
		_, err = s.DB.ExecContext(ctx, "VACUUM ANALYZE "+tables)
	}
	return err
}

// plain is the protocol of the relay and of the handler before LangGraph.js.
type plain struct {
	server *rig.Server
	client *http.Client
}

func (p plain) Ask(ctx context.Context, w bench.Workload, session, message string) (io.ReadCloser, error) {
	body := rawjson.Encode(map[string]string{"model": w.Model, "session": session, "message": message})
	return bench.Post(ctx, p.client, p.server.URL+"/runs", "", "application/json", body)
}

func (plain) Decode(_ context.Context, data []byte) bench.Event {
	if text := gjson.GetBytes(data, "text"); text.Exists() {
		return bench.Event{Text: text.Str}
	}
	return bench.Event{Last: gjson.GetBytes(data, "done").Bool(), Failure: gjson.GetBytes(data, "error").Str}
}

// agentOS is Agno's own API.
type agentOS plain

func (a agentOS) Ask(ctx context.Context, w bench.Workload, session, message string) (io.ReadCloser, error) {
	form := url.Values{"message": {message}, "session_id": {session}, "stream": {"true"}}
	return bench.Post(ctx, a.client, a.server.URL+"/agents/"+w.Model+"/runs", "", "application/x-www-form-urlencoded", []byte(form.Encode()))
}

func (agentOS) Decode(_ context.Context, data []byte) bench.Event {
	switch gjson.GetBytes(data, "event").Str {
	case "RunContent":
		return bench.Event{Text: gjson.GetBytes(data, "content").Str}
	case "RunCompleted":
		return bench.Event{Last: true}
	case "RunError":
		return bench.Event{Failure: string(data)}
	}
	return bench.Event{}
}
