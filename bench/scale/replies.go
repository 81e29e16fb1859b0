package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/roost-server/roost/bench/internal/rig"
	"github.com/roost-server/roost/internal/cli/bench"
	"github.com/roost-server/roost/internal/dev/mock"
	"github.com/roost-server/roost/sdk"
)

const (
	mostMiB = 512
	// noEmbedder keeps a measurement from downloading a model.
	noEmbedder = "ROOST_EMBEDDING_MODEL=none"
)

// replies measures a node's memory while tools' transforms run at once, each in an execution of its own.
func replies(ctx context.Context, r *rig.Rig, _ options) (findings, error) {
	found := findings{Table: rig.Table{{"Tool replies of 8.5 MB at once", "As expected", "Peak memory", "At most", ""}}}
	rows, reply := 1, bytes.NewBufferString(`{"rows":[{}`)
	for ; reply.Len() < 8_500_000; rows++ {
		fmt.Fprintf(reply, `,{"id":%d,"name":"item %d","price":%d.5,"tags":["a","b"]}`, rows, rows, rows%1000)
	}
	reply.WriteString("]}")
	r.Mock.Handle("/rows", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(reply.Bytes()) })
	r.Mock.Script("rows", func(req *mock.Request) mock.Reply {
		if results := req.ToolResults(); len(results) > 0 {
			return mock.Say(results[0])
		}
		return mock.Call("rows", "{}")
	})
	for _, c := range []struct {
		count             int
		transform, expect string
	}{
		{12, `.rows | length`, fmt.Sprint(rows)},
		{4, `"x" * 1e9`, "more than"},
		{4, `[range(1e9)]`, "more than"},
	} {
		good, peak, err := transformAtOnce(ctx, r, c.count, c.transform, c.expect)
		if err != nil {
			return found, err
		}
		name := fmt.Sprintf("%d with `%s`", c.count, strings.ReplaceAll(c.transform, "|", `\|`))
		found.judge(good == c.count && peak < mostMiB, name, fmt.Sprint(good), fmt.Sprintf("%.0f MiB", peak), fmt.Sprint(mostMiB, " MiB"))
	}
	return found, nil
}

// transformAtOnce counts the executions that succeed with a result in which expect is found.
func transformAtOnce(ctx context.Context, r *rig.Rig, count int, transform, expect string) (good int, peakMiB float64, _ error) {
	n, err := r.StartRoost(ctx, noEmbedder)
	if err != nil {
		return 0, 0, err
	}
	defer n.Stop()
	tool := map[string]any{"name": "rows", "http": map[string]any{"connection": "shop", "path": "/rows", "transform": transform}}
	if _, err := sdk.ApplyAgent(ctx, n.Client, bench.Agent("rows", "rows", r.MockURL, tool)); err != nil {
		return 0, 0, err
	}
	peak, answers := watchPeak(ctx, n, 10*time.Millisecond), make([]string, count)
	var group errgroup.Group
	for i := range answers {
		group.Go(func() error {
			e, err := n.Send(ctx, "rows", regular, fmt.Sprint(i), rig.Greeting)
			read, readErr := n.Query(ctx, fmt.Sprintf(`{ execution(id: %q) { text } }`, e.ID))
			answers[i] = read.Get("execution.text").Str
			return cmp.Or(err, readErr)
		})
	}
	err = group.Wait()
	for _, answer := range answers {
		if strings.Contains(answer, expect) {
			good++
		}
	}
	return good, peak(), err
}
