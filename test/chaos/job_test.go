package chaos

import (
	"fmt"
	"time"

	"github.com/roost-server/roost/internal/dev/mock"
)

// job is what one execution of the chaos run is to do: at each step but the last the model talks and calls tools,
// and at the last it answers. All that it says and hears is its own, so a mix-up cannot pass for right.
type job struct {
	n int
	person
	door door
	// session is empty for a job that has none.
	session string
	// follows is the job before it on its branch, or nil.
	follows *trace
	// move is what its client first does to an earlier job, the target.
	move   move
	target *trace
	twist  twist
	// attaches says that its message has a file, and recalls that its person first gets a new edition of their document.
	attaches, recalls bool
	// erased says that a later job's move erases it.
	erased bool

	steps int
	// pace is the time between two words.
	pace time.Duration
}

type person struct{ Tenant, EndUser string }

func (p person) String() string { return p.Tenant + "/" + p.EndUser }

type door string

const (
	graphQL     door = "GraphQL"
	rest        door = "REST"
	completions door = "Chat Completions"
	responses   door = "Responses"
	useChat     door = "useChat"
	agUI        door = "AG-UI"
	a2a         door = "A2A"
	mcp         door = "MCP"
)

// The moves that are one mutation have its name.
type move string

const (
	edit            move = "edit"
	regenerate      move = "regenerate"
	selectBranch    move = "selectBranch"
	forkSession     move = "forkSession"
	deleteExecution move = "deleteExecution"
	deleteSession   move = "deleteSession"
	forgetEndUser   move = "forgetEndUser"
	forgetTenant    move = "forgetTenant"
)

// twist is what befalls a job on its way.
type twist string

const (
	// steered gets a second message while it runs.
	steered twist = "steered"
	// approved and cancelled wait for a decision on their first call. The second gets a cancel in place of one.
	approved  twist = "approved"
	cancelled twist = "cancelled"
	// stopped is cancelled while its first call is under way, and overtaken is erased then.
	stopped   twist = "stopped"
	overtaken twist = "erased while running"
	// signedIn calls a tool that needs its person's own OAuth grant, which they have yet to give.
	signedIn twist = "signed in"
	// brokenOff loses the connection to its model just before its answer's end, once.
	brokenOff twist = "broken off"
	// cutShort has an answer that ends at the output limit.
	cutShort twist = "cut short"
	// replayed is run again once it has ended, and experimented is made the case of an experiment.
	replayed     twist = "replayed"
	experimented twist = "experimented on"
	// rationed shares a budget that is too small for all who spend from it.
	rationed twist = "rationed"
)

// endsEarly says that the job is cancelled, one way or another, before its first call has a result.
func (j job) endsEarly() bool {
	return j.twist == cancelled || j.twist == stopped || j.twist == overtaken
}

// exactNumber would lose its last digits in a float.
const exactNumber = "12345678901234567890"

// briefing is the first line of the agent's instructions, by which the model knows the job.
func (j job) briefing() string { return fmt.Sprintf("You do job %d for %s.", j.n, j.person) }

func (j job) message() string {
	if j.move == regenerate {
		return j.target.message()
	}
	return fmt.Sprint("Consult the tariff for job ", j.n)
}

func (j job) steer() string    { return fmt.Sprintf("Hurry up with job %d", j.n) }
func (j job) fileText() string { return fmt.Sprintf("job,größe\n%d,1.10", j.n) }
func (j job) passage() string  { return fmt.Sprintf("Consult tariff-%d for this job.", j.n) }

// opening begins each of the model's texts, by which it counts its steps.
func (j job) opening() string { return fmt.Sprintf("Job %d, step ", j.n) }

func (j job) text(step int) string {
	return fmt.Sprintf("%s%d: naïve 世界 🦉 <b>\"&\"</b> %d", j.opening(), step, j.n*7919+step)
}

// calls are a GET, a POST, or both at once.
func (j job) calls(step int) (calls []mock.ToolCall) {
	names := [][]string{{"look"}, {"pay"}, {"look", "pay"}}[(j.n/3+step)%3]
	switch {
	case step >= j.steps:
		return nil
	case j.twist == signedIn:
		names = []string{"mine"}
	case step == 1 && (j.twist == approved || j.twist == cancelled):
		names = []string{"refund"}
	case j.twist == stopped || j.twist == overtaken:
		names = []string{"hang"}
	}
	for _, name := range names {
		ref := j.ref(step, name)
		calls = append(calls, mock.ToolCall{ID: ref, Name: name, Arguments: `{"ref":"` + ref + `","amount":` + exactNumber + `}`})
	}
	return calls
}

// ref names one tool call. It is the call's argument, so that the tool can tell a repeat whatever its key.
func (j job) ref(step int, tool string) string { return fmt.Sprintf("%d-%d-%s", j.n, step, tool) }

func receipt(ref string) string { return `{"receipt":"` + ref + `","amount":` + exactNumber + `}` }

// secretPrefix begins every secret that the run gives Roost.
const secretPrefix = "chaos-secret-"

func tenantSecret(tenant string) string { return secretPrefix + tenant }

// credential is what a tool must be sent: its tenant's secret, its person's grant, or nothing.
func (j job) credential(tool string) string {
	switch tool {
	case "pay", "refund":
		return "Bearer " + tenantSecret(j.Tenant)
	case "mine":
		return fmt.Sprint(j.person)
	}
	return ""
}
