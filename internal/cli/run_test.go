package cli

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/roost-server/roost/internal/dev/mock"
)

const scriptedAgent = `
name: ${NAME}
modelId: model/${NAME}
connections:
  - {name: model, service: OPENAI_COMPATIBLE, endpoint: "${MOCK}/v1"}
  - {name: shop, service: HTTP, endpoint: "${MOCK}"}
config:
  recovery: {baseDelayMs: 1}
  tools:
    - {name: refund, needsApproval: true, parameters: {type: object}, http: {connection: shop, method: POST, path: /refunds}}
`

// stage is a `roost dev` whose agents follow a script.
type stage struct {
	env    variables
	dev    *process
	models *mock.Server
}

func newStage(t *testing.T) *stage {
	s := &stage{models: mock.New()}
	s.env = devVariables(t).with(variables{"MOCK": serve(t, s.models)})
	s.dev = startDev(t, s.env)
	return s
}

func (s *stage) agent(t *testing.T, name string, replies ...mock.Reply) {
	t.Helper()
	s.models.Script(name, mock.Sequence(t, replies...))
	launch(t, s.env.with(variables{"NAME": name}), strings.NewReader(scriptedAgent), "apply", "-f", "-").exits(0)
}

var stalling = mock.Reply{Chunks: []string{"Half"}, Stall: true, StallAfter: 1}

func TestRun(t *testing.T) {
	t.Parallel()
	s := newStage(t)

	t.Run("citations", func(t *testing.T) {
		s.models.Script("citing", mock.Always(mock.Say("Yes [S1].")))
		agent := scriptedAgent + "  memory: {recall: true}\n"
		launch(t, s.env.with(variables{"NAME": "citing"}), strings.NewReader(agent), "apply", "-f", "-").exits(0)
		row := `{"content": "Returns are accepted.", "source": "handbook.pdf"}`
		launch(t, s.env, strings.NewReader(row), "memory", "import", "--agent", "citing", "--format", "jsonl", "-").exits(0)

		roost(t, s.env, "run", "citing", "Are returns accepted?").exits(0, "[S1] handbook.pdf").printed("Yes [S1].\n")
	})

	t.Run("session, end user and data", func(t *testing.T) {
		requests := s.models.Record()
		s.agent(t, "chat", mock.Say("One."), mock.Say("Two."), mock.Say("Three."))
		roost(t, s.env, "run", "chat", "first", "--session", "s", "--end-user", "ada").exits(0).printed("One.\n")
		roost(t, s.env, "run", "chat", "--data", `{"n": 9007199254740993}`, "--session", "s", "--end-user", "ada").exits(0).printed("Two.\n")
		roost(t, s.env, "run", "chat", "third", "--session", "s", "--end-user", "bob").exits(0)
		sent := requests.Requests("chat")
		if body := string(sent[1].Body); !strings.Contains(body, "One.") || !strings.Contains(body, "9007199254740993") {
			t.Errorf("the second request is %s", body)
		}
		if body := string(sent[2].Body); strings.Contains(body, "One.") {
			t.Errorf("another end user's request is %s", body)
		}
	})

	t.Run("with a client token", func(t *testing.T) {
		s.agent(t, "shop", mock.Call("unknown", `{}`), mock.Say("Done."))
		roost(t, s.env, "run", "shop", "hi", "--api-key", s.output(t, "tokens", "create", "shop", "kim")).exits(0).printed("Done.\n")
	})

	t.Run("files", func(t *testing.T) {
		requests := s.models.Record()
		s.agent(t, "reader", mock.Say("One."), mock.Say("Two."), mock.Say("Three."))
		table, broken := writeFile(t, "a, b.csv", "anvil,12"), writeFile(t, "scan.docx", "PK\x03\x04")
		roost(t, s.env, "run", "reader", "--file", table, "--file", broken).exits(0, "scan.docx: it is broken").printed("One.\n")
		roost(t, s.env, "run", "reader", "hi", "--file", table+"x").exits(1, "no such file")
		roost(t, s.env, "run", "reader", "hi", "--file", t.TempDir()).exits(1, "is a folder")
		launch(t, s.env, strings.NewReader("/file nothing\n/file '"+table+"'\nSum it\nThanks\n"), "chat", "reader").exits(0, "no such file")
		for _, sent := range requests.Requests("reader") {
			if body := string(sent.Body); strings.Count(body, "anvil,12") != 1 {
				t.Errorf("a request is %s", body)
			}
		}
	})

	t.Run("a discarded call", func(t *testing.T) {
		cut := mock.Reply{Chunks: []string{"Half"}, Cut: true}
		s.agent(t, "flaky", cut, mock.Say("Whole."), cut, mock.Say("Whole."))
		roost(t, s.env, "run", "flaky", "hi").exits(0, "ignore its text above").printed("Half\nWhole.\n")
		roost(t, s.env, "run", "flaky", "hi", "--final").exits(0).printed("Whole.\n")
	})

	t.Run("decisions", func(t *testing.T) {
		call := mock.Call("refund", `{}`)
		s.agent(t, "careful", call, mock.Say("Done."), call, mock.Say("Not done."), call)
		launch(t, s.env, strings.NewReader("Y\n"), "run", "careful", "hi").exits(0, "refund succeeded").printed("Done.\n")
		launch(t, s.env, strings.NewReader("\n"), "run", "careful", "hi").exits(0, "refund rejected")
		roost(t, s.env, "run", "careful", "hi").exits(exitWaiting, "roost approve ")
	})

	t.Run("guardrails, handoffs and steps", func(t *testing.T) {
		s.agent(t, "second", mock.Say("Mine."))
		s.agent(t, "first", mock.Call("pass", `{}`))
		more := "    - {name: pass, handoff: second}\n  guardrails: [{name: pin, on: input, action: redact, patterns: '1234'}]\n" +
			"---\nkind: workflow\nname: flow\nsteps: [{name: never, when: 'false', input: .}]"
		launch(t, s.env.with(variables{"NAME": "first"}), strings.NewReader(scriptedAgent+more), "apply", "-f", "-").exits(0)
		roost(t, s.env, "run", "first", "1234").exits(0, "[guardrail pin: redact, at input]", "[second takes over]").printed("Mine.\n")
		roost(t, s.env, "workflows", "run", "flow").exits(0, "[step never: skipped]")
	})

	t.Run("Ctrl-C cancels", func(t *testing.T) {
		s.agent(t, "slow", stalling)
		p := roost(t, s.env, "run", "slow", "hi")
		p.await(p.out, "Half").interrupt()
		p.exits(exitCancelled, "is CANCELLED")
	})

	t.Run("failures", func(t *testing.T) {
		s.agent(t, "refused", mock.Reply{Status: http.StatusUnauthorized})
		roost(t, s.env, "run", "refused", "hi").exits(exitFailed, "PROVIDER_ERROR").printed("")
		roost(t, s.env, "run", "nobody", "hi").exits(exitError, "nobody")
		roost(t, s.env, "run", "refused", "two", "words").exits(exitUsage, "in quotes")
		roost(t, s.env, "run", "refused", "--data", "{").exits(exitUsage, "must be JSON")
	})
}

func TestRunOutlivesARestart(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.agent(t, "slow", stalling, mock.Say("Whole."))
	address, _ := url.Parse(dataDir{s.env["ROOST_DATA_DIR"]}.announced().URL)

	p := roost(t, s.env, "run", "slow", "hi")
	p.await(p.out, "Half")
	s.dev.stop()
	startDev(t, s.env.with(variables{"ROOST_LISTEN": address.Host}))
	p.exits(0, "trying again").printed("Half\nWhole.\n")
}
