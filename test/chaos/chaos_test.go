//go:build unix

package chaos

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/lib/pq"

	"github.com/roost-server/roost/domain/retry"
	"github.com/roost-server/roost/internal/app"
	"github.com/roost-server/roost/internal/app/apptest"
	"github.com/roost-server/roost/internal/dev/localpg"
	"github.com/roost-server/roost/internal/dev/localpg/pgtest"
	"github.com/roost-server/roost/internal/outside/oauth/oauthtest"
)

var (
	executionCount = flag.Int("chaos.executions", jobsInRound, "executions in the chaos run")
	faultCount     = flag.Int("chaos.faults", strings.Count(quickFaults, "|")+1, "faults in the chaos run")
	faultNames     = flag.String("chaos.kinds", quickFaults, "a regular expression that the faults' names must match")
	seed           = flag.Uint64("chaos.seed", 1, "the seed of the chaos run; 0 picks one")
	production     = flag.Bool("chaos.production", false, "default node settings and fsync, in place of quick ones")
)

const (
	// leadTime is how long before a fault the first of its executions arrive.
	leadTime = 600 * time.Millisecond
	// stuckAfter is how long after the last fault all must have finished. It is no measure of speed.
	stuckAfter = 2 * apptest.Patience
)

// run is a chaos run under way.
type run struct {
	*cluster
	// pg is the primary, which the nodes reach through the proxy. Both are nil if the run has no Postgres of its own.
	pg, replica *localpg.Cluster
	proxy       *proxy
	// pgDir is empty for the first primary, whose folder is kept.
	pgDir, replicaDir string
	expiry            time.Duration
	// dice is for the test's own goroutine, so that a seed always gives the same faults.
	dice  *rand.Rand
	slots [3]atomic.Pointer[node]
	// replaced have been told to end, and must have by the end of the run.
	replaced []*node
	traps    chan *trap
	// authority is the OAuth server, with the tool that it protects.
	authority *oauthtest.Server
	// hookPath is the inbound webhook's, and firstTime the schedule's.
	hookPath  string
	firstTime time.Time

	scenes  []scene
	clients sync.WaitGroup
	// playing counts the scenes that have been sent off and have not ended.
	playing atomic.Int64

	mu sync.Mutex
	record
}

func TestChaos(t *testing.T) {
	t.Parallel()
	r, began := newRun(t), time.Now()
	ctx, stopClients := context.WithCancel(t.Context())
	defer r.clients.Wait()
	defer stopClients()

	stopOutputs := r.startOutputs(ctx)
	defer stopOutputs()
	faults := r.planFaults(*faultCount)
	for i, kind := range faults {
		r.wave(ctx, r.scenes[i*len(r.scenes)/len(faults):(i+1)*len(r.scenes)/len(faults)], kind)
	}
	giveUp := time.AfterFunc(stuckAfter, stopClients)
	r.clients.Wait()
	giveUp.Stop()

	settle := func(wait func(context.Context)) {
		ctx, cancel := context.WithTimeout(ctx, stuckAfter)
		defer cancel()
		wait(ctx)
	}
	settle(r.stopSchedule)
	settle(r.readTrialsBack)
	r.readBack()
	settle(r.awaitOutputs)
	settle(r.readFlowsBack)
	r.searchTables()
	r.awaitReplaced()

	r.mu.Lock() // the mock still serves
	defer r.mu.Unlock()
	fmt.Fprintf(t.Output(), "\n%d faults in %s\n", len(r.faults), time.Since(began).Round(time.Second))
	problems := r.check()
	r.summarize(t.Output())
	fmt.Fprintf(t.Output(), "\nproblems: %d\n", len(problems))
	for _, problem := range someOfEach(problems) {
		t.Error(problem)
	}
}

func newRun(t *testing.T) *run {
	chosen := cmp.Or(*seed, rand.Uint64N(1e9)+1)
	r := &run{
		pg: ownPostgres(t, *production), expiry: app.Defaults().NodeExpiry,
		dice: rand.New(rand.NewPCG(chosen, 0)), traps: make(chan *trap, 1),
	}
	var flags []string
	if !*production {
		r.expiry, flags = shortExpiry, []string{"--node-expiry", shortExpiry.String(), "--drain-timeout", "300ms"}
	}
	fmt.Fprintf(t.Output(), "seed %d, %d nodes, node expiry %s, fsync %t\n", chosen, len(r.slots), r.expiry, *production)
	if r.pg != nil {
		r.proxy = newProxy(t, r.pg.URL())
		r.cluster = clusterOn(t, r.proxy.url, flags...)
	} else {
		r.cluster = clusterOn(t, pgtest.URL(t), flags...)
	}
	r.sql(fmt.Sprintf(`ALTER DATABASE %s SET chaos.mutation = %s`, r.sql(`SELECT quote_ident(current_database())`), pq.QuoteLiteral(*mutationOn)))
	r.traces, r.scenes = plan(*executionCount)
	if *faultCount < 1 || len(r.scenes) < 3**faultCount {
		t.Fatal("the run needs a fault, and about six executions for each")
	}
	must(t, os.WriteFile(filepath.Join(r.dir, "roost.yaml"), fmt.Appendf(nil, providers+pricedModels, r.mockURL, callCost/callTokens*1e6), 0o600))
	for i := range r.slots {
		r.slots[i].Store(r.start())
	}
	r.deploy()
	r.deployFlows()
	return r
}

// pricedModels charges only for output, so that a call's price does not depend on its prompt.
const pricedModels = "    models: [{name: m, inputUsdPerMillion: 0, outputUsdPerMillion: %g}, {name: b}, {name: trial, inputUsdPerMillion: 1, outputUsdPerMillion: 1}]\n"

// wave sends off a third of the scenes and strikes. The others begin around the fault and during it, and one is sure
// to spring its trap.
func (r *run) wave(ctx context.Context, scenes []scene, kind faultKind) {
	if kind.prepare != nil {
		kind.prepare(r)
	}
	r.awaitRoom(len(scenes))
	lasts := r.rollLength(kind)
	r.playOver(ctx, leadTime, scenes[:len(scenes)/3])
	time.Sleep(leadTime)
	trap := r.setTrap()
	r.playOver(ctx, leadTime+lasts, scenes[len(scenes)/3:])
	r.inflict(kind, lasts, trap)
}

// awaitRoom lets a slow machine catch up, where it would otherwise fall further behind with each wave. What is stuck
// for good is left to the checks.
func (r *run) awaitRoom(wave int) {
	limit := int64(max(2*wave, 40))
	for deadline := time.Now().Add(apptest.Patience); r.playing.Load() > limit && time.Now().Before(deadline); {
		time.Sleep(retryWait)
	}
}

func (r *run) playOver(ctx context.Context, period time.Duration, scenes []scene) {
	r.playing.Add(int64(len(scenes)))
	for i, s := range scenes {
		r.clients.Go(func() {
			defer r.playing.Add(-1)
			if retry.Sleep(ctx, period*time.Duration(i)/time.Duration(len(scenes))) == nil {
				r.play(ctx, s)
			}
		})
	}
}
