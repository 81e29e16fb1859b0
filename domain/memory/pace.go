package memory

import (
	"sync"
	"time"
)

// pace sizes a node's batches by how long its last ones took, so that a slow embedder gets what it can finish in time.
type pace struct {
	mu sync.Mutex
	// halvings is how often embedBatch is halved.
	halvings int
}

func (p *pace) batchSize() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return embedBatch >> p.halvings
}

// record doubles the size only if the next batch should still be well within batchTimeout.
func (p *pace) record(texts int, took time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch size := embedBatch >> p.halvings; {
	case took > batchTimeout/2 && size > 1:
		p.halvings++
	case took < batchTimeout/5 && texts == size && size < embedBatch:
		p.halvings--
	}
}
