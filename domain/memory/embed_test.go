package memory

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/xslices"
)

func (f *fixture) wantBacklog(pending, failed int) {
	f.t.Helper()
	got := must(f.Backlogs(f.ctx, []*domain.Agent{f.agent}))[f.agent.ID]
	if want := (domain.EmbeddingBacklog{Pending: pending, Failed: failed}); got != want {
		f.t.Errorf("the backlog is %+v, want %+v", got, want)
	}
}

func numbered(n int) (texts []string) {
	for i := range n {
		texts = append(texts, fmt.Sprint("text", i))
	}
	return texts
}

func TestEmbedderDownThenBack(t *testing.T) {
	f := newFixture(t)
	down, calls := errors.New("down"), 0
	failure := down
	f.Service = f.node(fakeEmbedding("m", 64, func(string, []string) error { calls++; return failure }))
	stopped := f.now()
	f.now = func() time.Time { return stopped }
	f.putTexts("my dog", "my car")
	if err := f.EmbedPending(f.ctx); !errors.Is(err, down) || !errors.Is(f.AnyEmbeddingFailure(), down) {
		t.Errorf("got %v, and health says %v", err, f.AnyEmbeddingFailure())
	}
	f.want(found(f.search("dog")), "my dog")
	f.want(found(f.search("puppy")))
	f.ok(f.EmbedPending(f.ctx))
	if calls != 2 {
		t.Errorf("%d calls, want one batch and one query before backing off", calls)
	}
	f.wantBacklog(2, 0)

	failure, stopped = nil, stopped.Add(time.Minute)
	f.ok(errors.Join(f.EmbedPending(f.ctx), f.EmbeddingFailure(f.agent.ID)))
	f.wantBacklog(0, 0)
	f.wantFirst("puppy", "my dog")
}

func TestSearchDoesNotDependOnTheEmbedder(t *testing.T) {
	f := newFixture(t)
	f.putTexts("my dog")
	loading := fakeEmbedding("m", 8, func(string, []string) error { t.Error("asked before it was ready"); return nil })
	loading.Ready = func() bool { return false }
	hanging := fakeEmbedding("m", 8, nil)
	hanging.Embed = func(ctx context.Context, _ EmbedRequest) ([][]float32, error) {
		<-ctx.Done()
		return nil, ctx.Err()
	}
	for _, embedding := range []*Embedding{loading, hanging, fakeEmbedding("empty vectors", 0, nil)} {
		f.Service = f.node(embedding)
		f.wantFirst("dog", "my dog")
	}
}

func TestOfALongQueryTheStartAndEndAreEmbedded(t *testing.T) {
	f := newFixture(t)
	f.putTexts("my dog")
	var asked string
	f.Service = f.node(fakeEmbedding("m", 8, func(_ string, texts []string) error {
		asked = texts[0]
		return nil
	}))

	f.search("Read this: " + strings.Repeat("犬と猫", 1000) + " Where is my dog?")

	whole := strings.HasPrefix(asked, "Read this: ") && strings.HasSuffix(asked, " Where is my dog?") && utf8.ValidString(asked)
	if !whole || len(asked) > queryStart+queryEnd+utf8.UTFMax {
		t.Errorf("embedded %d bytes: %q", len(asked), asked)
	}
}

func TestOneBadTextDoesNotBlockTheRest(t *testing.T) {
	for fault, failed := range map[domain.Fault]int{domain.FaultRequest: 1, domain.FaultTransient: 0} {
		t.Run(string(fault), func(t *testing.T) {
			f := newFixture(t)
			f.Service = f.node(fakeEmbedding("m", 8, func(_ string, texts []string) error {
				if slices.Contains(texts, "text3") {
					return &domain.ProviderError{Fault: fault, Message: "no"}
				}
				return nil
			}))
			f.putTexts(numbered(40)...)
			for range 20 {
				_ = f.EmbedPending(f.ctx) // it fails for as long as the bad text is tried
				f.pass(time.Minute)
			}
			f.wantBacklog(1-failed, failed)
		})
	}
}

func TestWithheldTextsStayWordsOnly(t *testing.T) {
	f := newFixture(t)
	gone := f.newAgent(f.user, "gone", "", "")
	f.Service = f.node(fakeEmbedding("m", 8, func(agentID string, _ []string) error {
		if agentID == gone.ID {
			t.Error("embedded for an agent whose privacy is no longer known")
		}
		return fmt.Errorf("private: %w", ErrWithheld)
	}))
	f.put(input{Content: "my dog"}, input{AgentID: "gone", Content: "left", Scope: domain.MemoryGlobal})
	f.deleteAgent(gone)
	f.ok(f.EmbedPending(f.ctx))
	f.wantBacklog(0, 0)
	f.wantFirst("dog", "my dog")
	f.ok(f.AnyEmbeddingFailure())
}

func TestASlowEmbedderGetsBatchesThatItCanFinish(t *testing.T) {
	f := newFixture(t)
	var sizes []int
	eachText := time.Second
	f.Service = f.node(fakeEmbedding("m", 8, func(_ string, texts []string) error {
		sizes = append(sizes, len(texts))
		took := time.Duration(len(texts)) * eachText
		f.pass(min(took, batchTimeout))
		if took > batchTimeout {
			return context.DeadlineExceeded
		}
		return nil
	}))
	embedAll := func(texts int) string {
		sizes = nil
		f.putTexts(numbered(texts)...)
		for range 5 {
			_ = f.EmbedPending(f.ctx) // The first batch times out.
			f.pass(time.Minute)
		}
		f.wantBacklog(0, 0)
		return fmt.Sprint(sizes)
	}

	slow := embedAll(64)
	eachText = 0
	fast := embedAll(88)

	if slow != "[32 8 16 8 8 8 8 8]" || fast != "[8 16 32 32]" {
		t.Errorf("the batches were %s, and then %s", slow, fast)
	}
}

func TestTheBuiltInEmbedderHasNoDeadlineOnceItIsLoaded(t *testing.T) {
	f := newFixture(t)
	builtin := fakeEmbedding("m", 8, nil)
	embed, loaded := builtin.Embed, false
	builtin.InProcess, builtin.Ready = true, func() bool { return loaded }
	builtin.Embed = func(ctx context.Context, req EmbedRequest) ([][]float32, error) {
		if _, limited := ctx.Deadline(); limited == loaded {
			t.Errorf("loaded is %t, and so is limited", loaded)
		}
		loaded = true
		return embed(ctx, req)
	}
	f.Service = f.node(builtin)
	f.putTexts(numbered(2 * embedBatch)...)
	f.ok(f.EmbedPending(f.ctx))
	f.wantBacklog(0, 0)
	if len(found(f.search("puppy"))) == 0 {
		t.Error("a query was not embedded")
	}
}

func TestChangeOfModel(t *testing.T) {
	f := newFixture(t)
	f.putTexts("my dog", "my car")
	for i, dimensions := range []int{64, 64, 48} {
		f.Service = f.node(fakeEmbedding(fmt.Sprint("m", i), dimensions, nil))
		f.wantBacklog(2, 0)
		f.want(found(f.search("puppy")))
		f.wantFirst("dog", "my dog")
		f.ok(f.EmbedPending(f.ctx))
		f.wantBacklog(0, 0)
		f.wantFirst("puppy", "my dog")
	}
}

func TestEditWhileEmbedding(t *testing.T) {
	f := newFixture(t)
	m := f.putTexts("car")[0]
	edit := sync.OnceValue(func() error { return errOf(f.Update(f.ctx, m.ID, domain.MemoryPatch{Content: new("dog")}, "")) })
	f.Service = f.node(fakeEmbedding("m", 64, func(string, []string) error { return edit() }))
	f.ok(f.EmbedPending(f.ctx))
	if got := *f.search("puppy")[0].Explanation.Similarity; got < 0.99 {
		t.Errorf("the similarity is %v, which is the old text's", got)
	}
}

func TestNodesShareTheWorkAndOutliveACrash(t *testing.T) {
	f := newFixture(t)
	f.putTexts(numbered(200)...)
	dying, die := context.WithCancel(f.ctx)
	if err := f.node(fakeEmbedding("m", 8, func(string, []string) error { die(); return nil })).EmbedPending(dying); err == nil {
		t.Fatal("the node did not die")
	}
	f.pass(claimTime)

	var embedded atomic.Int64
	counting := fakeEmbedding("m", 8, func(_ string, texts []string) error { embedded.Add(int64(len(texts))); return nil })
	var wg sync.WaitGroup
	for range 3 {
		wg.Go(func() {
			if err := f.node(counting).EmbedPending(f.ctx); err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	if embedded.Load() != 200 {
		t.Errorf("embedded %d texts, want each of the 200 once", embedded.Load())
	}
}

func TestLargePoolsGoThroughHNSW(t *testing.T) {
	const dimensions, size = 16, 900
	f := newFixture(t)
	inputs := []input{{Content: "ann's", Person: named("ann")}}
	for i, text := range numbered(size) {
		inputs = append(inputs, input{Content: text, Metadata: rawjson.Encode(map[string]int{"half": i % 2, "few": i % 45})})
	}
	f.put(inputs...)
	f.Service = f.node(fakeEmbedding("m", dimensions, nil))
	f.ok(f.EmbedPending(f.ctx))
	nearest := func() (all []string) {
		for _, filter := range []string{``, `{"half":1}`, `{"few":7}`} {
			for q := range 10 {
				criteria := domain.MemoryCriteria{Metadata: domain.JSON(filter)}
				for _, text := range found(must(f.Recall(f.ctx, f.agent.Audience(domain.Person{}, ""), fmt.Sprint("query", q), criteria, 5))) {
					all = append(all, fmt.Sprint(filter, q, text))
				}
			}
		}
		return all
	}
	exact := nearest()

	f.exactNumbers = size / 2 * dimensions
	f.ok(f.EmbedPending(f.ctx))
	if indexed := f.count("memory_vectors WHERE indexed"); indexed != size {
		t.Errorf("%d vectors are indexed, want the large pool's %d", indexed, size)
	}
	approximate := nearest()
	if hits := len(xslices.Filter(exact, func(s string) bool { return slices.Contains(approximate, s) })); hits < 143 {
		t.Errorf("HNSW found %d of the %d nearest, under 95%% of 150", hits, len(exact))
	}
	if f.count("pg_indexes WHERE indexdef LIKE '%USING hnsw%'") != 1 {
		t.Error("the model has no index")
	}
}
