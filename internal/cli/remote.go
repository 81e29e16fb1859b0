package cli

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/url"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/roost-server/roost/internal/app"
	"github.com/roost-server/roost/sdk"
)

// remote is the server that a client command talks to.
type remote struct {
	url, key string
	dir      dataDir
	// dev is set, by connect, if that server is a `roost dev` of this machine.
	dev devServer
}

func (r *remote) addTo(cmd *cobra.Command, sys System) {
	addSettings(cmd,
		setting{"url", text(&r.url), "the server; by default the running roost dev"},
		setting{"api-key", text(&r.key), "an API key of that server"},
		r.dir.setting(sys),
	)
}

func (r *remote) connect() (*sdk.Client, error) {
	r.url = strings.TrimRight(r.url, "/")
	if r.url != "" && !strings.Contains(r.url, "://") {
		r.url = "http://" + r.url
	}
	// The key of `roost dev` goes to no other address than its own.
	if dev := r.dir.announced(); dev.URL != "" && (r.url == "" || r.url == dev.URL) {
		r.dev, r.url, r.key = dev, dev.URL, cmp.Or(r.key, dev.APIKey)
	}
	switch {
	case r.url == "" && r.key == "":
		return nil, fmt.Errorf("no `roost dev` is running on %s: start one, or set ROOST_URL and ROOST_API_KEY", r.dir.file(""))
	case r.key == "":
		return nil, badSetting("api-key", "must be set to a key of the server at ROOST_URL")
	}
	r.url = cmp.Or(r.url, "http://"+app.Defaults().Listen)
	if !isWebURL(r.url) {
		return nil, badSetting("url", "must be an address such as https://roost.example.com")
	}
	return sdk.NewClient(r.url, r.key), nil
}

func isWebURL(s string) bool {
	u, err := url.Parse(s)
	return err == nil && u.Host != "" && (u.Scheme == "http" || u.Scheme == "https")
}

// explain adds what to do about the failures that any client command can meet.
func (r *remote) explain(err error) error {
	if dial, ok := errors.AsType[*net.OpError](err); ok && dial.Op == "dial" {
		return fmt.Errorf("no server answers at %s (%w): start `roost dev`, or check ROOST_URL", r.url, dial.Err)
	}
	switch sdk.CodeOf(err) {
	case sdk.CodeInvalidInput:
		if strings.Contains(err.Error(), "Cannot query field") {
			return fmt.Errorf("%w\nThe server is older than this roost, which is %s: use one of the same version", err, version())
		}
	case sdk.CodeUnauthenticated:
		return fmt.Errorf("%w: check ROOST_API_KEY", err)
	case sdk.CodeForbidden:
		return fmt.Errorf("%w: set ROOST_API_KEY to a key that may do this", err)
	case sdk.CodeNotFound:
		if noun := missing.FindStringSubmatch(err.Error()); noun != nil {
			return fmt.Errorf("%w: `roost %ss` lists them", err, noun[1])
		}
	}
	return err
}

var missing = regexp.MustCompile(`there is no (agent|workflow|trigger|execution|dataset|experiment|key|user) `)

// command makes the RunE of a client command.
func (r *remote) command(run func(cmd *cobra.Command, client *sdk.Client, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		client, err := r.connect()
		if err != nil {
			return err
		}
		return r.explain(run(cmd, client, args))
	}
}
