package limits

import (
	"fmt"
	"strings"
)

// numbered repeats text, with each # replaced by the count so far and each + by the one after it.
func numbered(n int, text string) string {
	var all strings.Builder
	for i := range n {
		all.WriteString(strings.NewReplacer("#", fmt.Sprint(i), "+", fmt.Sprint(i+1)).Replace(text) + " ")
	}
	return all.String()
}

func nest(n int, before, inside, after string) string {
	return strings.Repeat(before, n) + inside + strings.Repeat(after, n)
}

func text(bytes int) string { return `"` + strings.Repeat("x", bytes) + `"` }

func execute(input string) request {
	return request{`mutation($in: ExecuteInput!) { executeAgent(agentId: "a", input: $in) { id } }`, `{"in":` + input + `}`}
}

// filter takes any JSON in a query, which unlike a mutation may come by GET.
func filter(value string) request {
	return request{`query($v: JSON) { memories(filter: {metadata: $v}) { nodes { id } } }`, `{"v":` + value + `}`}
}

func literal(value string) request {
	return request{query: `{ memories(filter: {metadata: ` + value + `}) { nodes { id } } }`}
}

func store(memories string) request {
	return request{`mutation($in: [MemoryInput!]!) { storeMemories(input: $in) { id } }`, `{"in":[` + memories + `]}`}
}

type excess struct {
	name string
	request
	// want is what the refusal must say.
	want []string
}

func past(limit string) []string { return []string{"LIMIT_EXCEEDED", limit} }

func excesses() []excess {
	q := func(query string) request { return request{query: query} }
	const memory = `{"agentId":"a","content":"x"}`
	return []excess{
		{"body", filter(text(16 << 20)), past("MAX_REQUEST_BYTES")},
		{"query text", literal(text(2 << 20)), past("MAX_QUERY_BYTES")},
		{"tokens", q(`{` + strings.Repeat("a ", 26_000) + `}`), past("MAX_QUERY_TOKENS")},
		{"depth", q(`{ execution(id: "x") {` + nest(19, "resumedFrom {", "id", "}") + `} }`), past("MAX_QUERY_DEPTH")},
		{"depth past the parser's", q(nest(3000, "{a", "", "}")), past("at most 20 deep")},
		{
			"depth by fragments",
			q(`{ execution(id: "x") { ...F0 } }` + numbered(19, `fragment F# on Execution { resumedFrom { ...F+ } }`) + `fragment F19 on Execution { id }`),
			past("MAX_QUERY_DEPTH"),
		},
		{"aliases", q(`mutation {` + numbered(201, `a#: executeAgent(agentId: "a", input: {message: "x"}) { id }`) + `}`), past("MAX_QUERY_ALIASES")},
		{"aliases by fragments", q(`{` + numbered(15, `a#: viewer { ...F }`) + `} fragment F on User {` + numbered(15, "b#: id") + `}`), past("MAX_QUERY_ALIASES")},
		{"doubling fragments", q(`{ ...F0 }` + numbered(60, `fragment F# on Query { ...F+ ...F+ }`) + `fragment F60 on Query { __typename }`), past("MAX_QUERY_TOKENS")},
		{"overlapping fields", q(`{` + strings.Repeat("viewer{id}", 3000) + `}`), past("MAX_QUERY_TOKENS")},
		{"many fragments", q(`{` + numbered(1000, "...F#") + `}` + numbered(1000, `fragment F# on Query{a}`)), past("MAX_QUERY_TOKENS")},
		{"nested pages", q(`{ agents(first: 1000) { nodes { logs(first: 1000) { nodes { id } } } } }`), past("MAX_QUERY_COST")},
		{"pages by variable", request{`query($n: Int) { agents(first: $n) { nodes { logs(first: $n) { nodes { id } } } } }`, `{"n":1000}`}, past("MAX_QUERY_COST")},
		{"unpaged lists", q(`{ execution(id: "x") {` + nest(6, "toolCalls { execution {", "id", "} }") + `} }`), past("MAX_QUERY_COST")},
		{
			"one variable many times",
			request{`query($v: JSON) { memories(filter: {metadata: [` + strings.Repeat("$v ", 5000) + `]}) { nodes { id } } }`, `{"v":` + text(10_000) + `}`},
			past("MAX_QUERY_COST"),
		},
		{"JSON nesting", filter(nest(101, "[", "", "]")), past("MAX_JSON_NESTING")},
		{"JSON nesting in a literal", literal(nest(101, "{a:", "1", "}")), past("MAX_JSON_NESTING")},
		{"JSON nesting past the decoder's", filter(nest(11_000, "[", "", "]")), past("MAX_JSON_NESTING")},
		{"JSON values", filter(`[` + strings.Repeat("{},", 1<<20) + `{}]`), past("MAX_JSON_VALUES")},
		{"response", q(`{ executions { nodes {` + numbered(200, "a#: inputMessage") + `} } }`), past("MAX_RESPONSE_BYTES")},
		{"page size", q(`{ agents(first: 1001) { nodes { id } } }`), past("at most 1000")},
		{"memories in one call", store(strings.Repeat(memory+",", 1000) + memory), past("1000")},
		{"message", execute(`{"message":` + text(1<<20+1) + `}`), []string{"errors", "1048576"}},
		{"memory", store(`{"agentId":"a","content":` + text(1<<20+1) + `}`), []string{"errors", "1048576"}},

		// These are within the limits, and as hard as those let them be.
		{"long name", q(`{` + strings.Repeat("x", 1<<20) + `}`), []string{"INVALID_INPUT", "Cannot query field"}},
		{"long enum value", q(`{ agents(status: ` + nest(90, "[", text(1<<20), "]") + `) { nodes { id } } }`), []string{"INVALID_INPUT"}},
		{"many variables", q(`query(` + numbered(3500, "$v#: Int") + `) { agents(first: [` + strings.Repeat("$v3499 ", 5000) + `]) { nodes { id } } }`), []string{"INVALID_INPUT"}},
		{"many conflicts", q(`{` + numbered(120, `agent(id: #) { id }`) + `}`), []string{"INVALID_INPUT", "conflict"}},
	}
}
