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
	start  func(ctx context.Context, r *rig.Rig, dir string, workers int) (*rig.Server, bench.Target, error)
}

var servers = []server{
	{name: roost, title: "Roost", streams: 800, start: startRoost},
	{name: "langgraph", title: "LangGraph.js", streams: 100, start: startLangGraph, recipe: &recipe{
		folder: "langgraph", runtime: []string{"nodejs=24.16.0"},
		steps: [][]string{{"npm", "ci", "--no-audit", "--no-fund", "--ignore-scripts"}, {"node", "node_modules/typescript/bin/tsc"}},
	}},
	{name: "agno", title: "Agno AgentOS", streams: 50, start: startAgno, recipe: &recipe{
		folder: "agno", runtime: []string{"python=3.13.16", "pip"},
		steps: [][]string{{"python", "-m", "pip", "install", "--no-deps", "--requirement", "requirements.txt"}, {"mypy", "--strict", "server.py"}},
	}},
	{name: relay, title: "Bare Go relay", streams: 800, start: startRelay},
}

const instructions = "INSTRUCTIONS=" + bench.Instructions

func startRoost(ctx context.Context, r *rig.Rig, _ string, _ int) (*rig.Server, bench.Target, error) {
	node, err := r.StartRoost(ctx)
	if err != nil {
		return nil, nil, err
	}
	return node.Server, node.Roost, nil
}

func startRelay(ctx context.Context, r *rig.Rig, _ string, _ int) (*rig.Server, bench.Target, error) {
	program, err := r.Build(ctx, "bench/peers/relay")
	if err != nil {
		return nil, nil, err
	}
	s, err := r.Start(ctx, rig.Program{Name: relay, Command: []string{program}, Env: []string{instructions}, Ready: "/health"})
	return s, plain{s, bench.NewHTTPClient()}, err
}

func startLangGraph(ctx context.Context, r *rig.Rig, dir string, workers int) (*rig.Server, bench.Target, error) {
	s, err := r.Start(ctx, rig.Program{
		Name: "langgraph", Ready: "/health",
		Command: []string{runtimeProgram(dir, "node"), filepath.Join(dir, "server.js")},
		Env:     []string{instructions, fmt.Sprint("WORKERS=", workers), "NODE_ENV=production", "LANGSMITH_TRACING=false"},
	})
	return s, plain{s, bench.NewHTTPClient()}, err
}

func startAgno(ctx context.Context, r *rig.Rig, dir string, workers int) (*rig.Server, bench.Target, error) {
	s, err := r.Start(ctx, rig.Program{
		Name: "agno", Ready: "/health",
		Command: []string{
			runtimeProgram(dir, "uvicorn"), "server:app", "--app-dir", dir, "--port", "$PORT", "--workers", fmt.Sprint(workers),
			"--loop", "uvloop", "--http", "httptools", "--no-access-log", "--timeout-keep-alive", "600",
		},
		Env: []string{instructions, "AGNO_TELEMETRY=false"},
	})
	return s, agentOS{s, bench.NewHTTPClient()}, err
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
