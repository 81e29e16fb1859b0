//go:build unix

package chaos

import (
	"fmt"
	"regexp"
	"slices"
	"syscall"
	"time"

	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/dev/mock"
)

// faultKind is a blow and how it ends. Each leaves three nodes and Postgres running, but the next may come before
// the work that it interrupted has been taken over.
type faultKind struct {
	name string
	// prepare, if set, runs before the fault's executions are sent off.
	prepare func(*run)
	// strike is given the slot of a node that is in the middle of a model call.
	strike func(r *run, slot int, f *fault) (heal func())
	// postgres says that it needs a Postgres of the run's own.
	postgres bool
	// It lasts between these multiples of the node expiry.
	least, most float64
}

var faultKinds = []faultKind{
	{name: "kill -9", strike: endNode(syscall.SIGKILL), most: 1},
	{name: "short freeze", strike: freezeNode, least: 0.1, most: 0.7},
	{name: "long freeze", strike: freezeNode, least: 1.5, most: 2},
	{name: "SIGTERM", strike: endNode(syscall.SIGTERM), most: 0.5},
	{name: "rolling upgrade", strike: upgradeNodes},
	{name: "Postgres restart", strike: endPostgres(syscall.SIGINT), postgres: true, most: 1.5},
	{name: "Postgres crash", strike: endPostgres(syscall.SIGQUIT), postgres: true, most: 1.5},
	{name: "silent connections", strike: silenceConnections, postgres: true, most: 1},
	{name: "read-only primary", strike: refuseWrites, postgres: true, least: 0.2, most: 1.5},
	{name: "promoted replica", prepare: addReplica, strike: losePrimary, postgres: true, most: 1},
}

// quickFaults are those of the run in make test. The others have tests of their own.
const quickFaults = "kill -9|long freeze|SIGTERM|rolling upgrade|Postgres crash|silent connections|read-only primary"

// planFaults takes each kind as often as the others, in a seeded order.
func (r *run) planFaults(count int) []faultKind {
	chosen := regexp.MustCompile(*faultNames)
	kinds := xslices.Filter(faultKinds, func(k faultKind) bool { return chosen.MatchString(k.name) && (r.pg != nil || !k.postgres) })
	plan := slices.Repeat(kinds, count)[:count]
	r.dice.Shuffle(count, func(i, j int) { plan[i], plan[j] = plan[j], plan[i] })
	return plan
}

// rollLength keeps to the short end in a quick run.
func (r *run) rollLength(kind faultKind) time.Duration {
	spread := kind.most - kind.least
	if !*production {
		spread /= 4
	}
	return time.Duration((kind.least + r.dice.Float64()*spread) * float64(r.expiry))
}

// trap holds the next model call open until a fault has struck, so that every fault lands mid-call.
type trap struct {
	caught  chan string // the caller's name
	release chan struct{}
}

func (r *run) setTrap() *trap {
	t := &trap{caught: make(chan string, 1), release: make(chan struct{})}
	r.traps <- t
	return t
}

// spring has the reply stall, if a trap is set.
func (r *run) spring(reply *mock.Reply, caller string) {
	select {
	case trap := <-r.traps:
		reply.Stall, reply.StallAfter, reply.Resume = true, 3, trap.release
		trap.caught <- caller
	default:
	}
}

func (r *run) inflict(kind faultKind, lasts time.Duration, trap *trap) {
	slot := r.slotOf(await(r.t, trap.caught, "a model call"))
	r.authority.Expire()                                          // so that the fault may meet a refresh
	time.Sleep(time.Duration(r.dice.Int64N(int64(leadTime / 2)))) // so that the other calls are at any stage

	f := fault{kind: kind.name, at: time.Now()}
	heal := kind.strike(r, slot, &f)
	close(trap.release)
	fmt.Fprintf(r.t.Output(), "%s  %-18s  %-7s  %.1fs  %d scenes under way\n",
		f.at.Format(time.TimeOnly+".000"), f.kind, f.node, lasts.Seconds(), r.playing.Load())
	time.Sleep(lasts)
	heal()
	r.faults = append(r.faults, f)
}

// slotOf gives any slot for a node that has gone since it called.
func (r *run) slotOf(name string) int {
	for i := range r.slots {
		if r.slots[i].Load().name == name {
			return i
		}
	}
	return 0
}
