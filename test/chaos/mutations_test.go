//go:build unix

package chaos

// mutation breaks the server in one place. All are built into one binary, and a run turns one of them on: in the new
// text, IN_GO and IN_SQL stand for the condition that this one is on.
type mutation struct {
	name           string
	file, old, new string
	// faults are the kinds that the run needs, and breaks what it must then find broken.
	faults string
	breaks promise
}

var mutations = []mutation{
	{
		name: "no epoch fence", faults: "long freeze", breaks: oneDriver,
		file: "storage/append.sql",
		old:  "WHERE l.epoch = e.epoch AND (e.serial = 0 OR e.serial > l.serial)",
		new:  "WHERE (IN_SQL OR l.epoch = e.epoch AND (e.serial = 0 OR e.serial > l.serial))",
	},
	{
		name: "tool call sent twice", breaks: neverAgain,
		file: "domain/engine/tools.go",
		old:  "return send(ctx, env, call)",
		new:  "if IN_GO { send(ctx, env, call) }; return send(ctx, env, call)",
	},
	{
		name: "tool call sent before its intent is committed", faults: "kill -9", breaks: neverAgain,
		file: "domain/engine/tools.go",
		old:  "r.cp.Send(request.Call)\n\t}\n\tif err",
		new:  "r.cp.Send(request.Call)\n\t}\n\tif IN_GO {} else if err",
	},
	{
		name: "session admitted twice", breaks: oneAtATime,
		file: "storage/admission.go",
		old:  "session_id IS NULL OR follower",
		new:  "IN_SQL OR session_id IS NULL OR follower",
	},
	{
		name: "cancelled call without a result", breaks: oneResult,
		file: "domain/journal/tool_call.go",
		old:  "if call.ByModel() {\n\t\tc.addMessage",
		new:  "if call.ByModel() && !(IN_GO && result.Status == domain.ToolCancelled) {\n\t\tc.addMessage",
	},
	{
		name: "approval skipped", breaks: waitsForFree,
		file: "domain/journal/tool_call.go",
		old:  "case found.NeedsApproval:",
		new:  "case found.NeedsApproval && !IN_GO:",
	},
	{
		name: "reservations ignored", breaks: withinBudget,
		file: "domain/budget/budget.go",
		old:  "if grant.Amount > *l.amount-l.Spent-l.Reserved {",
		new:  "if grant.Amount > *l.amount-l.Spent-l.Reserved && !IN_GO {",
	},
	{
		name: "secret logged", breaks: secretsKept,
		file: "domain/tools/credential.go",
		old:  "answer, err = exchange(target)",
		new:  "if IN_GO { println(secret) }; answer, err = exchange(target)",
	},
	{
		name: "another tenant's credential", breaks: keptApart,
		file: "domain/tools/credential.go",
		old:  "err := s.Credentials.Use(",
		new:  `if IN_GO && c.Credentials == domain.TenantCredentials { person.Tenant = "acme" }; err := s.Credentials.Use(`,
	},
	{
		name: "cut answer called whole", breaks: trueStatus,
		file: "storage/append.sql",
		old:  "truncated = e.truncated",
		new:  "truncated = e.truncated AND NOT IN_SQL",
	},
	{
		name: "void text kept by a door", breaks: sameEvents,
		file: "internal/doors/openai/response_stream.go",
		old:  "case m == nil || m.call != e.Call:",
		new:  "case m == nil || m.call != e.Call || IN_GO:",
	},
	{
		name: "forgotten person's turns kept", breaks: staysErased,
		file: "domain/executions/person.go",
		old:  "if err != nil || len(agents) == 0 {",
		new:  "if err != nil || len(agents) == 0 || IN_GO {",
	},
	{
		name: "replay that calls a live tool", breaks: touchesNothing,
		file: "domain/engine/stubs.go",
		old:  "case isLive(stubs, call):",
		new:  "case isLive(stubs, call) || IN_GO:",
	},
}
