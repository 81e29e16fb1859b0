package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/roost-server/roost/bench/internal/rig"
)

// deleting compares the longest statement of each erasure with all that it takes.
func deleting(ctx context.Context, n *rig.Node, o options) (findings, error) {
	found := findings{Table: rig.Table{{
		fmt.Sprintf("With %d memories", o.memories), "Answered after", "Erased after", "Longest statement", "Buffers until the answer; in all", "",
	}}}
	for _, mutation := range []string{
		`deleteAgent(id: "desk")`, `deleteMemorySource(agentId: "desk", source: "manual", tenant: "acme")`, `forgetTenant(tenant: "acme")`,
	} {
		if err := remember(ctx, n, o.memories); err != nil {
			return found, err
		}
		if err := found.timeErasure(ctx, n, mutation); err != nil {
			return found, fmt.Errorf("%s: %w", mutation, err)
		}
	}
	return found, nil
}

// remember gives the desk memories of forty words each, from a vocabulary of 20,000.
func remember(ctx context.Context, n *rig.Node, memories int) error {
	const batch = 500
	if err := n.AddDesk(ctx, desk, rig.DeskModel); err != nil {
		return err
	}
	dice := rand.NewZipf(rand.New(rand.NewPCG(1, 2)), 1.1, 10, 20_000)
	for from := 0; from < memories; from += batch {
		var inputs strings.Builder
		for range min(batch, memories-from) {
			inputs.WriteString(`{agentId: "desk", tenant: "acme", source: "manual", content: "`)
			for range 40 {
				fmt.Fprintf(&inputs, "w%d ", dice.Uint64())
			}
			inputs.WriteString(`"} `)
		}
		if _, err := n.Query(ctx, `mutation { storeMemories(input: [`+inputs.String()+`]) { id } }`); err != nil {
			return err
		}
	}
	return settle(ctx, n)
}

// timeErasure counts it as met if nothing is in view once it has answered, and no statement has taken a fifth of the whole.
func (f *findings) timeErasure(ctx context.Context, n *rig.Node, mutation string) error {
	if _, err := n.DB.ExecContext(ctx, "SELECT pg_stat_statements_reset()"); err != nil {
		return err
	}
	began := time.Now()
	answering, err := count(ctx, n, 1, func() error {
		_, err := n.Query(ctx, "mutation { "+mutation+" }")
		return err
	})
	if err != nil {
		return err
	}
	answered := time.Since(began)
	var inView int64
	rest, err := count(ctx, n, 1, func() error {
		listed, err := n.Query(ctx, `{ memories(first: 0) { totalCount } }`)
		inView = listed.Get("memories.totalCount").Int()
		if err != nil {
			return err
		}
		return untilNone(ctx, n, "SELECT FROM memory_pools WHERE memories > 0")
	})
	if err != nil {
		return err
	}
	var longest, all float64
	err = n.DB.QueryRowContext(ctx, "SELECT max(max_exec_time), sum(total_exec_time) FROM pg_stat_statements").Scan(&longest, &all)
	f.judge(inView == 0 && longest < all/5, "`"+strings.Split(mutation, "(")[0]+"`",
		fmt.Sprintf("%.1f s", answered.Seconds()), fmt.Sprintf("%.0f s", time.Since(began).Seconds()), fmt.Sprintf("%.1f s", longest/1000),
		fmt.Sprintf("%.0f; %.0f", answering.buffers, answering.buffers+rest.buffers))
	return err
}
