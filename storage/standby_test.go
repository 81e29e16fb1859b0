package storage

import (
	"context"
	"database/sql"
	"os"
	"testing"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/internal/dev/localpg"
)

// The dialer connects to no standby, but a pooler can put one behind a connection that is open.
func TestATransactionOnAStandbyIsUnavailable(t *testing.T) {
	t.Parallel()
	primary, err := localpg.Start(t.Context(), localpg.Options{Dir: t.TempDir(), NoSync: true})
	if err != nil && os.Getenv("ROOST_TEST_DATABASE_URL") != "" {
		t.Skipf("there is no Postgres to replicate: %v", err)
	}
	must(t, err)
	defer func() { must(t, primary.Stop()) }()
	standby, err := primary.Replicate(t.Context(), t.TempDir())
	must(t, err)
	defer func() { must(t, standby.Stop()) }()
	pool, err := sql.Open("postgres", standby.URL())
	must(t, err)
	defer pool.Close()

	_, err = transact(t.Context(), pool, func(context.Context) error { return nil })

	if domain.CodeOf(err) != domain.Unavailable {
		t.Fatalf("got %v", err)
	}
}
