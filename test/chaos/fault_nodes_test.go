//go:build unix

package chaos

import (
	"fmt"
	"net/http"
	"syscall"
	"time"
)

func endNode(signal syscall.Signal) func(*run, int, *fault) func() {
	return func(r *run, slot int, f *fault) func() {
		victim := r.slots[slot].Load()
		f.node = victim.name
		victim.signal(signal)
		return func() { r.replace(slot) }
	}
}

// replace starts a node in the place of another, which may go on draining while the next faults strike.
func (r *run) replace(slot int) (old *node) {
	old = r.slots[slot].Swap(r.start())
	r.replaced = append(r.replaced, old)
	return old
}

// awaitReplaced lets pass a drain that has given up, as one must that has lost Postgres. A panic has another status.
func (r *run) awaitReplaced() {
	for _, n := range r.replaced {
		n.awaitExit()
		if status, failed := n.exitStatus(); failed && status.ExitStatus() == 1 {
			fmt.Fprintf(r.t.Output(), "%s gave up its drain: %s\n", n.name, n.log[len(n.log)-1])
			n.exit = nil
		}
	}
}

func freezeNode(r *run, slot int, f *fault) func() {
	victim := r.slots[slot].Load()
	f.node = victim.name
	victim.signal(syscall.SIGSTOP)
	return func() {
		f.thawed = time.Now()
		victim.signal(syscall.SIGCONT)
	}
}

// upgradeNodes follows docs/operations.md, with one binary for both releases. A migration that no node knows adds a
// column, and makes them all outdated. Its row is then taken away, so that to the nodes which start next it is one of their own.
func upgradeNodes(r *run, _ int, _ *fault) func() {
	return func() {
		r.sql(fmt.Sprintf(`ALTER TABLE executions ADD COLUMN added_%d int; INSERT INTO migrations (name) VALUES ('next')`, len(r.faults)))
		for i := range r.slots {
			old := r.slots[i].Load()
			eventually(r.t, old.name+" to be outdated", func() bool { return old.ready() != http.StatusOK })
		}
		r.sql(`DELETE FROM migrations WHERE name = 'next'`)
		for i := range r.slots {
			r.replace(i).signal(syscall.SIGTERM)
		}
	}
}
