//go:build unix

package chaos

import (
	"database/sql"
	"fmt"
	"net/http"
	"testing"

	"github.com/roost-server/roost/internal/dev/mock"
	"github.com/roost-server/roost/internal/outside/oauth/oauthtest"
)

func TestARefreshDoesNotWaitForItsOwnLeaseWhoseAnswerWasLost(t *testing.T) {
	c, p, direct := proxied(t)
	c.script(mock.Call("mine", `{}`), mock.Say("Done."))
	authority := oauthtest.Serve(t)
	authority.Mux.Handle("GET /mine", authority.Protect("read", http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "{}") })))
	a := c.start()
	a.Do(`mutation($input: AgentInput!) { applyAgent(input: $input) { id } }`, vars{"input": vars{
		"name": "a", "modelId": "llm/m", "config": vars{"tools": []vars{{"name": "mine", "http": vars{"connection": "crm", "path": "/mine"}}}},
		"connections": []vars{{
			"name": "crm", "service": "HTTP", "endpoint": authority.URL, "credentials": "END_USER", "clientSecret": oauthtest.ClientSecret,
			"oauth": vars{"issuer": authority.URL, "clientId": oauthtest.ClientID, "redirectUrl": oauthtest.RedirectURL, "scopes": []string{"read"}},
		}},
	}})
	link := a.Do(`mutation { startSignIn(connectionId: "crm", endUser: "kim") }`, nil).Str
	a.Do(`mutation($url: String!) { finishSignIn(callbackUrl: $url, endUser: "kim") { id } }`, vars{"url": authority.Allow(link, "kim")})
	authority.Expire()

	db, err := sql.Open("postgres", direct)
	must(t, err)
	defer db.Close()
	holder, err := db.Begin()
	must(t, err)
	_, err = holder.Exec(`SELECT FROM credentials FOR UPDATE`)
	must(t, err)
	a.Do(executeAgent, vars{"input": vars{"message": "Go on.", "endUser": "kim"}})
	eventually(t, "the node to ask for the lease", func() bool {
		return querySQL(t, direct, `SELECT count(*) FROM pg_stat_activity
			WHERE datname = current_database() AND wait_event_type = 'Lock' AND query LIKE '%refreshing_until%'`) == "1"
	})
	p.silence()
	must(t, holder.Rollback())
	// So that the lease cannot end by itself. If the node has been quicker, there is none left.
	eventually(t, "the lease", func() bool {
		return querySQL(t, direct, `UPDATE credentials SET refreshing_until = 'infinity' WHERE refreshing_until IS NOT NULL RETURNING true`) == "true" ||
			authority.Refreshes() > 0
	})

	equal(t, c.request("m", 2).ToolResults(), []string{"{}"})
	equal(t, authority.Refreshes(), 1)
}
