//go:build unix

package chaos

import (
	"database/sql"
	"encoding/hex"
	"errors"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/domain/xslices"
)

const executionFields = `id tenant endUser inputMessage status stopReason text error { code message } usage { costUsd }
	lastSequence events(first: 1000) { ` + eventFields + ` }`

// readBack reads what is stored once the run is over.
func (r *run) readBack() {
	n := r.slots[0].Load()
	r.stored = n.executionsOf("a")

	r.sessions = map[string][]message{}
	for _, session := range n.pages(`query($after: String) { sessions(agentId: "a", first: 50, after: $after) {
		nodes { name messages(first: 1000) { nodes { role text } } }
		pageInfo { hasNextPage endCursor } } }`) {
		messages := decode[[]message](session.Get("messages.nodes"))
		slices.Reverse(messages)
		r.sessions[session.Get("name").Str] = messages
	}

	r.spent = map[person]float64{}
	for _, row := range n.pages(`query($after: String) { usage(agentId: "a", groupBy: [END_USER], first: 500, after: $after) {
		nodes { tenant endUser usage { costUsd } } pageInfo { hasNextPage endCursor } } }`) {
		r.spent[decode[person](row)] = row.Get("usage.costUsd").Num
	}

	agent := n.Do(`{ agent(id: "a") { state metrics { requestsProcessed } } }`, nil)
	r.state, r.processed = agent.Get("state").Str, int(agent.Get("metrics.requestsProcessed").Int())
	r.reserved = r.sql(`SELECT count(*) FROM reservations`) != "0"
}

// searchTables complains of each table that has a secret in the clear, as text or as bytes.
func (r *run) searchTables() {
	db, err := sql.Open("postgres", r.databaseURL)
	must(r.t, err)
	defer db.Close()
	inHex := xslices.Map(secrets, func(secret string) string { return hex.EncodeToString([]byte(secret)) })
	pattern := strings.Join(slices.Concat(secrets, inHex), "|")
	for table := range strings.FieldsSeq(r.sql(`SELECT string_agg(tablename, ' ') FROM pg_tables WHERE schemaname = current_schema()`)) {
		var found bool
		must(r.t, db.QueryRow(`SELECT EXISTS (SELECT FROM `+table+` AS whole WHERE whole::text ~ $1)`, pattern).Scan(&found))
		if found {
			r.complain("%w", broke(secretsKept, errors.New("the table "+table+" has a secret")))
		}
	}
}

func (n *node) executionsOf(agent string) []execution {
	return xslices.Map(n.pages(`query($after: String) { executions(agentId: "`+agent+`", first: 50, after: $after) {
		nodes { `+executionFields+` } pageInfo { hasNextPage endCursor } } }`), decode[execution])
}

// pages reads all of a list that is the query's first field, or that field's only one.
func (n *node) pages(query string) (nodes []gjson.Result) {
	n.t.Helper()
	for after := (vars{}); ; {
		page := n.Do(query, after)
		if !page.Get("nodes").Exists() {
			page = page.Get("*")
		}
		nodes = append(nodes, page.Get("nodes").Array()...)
		if !page.Get("pageInfo.hasNextPage").Bool() {
			return nodes
		}
		after["after"] = page.Get("pageInfo.endCursor").Str
	}
}
