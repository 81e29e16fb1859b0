// Package imports holds the rules by which the rows of a file take the place of what an earlier import of it stored.
// The command line and the server both follow them.
package imports

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/ptr"
)

// MaxProblems is as many as a person will read.
const MaxProblems = 20

// Place is a line of a file.
type Place struct {
	File string
	Line int
}

func (p Place) String() string { return fmt.Sprintf("%s:%d", p.File, p.Line) }

// Errorf returns an error that begins with the place.
func (p Place) Errorf(format string, args ...any) error {
	return fmt.Errorf("%s: %w", p, fmt.Errorf(format, args...))
}

// Row is a memory, and where it begins.
type Row struct {
	Place
	Memory domain.MemoryInput
	// Derived says that the file gave no externalId, so one was made.
	Derived bool
	// OfFile says that the memory's source is the name of its file, all of which the import therefore has.
	OfFile bool
	// Restored says that the row is from an export.
	Restored bool
}

// DerivedPrefix begins each externalId that was made for a row which had none.
const DerivedPrefix = "import:"

func isDerived(externalID string) bool { return strings.HasPrefix(externalID, DerivedPrefix) }

// Pool names the memories among which an externalId or a key holds.
type Pool struct {
	Agent   string
	Scope   domain.MemoryScope
	Session string
	domain.Person
}

// PoolOf returns the pool that a memory goes into.
func PoolOf(m domain.MemoryInput) Pool {
	if m.Scope != domain.MemorySession {
		m.Session = ""
	}
	return Pool{m.AgentID, m.Scope, m.Session, m.Person}
}

// Differs reports whether the row says something else than the memory that has its externalId.
func (r Row) Differs(stored *domain.Memory) bool {
	in := r.Memory
	var given, kept any
	// Absent metadata fails to parse, and stays nil.
	_, _ = json.Unmarshal(in.Metadata, &given), json.Unmarshal(stored.Metadata, &kept)
	expiryGap := ptr.Or(in.ExpiresAt, time.Time{}).Sub(ptr.Or(stored.ExpiresAt, time.Time{}))
	return in.Content != stored.Content || in.Type != stored.Type || in.Priority != stored.Priority ||
		expiryGap.Abs() > time.Millisecond || !reflect.DeepEqual(given, kept)
}

// Edits reports whether the row is a newer form of the memory that has its externalId. An export is an older form,
// and a derived id belongs to a text that someone has since corrected on the server.
func (r Row) Edits(stored *domain.Memory) bool {
	return !r.Restored && stored.SupersededAt == nil && stored.Source == r.Memory.Source &&
		(!r.Derived || r.Memory.Content == stored.Content) && r.Differs(stored)
}
