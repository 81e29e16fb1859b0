package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/internal/memoryfile"
	"github.com/roost-server/roost/sdk"
)

// outcome is what the server made of the rows.
type outcome struct {
	count int
	ids   map[string]bool
	// sources has the pools that rows without an externalId of their own went into.
	sources map[agentSource]map[memoryfile.Pool]bool
	// differing counts the rows for which the server kept an earlier memory that is not the same.
	differing      int
	firstDiffering memoryfile.Place
	// outdated has each key whose last row is, on the server, history.
	outdated map[poolKey]memoryfile.Place
}

type agentSource struct{ agent, source string }

type poolKey struct {
	memoryfile.Pool
	key string
}

func newOutcome() *outcome {
	return &outcome{
		ids: map[string]bool{}, sources: map[agentSource]map[memoryfile.Pool]bool{}, outdated: map[poolKey]memoryfile.Place{},
	}
}

func (o *outcome) add(row memoryfile.Row, stored sdk.Memory) {
	in, pool := row.Memory, memoryfile.PoolOf(row.Memory)
	o.count++
	if memoryfile.IsDerived(in.ExternalID) {
		o.ids[stored.Id] = true
	}
	if source := (agentSource{in.AgentID, in.Source}); row.Derived {
		if o.sources[source] == nil {
			o.sources[source] = map[memoryfile.Pool]bool{}
		}
		o.sources[source][pool] = true
	}
	if differs(in, stored) {
		o.differing++
		o.firstDiffering = cmp.Or(o.firstDiffering, row.Place)
	}
	if key := (poolKey{pool, in.Key}); stored.SupersededAt == nil {
		delete(o.outdated, key)
	} else if in.SupersededAt == nil {
		o.outdated[key] = row.Place
	}
}

func differs(in sdk.MemoryInput, stored sdk.Memory) bool {
	var given, kept any
	// Absent metadata fails to parse, and stays nil.
	_, _ = json.Unmarshal(in.Metadata, &given), json.Unmarshal(domain.Or(stored.Metadata, nil), &kept)
	expiryGap := domain.Or(in.ExpiresAt, time.Time{}).Sub(domain.Or(stored.ExpiresAt, time.Time{}))
	return in.Content != stored.Content || in.Type != stored.Type || in.Priority != stored.Priority ||
		expiryGap.Abs() > time.Millisecond || !reflect.DeepEqual(given, kept)
}

func (o *outcome) report(sys System) {
	fmt.Fprintf(sys.Out, "Imported %s; any that the server had already were not stored again.\n", memories(o.count))
	if o.differing > 0 {
		sys.notice("Left as stored before, although the input differs: %s, the first at %s. An import edits no memory.",
			memories(o.differing), o.firstDiffering)
	}
	if len(o.outdated) > 0 {
		first := slices.MinFunc(slices.Collect(maps.Values(o.outdated)), func(a, b memoryfile.Place) int {
			return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line)
		})
		sys.notice("Stored before and superseded since, so still history: %s, the first at %s.", memories(len(o.outdated)), first)
	}
}

// sweep deletes, or else counts, what earlier imports stored from the same sources and this one no longer has.
func (i *memoryImport) sweep(ctx context.Context, stored *outcome) error {
	sources := slices.SortedFunc(maps.Keys(stored.sources), func(a, b agentSource) int { return cmp.Compare(a.source, b.source) })
	for _, source := range sources {
		n, err := i.sweepSource(ctx, stored, source)
		switch {
		case sdk.CodeOf(err) == sdk.CodeForbidden && !i.prune:
			return nil // a key that may store need not be one that may list
		case err != nil:
			return fmt.Errorf("all is stored, but looking for what is no longer in %s failed; run the same command again: %w", source.source, err)
		case n > 0 && i.prune:
			fmt.Fprintf(i.sys.Out, "Deleted %s no longer in %s.\n", memories(n), source.source)
		case n > 0:
			i.sys.notice("Still stored, but no longer in %s: %s. Run again with --prune to delete those.", source.source, memories(n))
		}
	}
	return nil
}

func (i *memoryImport) sweepSource(ctx context.Context, stored *outcome, s agentSource) (n int, _ error) {
	for m, err := range i.client.Memories(ctx, sdk.MemoryFilter{AgentId: &s.agent, Source: &s.source}) {
		if err != nil {
			return n, err
		}
		pool := memoryfile.PoolOf(sdk.MemoryInput{
			AgentID: s.agent, Scope: m.Scope, Session: domain.Or(m.Session, ""), EndUser: domain.Or(m.EndUser, ""),
		})
		if stored.ids[m.Id] || !stored.sources[s][pool] || !memoryfile.IsDerived(domain.Or(m.ExternalId, "")) {
			continue
		}
		if i.prune {
			if _, err := sdk.DeleteMemory(ctx, i.client, m.Id); err != nil {
				return n, err
			}
		}
		n++
	}
	return n, nil
}
