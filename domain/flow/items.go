package flow

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/journal"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/domain/xslices"
)

const defaultConcurrency = 4

// item is one thing that a step does. A step without forEach has one.
type item struct {
	attempt domain.Attempt
	value   domain.JSON
	index   *int
	// calls are its attempts and the pauses between them, in order.
	calls []*domain.ToolCall
}

// failure is what a result of the item's means for its step.
func (it *item) failure(result *domain.ToolResult) domain.Failure {
	failure := domain.Failure{Code: cmp.Or(result.Code, domain.FailStep), Message: result.Problem()}
	if it.index != nil {
		failure.Message = fmt.Sprintf("item %d: %s", *it.index, failure.Message)
	}
	return failure
}

// itemList is a step's items, with the results that this driver has seen.
type itemList struct {
	step   *domain.StepRun
	values []domain.JSON
	// repeats says for each value how many equal ones come before it.
	repeats []int
	results []*domain.ToolResult
}

func (r *Run) list(record *domain.StepRun) *itemList {
	if r.lists == nil {
		r.lists = map[string]*itemList{}
	}
	if r.lists[record.Name] == nil {
		r.lists[record.Name] = readList(record)
	}
	return r.lists[record.Name]
}

func readList(record *domain.StepRun) *itemList {
	l := &itemList{step: record}
	if record.Items == nil {
		l.results = make([]*domain.ToolResult, 1)
		return l
	}
	_ = json.Unmarshal(record.Items, &l.values) // prepare has read it
	l.repeats, l.results = make([]int, len(l.values)), make([]*domain.ToolResult, len(l.values))
	seen := make(map[string]int, len(l.values))
	for n, value := range l.values {
		l.repeats[n] = seen[string(value)]
		seen[string(value)]++
	}
	return l
}

// callsByItem holds one step's calls, by their Attempt.Item.
type callsByItem map[string][]*domain.ToolCall

func (l *itemList) group(calls []*domain.ToolCall) callsByItem {
	own := xslices.Filter(calls, func(c *domain.ToolCall) bool { return c.StepName() == l.step.Name })
	return xslices.GroupBy(own, func(c *domain.ToolCall) string { return c.Attempt.Item })
}

// item knows an item by its value and by how many equal ones come before it. Were it known by its index, taking a
// bad item out of the list would have a resumed run do the later ones again.
func (l *itemList) item(n int, calls callsByItem) *item {
	it := &item{attempt: domain.Attempt{Step: l.step.Name}}
	if l.step.Items != nil {
		sum := sha256.Sum256(l.values[n])
		it.attempt.Item = fmt.Sprintf("%d %x", l.repeats[n], sum[:8])
		it.value, it.index = l.values[n], &n
	}
	it.calls = calls[it.attempt.Item]
	return it
}

// workItems looks at the items that are under way, and then begins the next ones while there is room. It looks at no item
// that has ended until all have.
func (r *Run) workItems(ctx context.Context, i int, record *domain.StepRun) error {
	step, l := &r.Spec.Steps[i], r.list(record)
	calls, before := l.group(r.Checkpoint.Calls()), r.Checkpoint.Items(step.Name)
	progress := journal.ItemProgress{Step: step.Name, Begun: before.Begun}
	var ended []*domain.ToolCall
	for underWay := before.Open; ; {
		n := progress.Begun
		if len(underWay) > 0 {
			n, underWay = underWay[0], underWay[1:]
		} else if n < len(l.results) && len(progress.Open) < ptr.Or(step.Concurrency, defaultConcurrency) {
			progress.Begun++
		} else {
			break
		}
		it := l.item(n, calls)
		result := r.workItem(ctx, i, it)
		switch {
		case ctx.Err() != nil:
			return context.Cause(ctx)
		case result == nil:
			progress.Open = append(progress.Open, n)
		case result.Status != domain.ToolSucceeded && step.OnFailure != domain.Continue:
			r.fail(step, record, null, it.failure(result))
			return nil
		default:
			l.results[n] = result
			ended = append(ended, it.calls...)
		}
	}
	if record.Items != nil {
		r.Checkpoint.PassItems(progress, ended)
	}
	if len(progress.Open) > 0 {
		return nil
	}
	return r.collect(ctx, i, l)
}

// collect ends a step whose items have all ended.
func (r *Run) collect(ctx context.Context, i int, l *itemList) error {
	step := &r.Spec.Steps[i]
	var calls callsByItem
	if slices.Contains(l.results, nil) { // Some ended under an earlier driver.
		all, err := r.AllCalls(ctx)
		if err != nil {
			return err
		}
		calls = l.group(all)
	}
	outputs := make([]domain.JSON, len(l.results))
	var failure domain.Failure
	for n, result := range l.results {
		it := l.item(n, calls)
		if result == nil {
			result = r.workItem(ctx, i, it)
		}
		switch {
		case ctx.Err() != nil:
			return context.Cause(ctx)
		case result == nil: // It had failed without a call, and its expression now works.
			r.Checkpoint.PassItems(journal.ItemProgress{Step: step.Name, Begun: len(l.results), Open: []int{n}}, nil)
			return nil
		case result.Status == domain.ToolSucceeded:
			outputs[n] = result.Value
		case step.OnFailure != domain.Continue:
			r.fail(step, l.step, null, it.failure(result))
			return nil
		case failure.Code == "":
			failure = it.failure(result)
		}
	}
	r.end(step, l.step, outputs, failure)
	return nil
}
