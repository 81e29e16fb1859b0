package rig

import (
	"context"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
)

// Grow starts further nodes on the node's database, which stop with it. From then on its client sends each request to any
// of them, as a load balancer without affinity would, and its meters count the CPU of all. settings are further variables
// for the new ones.
func (n *Node) Grow(ctx context.Context, further int, settings ...string) error {
	program := n.program
	program.Env = slices.Concat(program.Env, settings)
	spread := balancer{next: n.Client.HTTP.Transport, urls: []string{n.URL}}
	for range further {
		other, err := n.rig.serve(ctx, program, n.databaseURL)
		if err != nil {
			return err
		}
		n.processes = append(n.processes, other)
		n.Meters.AddServer(other.pid)
		spread.urls = append(spread.urls, other.url)
	}
	n.Client.HTTP.Transport = spread
	return nil
}

type balancer struct {
	next http.RoundTripper
	urls []string
}

func (b balancer) RoundTrip(req *http.Request) (*http.Response, error) {
	req = req.Clone(req.Context())
	req.URL.Host = strings.TrimPrefix(b.urls[rand.IntN(len(b.urls))], "http://")
	return b.next.RoundTrip(req)
}
