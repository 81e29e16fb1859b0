//go:build unix

package chaos

import (
	"os"
	"syscall"
)

func endPostgres(signal syscall.Signal) func(*run, int, *fault) func() {
	return func(r *run, _ int, _ *fault) func() {
		must(r.t, syscall.Kill(r.pg.PID(), signal))
		return func() { must(r.t, r.pg.Restart(r.t.Context())) }
	}
}

// silenceConnections is never healed: the nodes must notice, and open new ones.
func silenceConnections(r *run, _ int, _ *fault) func() {
	r.proxy.silence()
	return func() {}
}

func refuseWrites(r *run, _ int, _ *fault) func() {
	setReadOnly(r.t, r.pg, true)
	return func() { setReadOnly(r.t, r.pg, false) }
}

func addReplica(r *run) {
	r.replicaDir = r.t.TempDir()
	r.replica = replicateTo(r.t, r.pg, r.replicaDir)
}

// losePrimary is the loss of its machine, which closes no connection.
func losePrimary(r *run, _ int, _ *fault) func() {
	r.proxy.deafen()
	must(r.t, syscall.Kill(r.pg.PID(), syscall.SIGQUIT))
	return func() {
		promote(r.t, r.replica)
		r.proxy.pointAt(r.replica.URL())
		must(r.t, r.pg.Stop())
		must(r.t, os.RemoveAll(r.pgDir)) // A long run would otherwise keep ten copies.
		r.pg, r.pgDir = r.replica, r.replicaDir
	}
}
