//go:build unix

package chaos

import (
	"database/sql"
	"fmt"
	"testing"

	"github.com/roost-server/roost/internal/dev/localpg"
)

// replicate starts a synchronous standby, so that promoting it loses no commit. Until then, the primary commits
// nothing without it.
func replicate(t *testing.T, primary *localpg.Cluster) *localpg.Cluster {
	t.Helper()
	return replicateTo(t, primary, t.TempDir())
}

func replicateTo(t *testing.T, primary *localpg.Cluster, dir string) *localpg.Cluster {
	t.Helper()
	replica, err := primary.Replicate(t.Context(), dir)
	must(t, err)
	t.Cleanup(func() { must(t, replica.Stop()) })
	alterSystem(t, primary.URL(), "synchronous_standby_names", "*")
	eventually(t, "the standby to catch up", func() bool {
		return querySQL(t, primary.URL(), `SELECT count(*) FROM pg_stat_replication WHERE sync_state = 'sync' AND state = 'streaming'`) == "1"
	})
	return replica
}

// promote returns once a standby takes writes. Its old primary must be out of the nodes' reach, stopped or read-only.
func promote(t *testing.T, replica *localpg.Cluster) {
	t.Helper()
	equal(t, querySQL(t, replica.URL(), `SELECT pg_promote()`), "true")
}

// setReadOnly changes a whole server, and its open sessions too, as a managed service does when its disk is full.
func setReadOnly(t *testing.T, pg *localpg.Cluster, readOnly bool) {
	t.Helper()
	alterSystem(t, pg.URL(), "default_transaction_read_only", map[bool]string{true: "on", false: "off"}[readOnly])
}

// alterSystem returns once new sessions have the setting, by when the open ones have been told of it.
func alterSystem(t *testing.T, databaseURL, name, value string) {
	t.Helper()
	querySQL(t, databaseURL, fmt.Sprintf(`ALTER SYSTEM SET %s = '%s'`, name, value))
	querySQL(t, databaseURL, `SELECT pg_reload_conf()`)
	eventually(t, name, func() bool { return querySQL(t, databaseURL, "SHOW "+name) == value })
}

// terminateBackends ends the connections of all the nodes of a database.
func terminateBackends(t *testing.T, databaseURL string) {
	t.Helper()
	querySQL(t, databaseURL, `SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity
		WHERE datname = current_database() AND backend_type = 'client backend' AND pid <> pg_backend_pid()`)
}

// querySQL returns the first column of the first row, if there is one. It is for staging faults.
func querySQL(t *testing.T, databaseURL, query string) string {
	t.Helper()
	db, err := sql.Open("postgres", databaseURL)
	must(t, err)
	defer db.Close()
	rows, err := db.Query(query)
	must(t, err)
	defer rows.Close()
	var value sql.NullString
	if rows.Next() {
		must(t, rows.Scan(&value))
	}
	must(t, rows.Err())
	return value.String
}
