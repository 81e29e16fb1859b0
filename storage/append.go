package storage

import (
	"context"
	"database/sql"
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/conversation"
	"github.com/roost-server/roost/domain/journal"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/xslices"
)

//go:embed append.sql
var appendSQL string

//go:embed append_steps.sql
var appendStepsSQL string

//go:embed append_rare.sql
var appendRareSQL string

// Postgres sets up every part of a statement each time that it runs, which can cost more than the writing. So there are three:
// one for streamed text, which is most of what is committed, one for the usual steps, and one for all that an entry may have.
var (
	appendEvents = appendWith()
	appendSteps  = appendWith(appendStepsSQL, ",", bookCharges)
	appendAll    = appendWith(appendStepsSQL, ",", bookCharges, appendRareSQL)
)

func appendWith(parts ...string) statement {
	return prepared(strings.Replace(appendSQL, "/* more */", strings.Join(parts, "\n"), 1))
}

// These say what became of an entry.
const (
	written = "written"
	// repeated says that an earlier attempt, whose answer was lost, had committed it.
	repeated = "repeated"
	// busy says that its row is locked, and that it is to be tried again.
	busy = "busy"
	// needsTransaction says that one of its occurrences has a listener, and so must be committed with a job.
	needsTransaction = "needs transaction"
	// steered says that it would have the execution succeed, although a steering message waits.
	steered = "steered"
	fenced  = "fenced"
)

type appendResult struct {
	Outcome string
	// Base is the sequence number before the entry's first event.
	Base int
	// Moved says that the status changed in a way that may make room in the line.
	Moved    bool
	Erasures int64
	Steers   int64
	// Heard are the types of those of its occurrences that have a listener.
	Heard    []string
	Notified int
}

// batch holds entries as the records that append.sql takes. Documents travel inside them as strings, so that
// Postgres never unescapes their contents.
type batch struct {
	ids      []string
	touched  []string
	entries  []entryRecord
	events   []eventRecord
	messages []messageRecord
	calls    []callRecord
	feed     []feedRecord
	charges  []chargeRecord
	// sources are the entries as they were given, for their jobs.
	sources []*journal.Entry
	// These are for append_rare.sql.
	rewritten []messageRecord
	endings   []endingRecord
	records   []record
}

type endingRecord struct {
	Entry  int           `json:"entry"`
	Ending domain.Ending `json:"ending"`
}

// revisionRecord is an execution's input and options, which an entry has only if they have changed.
type revisionRecord struct {
	InputMessage string  `json:"input_message"`
	InputData    *string `json:"input_data"`
	Metadata     *string `json:"metadata"`
	Options      *string `json:"options"`
}

type chargeRecord struct {
	Entry   int          `json:"entry"`
	ModelID string       `json:"model_id"`
	Day     domain.Day   `json:"day"`
	Payers  []string     `json:"payers,omitempty"`
	Saved   domain.Money `json:"saved"`
	domain.Usage
}

type entryRecord struct {
	Entry      int                    `json:"entry"`
	ID         string                 `json:"id"`
	Epoch      int                    `json:"epoch"`
	Serial     int64                  `json:"serial"`
	Status     domain.ExecutionStatus `json:"status"`
	Events     int                    `json:"events"`
	News       int                    `json:"news,omitzero"`
	UserNews   int                    `json:"user_news,omitzero"`
	Started    int                    `json:"started,omitzero"`
	Progressed bool                   `json:"progressed,omitzero"`
	Charges    int                    `json:"charges,omitzero"`
	Unreserve  bool                   `json:"unreserve,omitzero"`
	Unseen     int                    `json:"unseen,omitzero"`
	Steers     int                    `json:"steers,omitzero"`
	Text       *string                `json:"text,omitempty"`
	TextCall   int                    `json:"text_call,omitzero"`
	Truncated  bool                   `json:"truncated,omitzero"`
	Data       *string                `json:"data,omitempty"`
	Error      *string                `json:"error,omitempty"`
	FinishedAt *time.Time             `json:"finished_at,omitempty"`
	// Topics are the types of its occurrences, which UserID may have listeners for, on AgentID or on all agents.
	Topics  []string `json:"topics,omitempty"`
	UserID  string   `json:"user_id,omitempty"`
	AgentID string   `json:"agent_id,omitempty"`
	// Usage is the sum of its charges.
	domain.Usage
	*revisionRecord
}

// add takes an entry. serial is 0 for one that is written under its execution's lock, and so never repeated.
func (b *batch) add(entry *journal.Entry, serial int64) {
	n, x := len(b.entries), entry.Execution
	record := entryRecord{
		Entry: n, ID: x.ID, Epoch: x.Epoch, Serial: serial, Status: x.Status,
		Events: len(entry.Events), Progressed: entry.Progressed,
		Charges: len(entry.Charges), Unreserve: entry.Unreserve, Unseen: x.Unseen, Steers: x.Steers,
		Text: storedAnswer(&x), TextCall: x.Answer.Call, Truncated: x.Answer.Truncated,
		Data: orNull(x.Data), Error: document(x.Error), FinishedAt: x.FinishedAt,
	}
	for _, c := range entry.Charges {
		record.Add(c.Usage)
		b.charges = append(b.charges, chargeRecord{n, c.ModelID, c.Day, x.Payers, c.Saved, c.Usage})
	}
	if entry.Revised {
		record.revisionRecord = &revisionRecord{x.InputMessage, orNull(x.InputData), orNull(x.Metadata), document(&x.ExecutionOptions)}
	}
	for _, o := range entry.Occurrences {
		record.Topics = append(record.Topics, o.Type)
		record.UserID, record.AgentID = o.UserID, o.AgentID
	}
	for _, f := range entry.Feed {
		h := f.Header()
		record.Started += h.Started
		if h.UserID == "" {
			record.News++
		} else {
			record.UserNews++
		}
		if !slices.Contains(b.touched, h.Owner()) {
			b.touched = append(b.touched, h.Owner())
		}
	}
	b.entries, b.ids, b.touched = append(b.entries, record), append(b.ids, x.ID), append(b.touched, x.ID)
	b.feed = addFeedRecords(b.feed, n, entry.Feed)
	b.sources = append(b.sources, entry)
	for i, e := range entry.Events {
		b.events = append(b.events, toEventRecord(n, i+1, e))
	}
	for _, m := range entry.Messages {
		b.messages = append(b.messages, toMessageRecord(n, m))
	}
	for _, m := range xslices.IndexBy(entry.Rewritten, func(m conversation.Message) domain.Place { return m.Place }) {
		b.rewritten = append(b.rewritten, toMessageRecord(n, m))
	}
	if entry.Ending != "" {
		b.endings = append(b.endings, endingRecord{n, entry.Ending})
	}
	b.records = append(b.records, toRecords(n, entry)...)
	for _, c := range xslices.IndexBy(entry.ToolCalls, func(c domain.ToolCall) string { return c.ID }) {
		b.calls = append(b.calls, toCallRecord(n, &x, &c))
	}
}

// statement returns the smallest that can write the batch, and the arguments of its further parts.
func (b *batch) statement() (statement, []any) {
	steps := []any{records(b.messages), records(b.calls), records(b.feed), records(b.charges)}
	endsReservation := func(e entryRecord) bool { return e.Unreserve || e.Status != domain.Running }
	switch {
	case len(b.rewritten)+len(b.endings)+len(b.records) > 0:
		return appendAll, append(steps, records(b.rewritten), records(b.endings), records(b.records))
	case len(b.messages)+len(b.calls)+len(b.feed)+len(b.charges) > 0 || slices.ContainsFunc(b.entries, endsReservation):
		return appendSteps, steps
	}
	return appendEvents, nil
}

// appendBatch writes the entries, and queues the jobs of those that were written. Entries that have jobs need the
// context to have a transaction.
func (db *DB) appendBatch(ctx context.Context, statements map[statement]*sql.Stmt, b *batch, notice string) ([]appendResult, error) {
	s, lists := b.statement()
	args := append([]any{uuids(b.ids), records(b.entries), records(b.events), notice, txOf(ctx) != nil}, lists...)
	results, err := runOn[appendResult](ctx, db, statements[s], args...)
	if err != nil {
		return nil, err
	}
	var jobs []domain.Job
	for i, r := range results {
		if r.Outcome == written {
			heard := xslices.Filter(b.sources[i].Occurrences, func(o domain.Occurrence) bool { return slices.Contains(r.Heard, o.Type) })
			jobs = append(append(jobs, b.sources[i].Jobs...), xslices.Map(heard, domain.Occurrence.Job)...)
		}
	}
	return results, db.Schedule(ctx, jobs...)
}

func records[T any](list []T) string {
	if len(list) == 0 {
		return "[]"
	}
	return string(rawjson.Encode(list))
}

// Append implements journal.Store.
func (db *DB) Append(ctx context.Context, entries ...journal.Entry) error {
	if len(entries) == 0 {
		return nil
	}
	var b batch
	for i := range entries {
		b.add(&entries[i], 0)
	}
	results, err := db.appendBatch(ctx, db.statements, &b, "")
	if err != nil {
		return err
	}
	for i, r := range results {
		if r.Outcome != written {
			return fmt.Errorf("execution %s was %s although it was locked", b.ids[i], r.Outcome)
		}
	}
	afterCommit(ctx, func() {
		db.admitKick.Send()
		for i := range entries {
			db.observe(&entries[i])
		}
	})
	return db.announce(ctx, b.touched)
}
