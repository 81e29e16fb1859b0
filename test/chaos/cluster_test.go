//go:build unix

package chaos

import (
	"context"
	"encoding/base64"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/internal/app/apptest"
	"github.com/roost-server/roost/internal/dev/localpg"
	"github.com/roost-server/roost/internal/dev/localpg/pgtest"
	"github.com/roost-server/roost/internal/dev/mock"
)

// shortExpiry keeps the tests quick.
const shortExpiry = 2 * time.Second

// Each node gives its own name as the provider's key, which is how the mock knows who calls.
const providers = `providers:
  - name: llm
    service: OPENAI_COMPATIBLE
    endpoint: %s/v1
    apiKey: ${NODE_NAME}
`

// cluster is a database, a mock and the nodes that share them.
type cluster struct {
	t           *testing.T
	databaseURL string
	dir         string
	// flags go to every node.
	flags []string

	mock    *mock.Server
	mockURL string
	seen    *mock.Recorder

	started int
}

// newCluster is for a parallel test that leaves Postgres alone.
func newCluster(t *testing.T) *cluster {
	t.Parallel()
	return clusterOn(t, pgtest.URL(t), "--node-expiry", shortExpiry.String())
}

func clusterOn(t *testing.T, databaseURL string, flags ...string) *cluster {
	c := &cluster{t: t, databaseURL: databaseURL, dir: t.TempDir(), flags: flags}
	c.mock, c.mockURL, c.seen = apptest.StartMock(t)
	must(t, os.WriteFile(filepath.Join(c.dir, "roost.yaml"), fmt.Appendf(nil, providers, c.mockURL), 0o600))
	return c
}

// ownPostgres starts a Postgres that the test may stop. Where none can be had but a database was given, it is nil.
func ownPostgres(t *testing.T, fsync bool) *localpg.Cluster {
	t.Helper()
	pg, err := localpg.Start(t.Context(), localpg.Options{Dir: t.TempDir(), Progress: t.Output(), NoSync: !fsync})
	if err != nil && os.Getenv("ROOST_TEST_DATABASE_URL") != "" {
		t.Logf("there is no Postgres to restart: %v", err)
		return nil
	}
	must(t, err)
	t.Cleanup(func() { must(t, pg.Stop()) })
	return pg
}

// start runs one more node. It inherits no variable, so no real provider is within its reach.
func (c *cluster) start(flags ...string) *node {
	c.t.Helper()
	c.started++
	name := fmt.Sprintf("node-%d", c.started)
	cmd := exec.Command(binary, slices.Concat([]string{"serve"}, c.flags, flags)...)
	cmd.Dir = c.dir
	cmd.Env = []string{
		"NODE_NAME=" + name,
		"MUTATION=" + *mutationOn,
		"ROOST_DATABASE_URL=" + c.databaseURL,
		"ROOST_MASTER_KEY=" + base64.StdEncoding.EncodeToString(make([]byte, 32)),
		"ROOST_ADMIN_KEY=" + apptest.AdminKey,
		"ROOST_LISTEN=127.0.0.1:0",
		"ROOST_ALLOW_NETWORKS=127.0.0.1",
		"ROOST_LOG_FORMAT=json",
		"ROOST_RATE_LIMIT=0",
		"ROOST_CLIENT_RATE_LIMIT=0",
		"ROOST_EMBEDDING_MODEL=none",
		"ROOST_MAX_QUERY_COST=5000000", // a run is read back in pages of pages
	}
	return launch(c.t, name, cmd)
}

// sender names the node that made a request of the model.
func sender(req *mock.Request) string {
	return strings.TrimPrefix(req.Header.Get("Authorization"), "Bearer ")
}

// apply deploys the agent "a", whose model is the mock's "m", with a merge patch to its config.
func (c *cluster) apply(n *node, patch string) {
	c.t.Helper()
	config := rawjson.MergePatch(domain.JSON(`{"tools": [
		{"name": "get_order", "http": {"connection": "shop", "path": "/orders/{id}"}}]}`), domain.JSON(patch))
	n.Do(`mutation($input: AgentInput!) { applyAgent(input: $input) { id } }`, vars{"input": vars{
		"name": "a", "modelId": "llm/m", "config": config,
		"connections": []vars{{"name": "shop", "service": "HTTP", "endpoint": c.mockURL}},
	}})
}

// request waits for the nth request to a model or a path of the mock.
func (c *cluster) request(what string, nth int) *mock.Request {
	c.t.Helper()
	ctx, cancel := context.WithTimeout(c.t.Context(), apptest.Patience)
	defer cancel()
	req, err := c.seen.Wait(ctx, what, nth)
	must(c.t, err)
	return req
}

func (c *cluster) count(what string) int { return len(c.seen.Requests(what)) }
