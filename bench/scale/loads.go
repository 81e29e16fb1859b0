package main

import (
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/Khan/genqlient/graphql"
	"golang.org/x/sync/errgroup"

	"github.com/roost-server/roost/bench/internal/rig"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/internal/cli/bench"
	"github.com/roost-server/roost/internal/dev/mock"
	"github.com/roost-server/roost/sdk"
)

// load is one user's heavy work. prepare sets it up, and work does it until it is done or ctx ends.
type load struct {
	name    string
	prepare func(ctx context.Context, n *rig.Node) (work func() error, _ error)
}

var loads = []load{
	{"20 imports at once", importAtOnce},
	{"200 subscribers do not read a 900 kB answer", ignoreLiveAnswer},
	{"200 subscribe to it afterwards, and do not read", ignoreStoredAnswer},
	{"1,000 subscriptions to a busy agent's status", watchBusyAgent},
	{"1,000 subscriptions to one answer", followOneAnswer},
}

// importAtOnce sends the calls of `roost memory import`.
func importAtOnce(ctx context.Context, n *rig.Node) (func() error, error) {
	const imports, rows = 20, 500
	store := func(endUser int) error {
		batch := make([]map[string]any, rows)
		for i := range batch {
			text := fmt.Sprintf("Order %s of customer %d was sent on a Tuesday, and came back damaged within %d days.", rand.Text(), endUser, i)
			batch[i] = map[string]any{"agentId": desk, "endUser": fmt.Sprint(endUser), "content": text}
		}
		const query = `mutation($batch: [MemoryInput!]!) { storeMemories(input: $batch) { id } }`
		return n.Client.MakeRequest(ctx, &graphql.Request{Query: query, Variables: map[string]any{"batch": batch}}, &graphql.Response{})
	}
	return func() error { return repeatAtOnce(ctx, imports, store) }, n.AddDesk(ctx, desk, rig.DeskModel)
}

// repeatAtOnce calls do over and over from so many goroutines, until it fails.
func repeatAtOnce(ctx context.Context, count int, do func(i int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	for i := range count {
		group.Go(func() (err error) {
			for err == nil && ctx.Err() == nil {
				err = do(i)
			}
			return err
		})
	}
	return group.Wait()
}

var longAnswer = mock.Reply{Chunks: []string{"Well. ", strings.Repeat("All is well at the desk. ", 36_000)}}

func ignoreLiveAnswer(ctx context.Context, n *rig.Node) (func() error, error) {
	follow, resume, err := holdAnswer(ctx, n, longAnswer)
	if err != nil {
		return nil, err
	}
	return resume, subscribe(ctx, n, 200, follow, ignore)
}

func ignoreStoredAnswer(ctx context.Context, n *rig.Node) (func() error, error) {
	if err := n.AddDesk(ctx, desk, mock.Always(longAnswer)); err != nil {
		return nil, err
	}
	e, err := n.Send(ctx, desk, regular, rand.Text(), rig.Greeting)
	return func() error { return subscribe(ctx, n, 200, eventsOf(e.ID), ignore) }, err
}

func watchBusyAgent(ctx context.Context, n *rig.Node) (func() error, error) {
	if err := n.AddDesk(ctx, desk, rig.DeskModel); err != nil {
		return nil, err
	}
	greet := func(int) error {
		_, err := n.Send(ctx, desk, regular, rand.Text(), rig.Greeting)
		time.Sleep(100 * time.Millisecond)
		return err
	}
	status := graphql.Request{Query: fmt.Sprintf(`subscription { agentStatus(agentId: %q) { state } }`, desk)}
	return func() error { return repeatAtOnce(ctx, 1, greet) }, subscribe(ctx, n, 1000, status, discard)
}

func followOneAnswer(ctx context.Context, n *rig.Node) (func() error, error) {
	const perSecond = 50
	follow, resume, err := holdAnswer(ctx, n, mock.Reply{Chunks: slices.Repeat([]string{"word "}, 4*perSecond), Delay: time.Second / perSecond})
	if err != nil {
		return nil, err
	}
	return resume, subscribe(ctx, n, 1000, follow, discard)
}

// holdAnswer starts an execution whose model stops after its first word, until resume is called.
func holdAnswer(ctx context.Context, n *rig.Node, reply mock.Reply) (follow graphql.Request, resume func() error, _ error) {
	resumed := make(chan struct{})
	reply.Stall, reply.StallAfter, reply.Resume = true, 1, resumed
	if err := n.AddDesk(ctx, desk, mock.Always(reply)); err != nil {
		return follow, nil, err
	}
	id, err := n.Client.Start(ctx, desk, sdk.ExecuteInput{Message: new(bench.Question)})
	return eventsOf(id), func() error {
		close(resumed)
		return nil
	}, err
}

func eventsOf(id string) graphql.Request {
	return graphql.Request{Query: subscription, Variables: map[string]any{"id": id, "after": 0}}
}

// subscribe opens streams of server-sent events, which last until ctx ends.
func subscribe(ctx context.Context, n *rig.Node, count int, request graphql.Request, read func(io.Reader)) error {
	return rig.Repeat(count, func(int) error {
		stream, err := bench.Post(ctx, n.Client.HTTP, n.URL+"/graphql", n.Key, "application/json", rawjson.Encode(request))
		if err == nil {
			go read(stream)
		}
		return err
	})
}

func ignore(io.Reader) {}

func discard(stream io.Reader) { _, _ = io.Copy(io.Discard, stream) }
