package tools

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/placeholder"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/safetext"
)

const maxName = 64

// mcpKind stands for the tools of an MCP server.
type mcpKind struct{}

func (mcpKind) Is(t *domain.Tool) bool { return t.MCP != nil }

func (mcpKind) Normalize(t *domain.Tool) { t.MCP.Headers = rawjson.Canonical(t.MCP.Headers) }

func (mcpKind) Check(t *domain.Tool) (p domain.Problems) {
	p.Required("mcp.connection", t.MCP.Connection, maxName)
	p.Nest("mcp.headers", checkHeaders(t.MCP.Headers))
	if t.Parameters != nil {
		p.Add("parameters", "are the MCP server's to give")
	}
	return p
}

// Arguments takes an empty list of properties for none: providers need a list, so a schema without one was given that.
func (mcpKind) Arguments(t *domain.Tool) Arguments {
	return Arguments{Closed: len(gjson.GetBytes(t.Parameters, "properties").Map()) > 0 || gjson.GetBytes(t.Parameters, "$ref").Exists()}
}

func (mcpKind) Offers(t *domain.Tool, name string) bool {
	if len(t.MCP.Only) == 0 {
		return isNamedAfter(t, name)
	}
	return slices.ContainsFunc(t.MCP.Only, func(own string) bool { return OfferedName(t.Name, own) == name })
}

func (mcpKind) Offer(ctx context.Context, s *Service, scope Scope, group domain.Tool) (offer Offer, _ error) {
	remote, err := s.listRemote(ctx, scope, &group)
	switch {
	case ctx.Err() != nil:
		return offer, context.Cause(ctx)
	case needsSignIn(err):
		return Offer{Tools: []domain.Tool{standIn(group)}}, nil
	case errors.Is(err, domain.ErrMCPRefused), err != nil && !scope.MayDegrade:
		return offer, domain.Failuref(domain.FailProvider, "the tools of %s could not be listed: %v", group.Name, err)
	case err != nil:
		return Offer{
			Notes:    []string{"The " + group.Name + " tools are unavailable at the moment. If a request needs them, say so instead of guessing."},
			Warnings: []string{"The model is not offered the tools of " + group.Name + ": " + safetext.Clean(err.Error())},
		}, nil
	}
	offer.Tools = members(group, remote)
	for _, name := range group.MCP.Only {
		if !slices.ContainsFunc(remote.Tools, func(r domain.RemoteTool) bool { return r.Name == name }) {
			offer.Warnings = append(offer.Warnings, fmt.Sprintf("Tool %s lists %q in mcp.only, and its server has no such tool", group.Name, name))
		}
	}
	if remote.Instructions != "" && len(offer.Tools) > 0 {
		offer.Notes = []string{"The MCP server " + group.MCP.Connection + " says this about using its tools:\n" + remote.Instructions}
	}
	return offer, nil
}

func (mcpKind) Start(b *Batch, call *domain.ToolCall) {
	b.Requests = append(b.Requests, Request{call, func(ctx context.Context, env *domain.Environment, call Call) domain.ToolResult {
		answer, err := b.Service.callRemote(ctx, env, call)
		return b.Service.resultOrSignIn(ctx, call, answer.Body, answer.Files, err)
	}})
}

// Server finds the MCP server of that name: among the connections, and then among the operator's.
func (s *Service) Server(env *domain.Environment, name string) (domain.MCPServer, error) {
	i := slices.IndexFunc(s.Stdio, func(program domain.StdioServer) bool { return program.Name == name })
	if i >= 0 && domain.FindConnection(env.Connections, name) == nil {
		if !s.Stdio[i].Serves(env.UserID) {
			return domain.MCPServer{}, fmt.Errorf("the operator has not granted the MCP server %q: they can add %s to its users", name, env.UserID)
		}
		return domain.MCPServer{Stdio: name}, nil
	}
	target, err := s.open(env, name, domain.ServiceMCP)
	return domain.MCPServer{Target: target, Owner: env.AgentID}, err
}

func (s *Service) serverFor(env *domain.Environment, t *domain.Tool, values placeholder.Trusted) (domain.MCPServer, error) {
	server, err := s.Server(env, t.MCP.Connection)
	if err == nil && server.Stdio == "" {
		server.Target, err = s.addHeaders(server.Target, env, t, values)
	}
	return server, err
}

func (s *Service) listRemote(ctx context.Context, scope Scope, group *domain.Tool) (domain.RemoteTools, error) {
	server, err := s.serverFor(scope.Environment, group, scope.values())
	if err != nil {
		return domain.RemoteTools{}, err
	}
	return withCredential(ctx, s, connectionOf(scope.Environment, group), Call{Person: scope.Person}, server.Target, func(to domain.Target) (domain.RemoteTools, error) {
		server.Target = to
		return within(ctx, &domain.Tool{}, func(ctx context.Context) (domain.RemoteTools, error) { return s.MCP.Tools(ctx, server) })
	})
}

// members are those of a server's tools that the group offers.
func members(group domain.Tool, remote domain.RemoteTools) (offered []domain.Tool) {
	for _, r := range remote.Tools {
		if len(group.MCP.Only) == 0 || slices.Contains(group.MCP.Only, r.Name) {
			offered = append(offered, member(group, r))
		}
	}
	return offered
}

// member is one of a server's tools, with the options of its group.
func member(group domain.Tool, r domain.RemoteTool) domain.Tool {
	t := memberOf(group, r.Name, r.Description, r.Parameters)
	t.MCP = &domain.MCPTool{Connection: group.MCP.Connection, Only: []string{r.Name}, Headers: group.MCP.Headers}
	if r.ReadOnly && t.IfInterrupted == nil {
		t.IfInterrupted = new(domain.InterruptRetry)
	}
	return t
}

func (s *Service) callRemote(ctx context.Context, env *domain.Environment, call Call) (domain.RemoteResult, error) {
	if call.Tool.MCP.Unlisted != "" {
		return s.callUnlisted(ctx, env, call)
	}
	server, err := s.serverFor(env, call.Tool, call.values())
	if err != nil {
		return domain.RemoteResult{}, err
	}
	remote := domain.RemoteCall{Name: call.Tool.MCP.Only[0], Arguments: call.Arguments, IdempotencyKey: call.IdempotencyKey, Trace: call.Trace}
	result, err := withCredential(ctx, s, connectionOf(env, call.Tool), call, server.Target, func(to domain.Target) (domain.RemoteResult, error) {
		server.Target = to
		return within(ctx, call.Tool, func(ctx context.Context) (domain.RemoteResult, error) { return s.MCP.Call(ctx, server, remote) })
	})
	if err == nil && result.Failed {
		err = errors.New(string(result.Body))
	}
	return result, err
}
