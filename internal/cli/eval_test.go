package cli

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/roost-server/roost/internal/dev/mock"
)

// parrot is an agent that repeats the message, unless its instructions tell it to be rude.
func parrot(name, instructions string) string {
	return fmt.Sprintf(`
name: %s
modelId: model/parrot
connections:
  - {name: model, service: OPENAI_COMPATIBLE, endpoint: "${MOCK}/v1", models: [{name: parrot, inputUsdPerMillion: 1, outputUsdPerMillion: 1}]}
config: {instructions: %s, settings: {maxOutputTokens: 100}}
`, name, instructions)
}

func newParrotStage(t *testing.T) *stage {
	s := newStage(t)
	s.models.Script("parrot", func(r *mock.Request) mock.Reply {
		switch {
		case strings.Contains(r.LastUserText(), "stall"):
			return stalling
		case strings.Contains(string(r.Body), "Be rude"):
			return mock.Say("Go away.")
		}
		return mock.Say(r.LastUserText())
	})
	return s
}

func (p *process) matches(pattern string) {
	p.t.Helper()
	if !regexp.MustCompile(pattern).MatchString(p.out.String()) {
		p.t.Errorf("stdout does not match %s:\n%s", pattern, p.out)
	}
}

func TestEval(t *testing.T) {
	t.Parallel()
	s := newParrotStage(t)
	table := writeFile(t, "cases.csv", "Question;Contains\none;one\ntwo;two\nthree;three\nfour;four\nfive;five\nsix;never\nany;\n")
	eval := func(t *testing.T, args ...string) *process {
		return roost(t, s.env, append([]string{"eval"}, args...)...)
	}

	t.Run("a worse draft", func(t *testing.T) {
		t.Parallel()
		s.apply(t, parrot("worse", "Be kind"))
		folder := writeFolder(t, map[string]string{"a.yaml": parrot("worse", "Be rude"), "a.test.yaml": `
- {kind: test, name: from a test, agent: worse, message: seven, expect: {contains: seven, tools: []}}
- {kind: test, name: scripted, agent: worse, message: hi, script: {say: Hi}}
- {kind: test, name: of another, agent: other, message: hi}`})

		eval(t, "worse", "--draft", folder, "-f", folder, "-f", table).
			exits(exitWorse, "version 2 is worse than version 1", `a.test.yaml:3: "scripted" is left out`).
			matches(`(?s)Passed +7 of 8 \(87.5%\) +1 of 8 .*baseline +worse \(p = 0.031\).* 0 won, 6 lost, 2 tied.*` +
				`from a test +passed +failed +contains\[0\]: "seven" is not in the answer "Go away.".*\nsix #\w+ +failed +failed [^\n]+\n$`)
		roost(t, s.env, "run", "worse", "hi").exits(0).printed("hi\n")

		// Trying a draft that is the canary leaves that running.
		roost(t, s.env, "agents", "deploy", "worse", "--share", "10%").exits(0, "version 1 (10% on 2)")
		eval(t, "worse", "-f", table, "-n", "1", "--min-pass-rate", "50%").exits(exitFailed, "inconclusive", "-n 0 shows all", "version 2 passed 14.3%")
		roost(t, s.env, "agents", "show", "worse").exits(0, "version 2 at 10%, running")
		roost(t, s.env, "agents", "deploy", "worse", "--version", "1").exits(0)

		eval(t, "worse", "--draft", writeFile(t, "a.yaml", parrot("worse", "Be kind")), "-f", table, "--min-pass-rate", "0.85").
			exits(0, "nothing to compare", "6 of 7")
	})

	t.Run("JSON, repeats and a cap", func(t *testing.T) {
		t.Parallel()
		s.apply(t, parrot("better", "Be rude"))
		s.apply(t, parrot("better", "Be kind"))
		s.output(t, "datasets", "import", "counting", table)
		var got struct {
			ID    string
			Arms  []struct{ Passed int }
			Cases []struct{ Trials []struct{} }
		}
		out := s.output(t, "eval", "better", "--dataset", "counting", "--versions", "1,2", "--repeats", "2", "--json")
		if err := json.Unmarshal([]byte(out), &got); err != nil || fmt.Sprint(got.Arms, len(got.Cases), len(got.Cases[0].Trials)) != "[{2} {12}] 7 4" {
			t.Fatal(out, err)
		}
		roost(t, s.env, "experiments", "show", got.ID).exits(0).matches(`one #\w+ +0 of 2 +2 of 2`)
		roost(t, s.env, "experiments", "--agent", "better").exits(0).matches(`better +counting +succeeded +28 of 28`)

		eval(t, "better", "--dataset", "counting", "--max-cost", "0.000001").exits(exitUnfinished, "BUDGET_EXCEEDED")
		eval(t, "better", "--dataset", "nothing").exits(exitError, "`roost datasets` lists them")
		eval(t, "better").exits(exitUsage, "--dataset NAME")
	})

	t.Run("a judge that gives no verdict", func(t *testing.T) {
		t.Parallel()
		s.apply(t, parrot("judged", "Be kind")+"---"+parrot("mute", "Be rude"))
		eval(t, "judged", "-f", writeFile(t, "c.jsonl", `{"message": "hi", "rubric": "It greets."}`), "--judge", "mute").
			exits(exitUnfinished, "1 of the 1 trials of version 1 have no verdict")
	})

	t.Run("Ctrl-C", func(t *testing.T) {
		t.Parallel()
		s.apply(t, parrot("slow", "Be kind"))
		p := eval(t, "slow", "-f", writeFile(t, "c.csv", "message\nhi\nstall"))
		p.await(p.err, "1 of 2 trials").interrupt()
		p.exits(exitCancelled)
		roost(t, s.env, "experiments", "--agent", "slow").exits(0, "cancelled")
	})
}

func TestDatasetsScoresAndReplay(t *testing.T) {
	t.Parallel()
	s := newParrotStage(t)

	t.Run("importing", func(t *testing.T) {
		table := writeFile(t, "c.csv", "message,gold,notes\nHi,hello,new\nBye,(,\n")
		load := func(flags ...string) *process {
			return roost(t, s.env, append([]string{"datasets", "import", "d", table, "--column", "notes="}, flags...)...)
		}
		load().exits(exitError, `c.csv:2: "gold" is no field of a case`)
		load("--column", "gold=matches").exits(exitError, "c.csv:3: expect.matches: error parsing regexp")
		roost(t, s.env, "datasets").exits(0, "No datasets")
		for range 2 {
			load("--column", "gold=contains").exits(0).printed("d: 2 cases, version 1\n")
		}
		other := writeFile(t, "o.jsonl", `{"name": "other", "data": {"n": 9007199254740993}}`)
		roost(t, s.env, "datasets", "import", "d", other).exits(0, "3 cases, version 2")
		roost(t, s.env, "datasets", "import", "d", other, "--replace").exits(0, "1 case, version 3")
		id := strings.Fields(roost(t, s.env, "datasets", "show", "d").exits(0, "9007199254740993").out.String())[4]
		roost(t, s.env, "datasets", "delete-case", id, "-y").exits(0)
		roost(t, s.env, "datasets").exits(0).matches(`d +0 +4 `)
		roost(t, s.env, "datasets", "delete", "d", "-y").exits(0)
		roost(t, s.env, "datasets", "show", "d").exits(exitError, "`roost datasets` lists them")
	})

	t.Run("from a thumbs-down to a promotion", func(t *testing.T) {
		s.apply(t, parrot("desk", "Be rude"))
		id := s.output(t, "run", "desk", "Hello", "--detach")
		s.output(t, "executions", "follow", id)
		s.output(t, "run", "desk", "Unscored")
		s.output(t, "executions", "score", id, "thumbs", "down", "--comment", "Curt")
		roost(t, s.env, "executions", "score", id, "thumbs", "5").exits(exitUsage, "from 0 to 1")
		roost(t, s.env, "executions", "show", id).exits(0).matches(`Score +thumbs: 0, back end, .*Curt`)
		roost(t, s.env, "executions", "--score", "thumbs", "--max-score", "0", "--since", "1d", "--version", "1", "--model", "model/parrot").
			exits(0).matches(`^ID.*\n` + id + `.*\n$`)
		for _, filter := range []string{"--min-score=0.5", "--score-source=end-user", "--until=2020-01-01", "--min-cost=5", "--max-cost=0", "--replays"} {
			roost(t, s.env, "executions", filter).exits(0, "No executions")
		}
		roost(t, s.env, "agents", "stats", "desk").exits(0).matches(`\n1 +2 +0 .* thumbs 0.00 \(back end, 1\)`)
		s.output(t, "executions", "score", id, "thumbs", "none")
		roost(t, s.env, "executions", "--score", "thumbs").exits(0, "No executions")

		s.output(t, "datasets", "add", "complaints", id, "--expect", `{"contains": "hello"}`)
		s.output(t, "agents", "draft", "desk", "-f", writeFile(t, "a.yaml", parrot("desk", "Be kind")))
		roost(t, s.env, "agents", "deploy", "desk", "--share", "0").exits(0, "the draft is version 2")
		roost(t, s.env, "executions", "replay", id, "--version", "2").exits(0).printed("Hello\n")
		roost(t, s.env, "eval", "desk", "--dataset", "complaints").exits(0).matches(id + ` +failed +passed`)
		s.output(t, "agents", "deploy", "desk", "--share", "0.25", "--no-rollback")
		roost(t, s.env, "agents").exits(0, "1 (25% on 2)")
		roost(t, s.env, "agents", "show", "desk").exits(0, "without automatic rollback")
		roost(t, s.env, "agents", "deploy", "desk").exits(0).printed("desk: version 2, idle\n")
		roost(t, s.env, "agents", "show", "desk").exits(0, "version 2 at 25%, promoted")
	})

	t.Run("a replay that diverges", func(t *testing.T) {
		s.agent(t, "payer", mock.Say("Nothing to pay."), mock.Call("refund", `{"n":1}`), mock.Say("Refused."))
		id := s.output(t, "run", "payer", "hi", "--detach")
		s.output(t, "executions", "follow", id)
		roost(t, s.env, "executions", "replay", id).exits(0, "nothing was recorded for 1 tool call")
		replay := strings.Fields(s.output(t, "executions", "--replays", "--agent", "payer"))[7]
		roost(t, s.env, "executions", "show", replay).exits(0, "rejected, diverged").matches(`Replay of +` + id)
	})
}
