// Package jq runs the filters that users and models give: within limits of time, size and memory, and with no way to the
// environment or to files. gojq cannot bound its memory, so filters run in workers, which are this same program started again.
package jq

import (
	"context"
	"fmt"
	"hash/maphash"

	"github.com/itchyny/gojq"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/memo"
)

// MaxInput bounds a filter's input, in bytes.
const MaxInput = 16 << 20

const (
	maxFilter = 16 << 10
	maxOutput = 4 << 20
)

var errInputTooLarge = fmt.Errorf("the filter's input is over %d bytes", MaxInput)

// compiled is keyed by a filter's text.
var compiled = memo.New[string, *gojq.Code](1024)

// compile gives gojq no loader of modules, environment or further input, so a filter has none of them.
func compile(filter string) (*gojq.Code, error) {
	query, err := gojq.Parse(filter)
	if err != nil {
		return nil, err
	}
	return gojq.Compile(query)
}

// Check returns what is wrong with a filter. An empty one is absent, and passes.
func Check(filter string) (p domain.Problems) {
	p.Text("", filter, maxFilter)
	if p != nil || filter == "" {
		return p
	}
	if _, err := compiled.Load(filter, compile); err != nil {
		p.Add("", "is not a jq filter: %v", err)
	}
	return p
}

// Run returns a filter's one output: null if it has none, and a list if it has several.
func Run(ctx context.Context, filter string, input domain.JSON) (domain.JSON, error) {
	res, err := run(ctx, request{Filter: filter, input: input})
	return res.Output, err
}

// RunOnText is Run for an input that may not be JSON, which the filter then gets as a list of its lines.
func RunOnText(ctx context.Context, filter string, text []byte) (domain.JSON, error) {
	res, err := run(ctx, request{Filter: filter, input: text, Lines: true})
	return res.Output, err
}

// Test reports whether any output is true as jq sees it: neither false nor null.
func Test(ctx context.Context, filter string, input domain.JSON) (bool, error) {
	res, err := run(ctx, request{Filter: filter, input: input})
	return res.Holds, err
}

// Shared is an object that many runs have as their input. A worker that has decoded it does not do so again.
type Shared struct {
	key    uint64
	object domain.JSON
}

var keySeed = maphash.MakeSeed()

// Share prepares an object for many runs. Its key follows from its content, so that a run which has waited finds its worker again.
func Share(object domain.JSON) *Shared {
	return &Shared{key: maphash.Bytes(keySeed, object) | 1, object: object}
}

// Run is the package's Run for the shared object, with the members of another added to it.
func (s *Shared) Run(ctx context.Context, filter string, added domain.JSON) (domain.JSON, error) {
	res, err := run(ctx, request{Filter: filter, input: s.object, Key: s.key, Added: added})
	return res.Output, err
}
