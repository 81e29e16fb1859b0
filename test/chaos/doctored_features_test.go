package chaos

import (
	"slices"
	"time"

	"github.com/roost-server/roost/internal/dev/mock"
	"github.com/roost-server/roost/sdk"
)

// doctorFirst changes the first job that has the door, the move or the twist.
func doctorFirst(mark any, doctor func(*record, *trace)) func(*record, *trace) {
	return func(r *record, _ *trace) { doctor(r, r.first(mark)) }
}

// showTarget has a job's model see the turn that its move was to leave behind.
func showTarget(_ *record, t *trace) {
	t.modelRequests[0].messages = slices.Concat(t.target.conversation(t.target.steps+1), t.modelRequests[0].messages)
}

var featureDoctorings = []doctoring{
	{"void text kept", "ended with the texts", doctorFirst(useChat, func(_ *record, t *trace) { t.page.texts = append(t.page.texts, "Job") })},
	{"text twice", "ended with the texts", doctorFirst(a2a, func(_ *record, t *trace) { t.page.texts[0] += t.page.texts[0] })},
	{"uncommitted text", "the journal lacks", doctorFirst(responses, func(_ *record, t *trace) { t.page.show("Jobs") })},
	{"result not shown", "ended with the results", doctorFirst(agUI, func(_ *record, t *trace) { t.page.results = t.page.results[1:] })},

	{"cut answer called whole", "stop reason", doctorFirst(cutShort, func(r *record, t *trace) { r.storedOf(t).StopReason = "COMPLETE" })},
	{"door silent on a cut", "its door said", doctorFirst(cutShort, func(_ *record, t *trace) { t.page.cut = false })},
	{"number rounded", "its amount came", func(_ *record, t *trace) { t.toolRequests[0].amount = "12345678901234567000" }},

	{"abandoned branch shown", "was shown", doctorFirst(edit, showTarget)},
	{"first answer shown again", "was shown", doctorFirst(regenerate, showTarget)},
	{"fork without its history", "its history", doctorFirst(forkSession, func(r *record, t *trace) { r.sessions[t.session] = r.sessions[t.session][4:] })},
	{"steering began anew", "joined execution other", doctorFirst(steered, func(_ *record, t *trace) { t.joined = "other" })},
	{"steering unanswered", "never answered", doctorFirst(steered, func(_ *record, t *trace) {
		t.modelRequests[1].messages = slices.DeleteFunc(t.modelRequests[1].messages, func(m mock.Message) bool { return m.Text == t.steer() })
	})},

	{"sent before its approval", string(waitsForFree), doctorFirst(approved, func(_ *record, t *trace) { t.answeredAt = time.Now() })},
	{"sent without a sign-in", string(waitsForFree), doctorFirst(signedIn, func(_ *record, t *trace) { t.answeredAt = time.Time{} })},
	{"sent though cancelled", "nobody approved", doctorFirst(cancelled, func(_ *record, t *trace) { t.toolRequests = []toolRequest{{}} })},
	{"cancelled call left open", string(oneResult), doctorFirst(cancelled, func(r *record, t *trace) {
		next := &r.traces[t.n+1].modelRequests[0]
		next.messages = slices.DeleteFunc(next.messages, func(m mock.Message) bool { return m.Role == "tool" })
	})},
	{"stopped call said not to be sent", "outcome is unknown", doctorFirst(stopped, func(r *record, t *trace) {
		ofStopped := r.storedOf(t).Events
		ofStopped[len(ofStopped)-2].Result = []byte(`{"error":"It was not sent."}`)
	})},
	{"stopped call sent again", "its call was sent 2 times", doctorFirst(stopped, func(_ *record, t *trace) { t.toolRequests = slices.Repeat(t.toolRequests, 2) })},

	{"erased job goes on", "it went on", doctorFirst(overtaken, func(_ *record, t *trace) { t.modelRequests[0].step = 2 })},
	{"erased turn shown", string(staysErased), doctorFirst(deleteExecution, showTarget)},
	{"erased passage recalled", string(staysErased), doctorFirst(forgetEndUser, func(_ *record, t *trace) { t.modelRequests[0].recalled = t.target.recalled() })},
	{"erased job kept", "is still there", doctorFirst(forgetTenant, func(r *record, t *trace) { r.stored = append(r.stored, t.target.stored) })},

	{"another's passage", string(keptApart), func(r *record, t *trace) { t.modelRequests[0].recalled = r.first(deleteSession).recalled() }},
	{"another's context", "was briefed", func(r *record, t *trace) { t.modelRequests[0].briefing = r.traces[1].briefing() }},
	{"another's execution", "it ran for", func(r *record, _ *trace) { r.stored[0].Tenant = "globex" }},
	{"another tenant's secret", string(keptApart), func(_ *record, t *trace) { t.toolRequests[0].credential = "Bearer " + tenantSecret("globex") }},
	{"another's grant", string(keptApart), doctorFirst(signedIn, func(_ *record, t *trace) { t.toolRequests[0].credential = "acme/ann" })},
	{"secret sent astray", string(secretsKept), func(r *record, _ *trace) { r.traces[6].toolRequests[0].credential = secretPrefix }},
	{"another's spending", "is booked with", func(r *record, t *trace) { r.spent[t.person] += callCost }},

	{"replay calls a tool", string(touchesNothing), doctorFirst(replayed, func(_ *record, t *trace) {
		t.toolRequests = append(t.toolRequests, toolRequest{ref: t.toolRequests[0].ref, key: "the replay's"})
	})},
	{"replay has an output", string(touchesNothing), func(r *record, _ *trace) { r.outputs = append(r.outputs, output{ExecutionID: "replay"}) }},
	{"replay lost", "it was lost", func(r *record, _ *trace) { r.replays = r.replays[1:] }},
	{"replay stuck", "is RUNNING", func(r *record, _ *trace) { r.replays[0].Status = "RUNNING" }},
	{"replay without its history", "was shown", doctorFirst(replayed, func(_ *record, t *trace) { t.trialRequests[0].messages = t.conversation(1) })},
	{"replay's model called again", "and sent 4", doctorFirst(replayed, func(_ *record, t *trace) { t.trialRequests = slices.Repeat(t.trialRequests, 2) })},
	{"trial run twice", "ran 4 trials", func(r *record, _ *trace) { r.replays = append(r.replays, r.replays[1]) }},
	{"trial not counted", "2 trials passed", func(r *record, _ *trace) { r.experiments[0].Arms[0].Passed-- }},

	{"call not charged", "was charged", func(r *record, _ *trace) { r.stored[0].Usage.CostUsd = callCost }},
	{"budget overspent", "spent $1.28", doctorFirst(rationed, func(r *record, t *trace) { r.storedOf(t).Usage.CostUsd += callCost })},
	{"refused with money left", "spent $0.768", doctorFirst(rationed, func(r *record, t *trace) { r.storedOf(t).Usage.CostUsd -= callCost })},
	{"refused call sent", "reached the model", doctorFirst(rationed, func(r *record, t *trace) {
		r.traces[t.n+2].modelRequests = t.modelRequests[:1]
	})},
	{"reservation left", "still reserved", func(r *record, _ *trace) { r.reserved = true }},
	{"steered twice", "taken up 2 times", doctorFirst(steered, func(r *record, t *trace) { r.storedOf(t).Events[0].Type = sdk.Steered })},
}
