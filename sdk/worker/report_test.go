package worker_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"math"
	"strings"
	"testing"
	"testing/slogtest"
	"time"

	"github.com/roost-server/roost/sdk"
	"github.com/roost-server/roost/sdk/roosttest"
	"github.com/roost-server/roost/sdk/worker"
)

// withAgent returns a Kit that has the agent "a", and no worker.
func withAgent(t *testing.T) *roosttest.Kit {
	kit := newKit(t)
	must(sdk.ApplyAgent(t.Context(), kit.Client, sdk.AgentInput{"name": "a"}))
	return kit
}

func TestTheLogHandlerKeepsSlogsRules(t *testing.T) {
	kit := withAgent(t)
	h := worker.NewLogHandler(kit.Client, "a", nil)
	slogtest.Run(t, func(*testing.T) slog.Handler { return h }, func(t *testing.T) (record map[string]any) {
		equal(t, h.Flush(t.Context()), nil)
		lines := logs(t, kit)
		last := lines[len(lines)-1]
		equal(t, json.Unmarshal(*last.Metadata, &record), nil)
		record[slog.LevelKey], record[slog.MessageKey] = last.Level, last.Message
		return record
	})
}

func TestLinesThatTheServerWouldRefuseAreMadeToFit(t *testing.T) {
	kit := withAgent(t)
	h := worker.NewLogHandler(kit.Client, "a", slog.LevelDebug)
	log := slog.New(h)
	log.Debug("w \x00\xff", "nul", "\x00", "level", "mine")
	log.Warn("w " + strings.Repeat("é", 9000))
	log.Error("w big", "page", strings.Repeat("<", 4000))
	equal(t, h.Flush(t.Context()), nil)

	got := saying(logs(t, kit), "w ")
	equal(t, []any{got[0].Level, got[1].Level, got[2].Level}, "[INFO WARN ERROR]")
	contains(t, string(*got[0].Metadata), `"level":"mine"`)
	contains(t, got[1].Message, "é…")
	contains(t, string(*got[2].Metadata), `"truncated"`)
}

func TestAFloodIsCutAndCountedWithoutWaitingForTheServer(t *testing.T) {
	kit := withAgent(t)
	sending, answer := make(chan none, 100), make(chan none)
	kit.Client.HTTP = loseAnswers(func(string) bool {
		sending <- none{}
		<-answer
		return false
	})
	h := worker.NewLogHandler(kit.Client, "a", nil)
	log := slog.New(h)
	log.Info("first")
	flushed := make(chan error)
	go func() { flushed <- h.Flush(t.Context()) }()
	receive(t, sending)
	for range 600 {
		log.Info("flood " + strings.Repeat("x", 8000))
	}
	close(answer)
	equal(t, receive(t, flushed), nil)
	equal(t, h.Flush(t.Context()), nil)

	lines := logs(t, kit)
	contains(t, lines[len(lines)-1].Message, fmt.Sprintf("dropped %d lines", 600-len(saying(lines, "flood"))))
}

func TestALineOfAToolsContextIsErasedWithItsExecution(t *testing.T) {
	kit := newKit(t)
	h := worker.NewLogHandler(kit.Client, "a", nil)
	a := kit.Serve(withTool(func(ctx context.Context) (any, error) {
		worker.CallOf(ctx).Log.Info("w by the call")
		slog.New(h).InfoContext(ctx, "w by the context")
		slog.New(h).Info("w by neither")
		return nil, h.Flush(ctx)
	}), callT, done)
	e := a.Ask("Hi")
	a.Stop()
	equal(t, len(saying(logs(t, kit), "w ")), 3)
	must(sdk.DeleteExecution(t.Context(), kit.Client, e.Id))
	left := saying(logs(t, kit), "w ")
	equal(t, []any{len(left), left[0].Message}, "[1 w by neither]")
}

func TestWhatIsSentAgainAfterALostAnswerCountsOnce(t *testing.T) {
	kit, lose := withAgent(t), true
	kit.Client.HTTP = loseAnswers(func(string) bool { return lose })
	h, m := worker.NewLogHandler(kit.Client, "a", nil), worker.NewMetrics(kit.Client, "a")
	for _, ms := range []int{30, 10, 20} {
		slog.New(h).Info("w line")
		m.Add("hits", 2)
		m.Observe("db", time.Duration(ms)*time.Millisecond)
		lose = ms != 20
		equal(t, []bool{sdk.Temporary(h.Flush(t.Context())), sdk.Temporary(m.Flush(t.Context()))}, []bool{lose, lose})
	}
	equal(t, len(saying(logs(t, kit), "w line")), 3)
	got := metrics(t, kit)
	equal(t, []any{got.Counters, got.Timings}, "[[{hits 6}] [{db 3 20 10 30}]]")
}

func TestABadMetricCostsOnlyItself(t *testing.T) {
	kit := withAgent(t)
	m := worker.NewMetrics(kit.Client, "a")
	for want, misuse := range map[string]func(){
		`"a b" is not`:        func() { m.Add("a b", 1) },
		"NaN cannot be added": func() { m.Add("good", math.NaN()) },
		"-1 cannot be added":  func() { m.Observe("db", -time.Millisecond) },
	} {
		m.Add("good", 1)
		misuse()
		contains(t, m.Flush(t.Context()), want)
	}
	for i := range 199 {
		m.Add(fmt.Sprint("z", i), 1)
	}
	equal(t, m.Flush(t.Context()), nil)
	m.Add("good", 1)
	m.Add("extra", 1)
	contains(t, m.Flush(t.Context()), "no room for extra")
	equal(t, metrics(t, kit).Counters[0], "{good 4}")
}
