// Package resolvers translates between GraphQL and the services. It holds no rules.
package resolvers

import (
	"context"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/access"
	"github.com/roost-server/roost/domain/agents"
	"github.com/roost-server/roost/domain/budget"
	"github.com/roost-server/roost/domain/credentials"
	"github.com/roost-server/roost/domain/documents"
	"github.com/roost-server/roost/domain/engine"
	"github.com/roost-server/roost/domain/evaluation"
	"github.com/roost-server/roost/domain/executions"
	"github.com/roost-server/roost/domain/files"
	"github.com/roost-server/roost/domain/memory"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/resources"
	"github.com/roost-server/roost/domain/triggers"
	"github.com/roost-server/roost/domain/workflows"
	"github.com/roost-server/roost/graph"
)

// Services are what the resolvers call.
type Services struct {
	Access      *access.Service
	Agents      *agents.Service
	Credentials *credentials.Service
	Executions  *executions.Service
	Memory      *memory.Service
	Documents   *documents.Service
	Evaluation  *evaluation.Service
	Files       *files.Service
	Budget      *budget.Service
	Engine      *engine.Engine
	Workflows   *workflows.Service
	Triggers    *triggers.Service
	Resources   *resources.Service
}

// Root implements graph.ResolverRoot.
type Root struct{ s *Services }

var _ graph.ResolverRoot = Root{}

// New returns the root resolver.
func New(s Services) Root { return Root{&s} }

type (
	query              Root
	mutation           Root
	subscription       Root
	agent              Root
	agentVersion       Root
	execution          Root
	executionFinished  Root
	eventsPruned       Root
	toolCall           Root
	session            Root
	memoryResolver     Root
	message            Root
	image              Root
	workflow           Root
	plan               Root
	toolCallChanged    Root
	toolArgumentsDelta Root
	executionError     Root
	userMessage        Root
	usageRow           Root
)

func (r Root) Query() graph.QueryResolver                           { return query(r) }
func (r Root) Mutation() graph.MutationResolver                     { return mutation(r) }
func (r Root) Subscription() graph.SubscriptionResolver             { return subscription(r) }
func (r Root) Agent() graph.AgentResolver                           { return agent(r) }
func (r Root) AgentVersion() graph.AgentVersionResolver             { return agentVersion(r) }
func (r Root) Execution() graph.ExecutionResolver                   { return execution(r) }
func (r Root) ExecutionFinished() graph.ExecutionFinishedResolver   { return executionFinished(r) }
func (r Root) EventsPruned() graph.EventsPrunedResolver             { return eventsPruned(r) }
func (r Root) ToolCall() graph.ToolCallResolver                     { return toolCall(r) }
func (r Root) Session() graph.SessionResolver                       { return session(r) }
func (r Root) Memory() graph.MemoryResolver                         { return memoryResolver(r) }
func (r Root) Message() graph.MessageResolver                       { return message(r) }
func (r Root) Image() graph.ImageResolver                           { return image(r) }
func (r Root) Workflow() graph.WorkflowResolver                     { return workflow(r) }
func (r Root) Plan() graph.PlanResolver                             { return plan(r) }
func (r Root) ToolArgumentsDelta() graph.ToolArgumentsDeltaResolver { return toolArgumentsDelta(r) }
func (r Root) ToolCallChanged() graph.ToolCallChangedResolver       { return toolCallChanged(r) }
func (r Root) ExecutionError() graph.ExecutionErrorResolver         { return executionError(r) }
func (r Root) UserMessage() graph.UserMessageResolver               { return userMessage(r) }
func (r Root) UsageRow() graph.UsageRowResolver                     { return usageRow(r) }

// value reads an optional argument. To the services, the zero value is absent.
func value[T any](p *T) (zero T) { return ptr.Or(p, zero) }

func page(first *int, after *string) domain.PageRequest {
	return domain.PageRequest{First: ptr.Or(first, 50), After: value(after)}
}

// orNull makes a lookup that found nothing a null rather than an error.
func orNull[T any](found *T, err error) (*T, error) {
	if domain.CodeOf(err) == domain.NotFound {
		return nil, nil
	}
	return found, err
}

// channel hands a stream to gqlgen. It has no buffer, so the stream is read only as fast as the client reads.
func channel[T any](ctx context.Context, stream domain.Stream[T], err error) (<-chan T, error) {
	if err != nil {
		return nil, err
	}
	items := make(chan T)
	go func() {
		defer close(items)
		for item := range stream {
			select {
			case items <- item:
			case <-ctx.Done():
				return
			}
		}
	}()
	return items, nil
}

// list makes no items an empty list, in a field where nil would be null.
func list[T any](items []T, err error) ([]T, error) { return append([]T{}, items...), err }
