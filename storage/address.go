package storage

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/lib/pq"
)

// address is a database URL as each of the two drivers takes it.
type address struct {
	queries   pq.Config
	listeners *pgxpool.Config
	// schema is empty for the first one on the role's search path.
	schema string
}

var (
	// urlScheme matches the schemes that JDBC and SQLAlchemy write too.
	urlScheme = regexp.MustCompile(`^(jdbc:)?postgres(ql)?(\+\w+)?://`)
	keyValues = regexp.MustCompile(`(^|\s)(host|hostaddr|dbname|service)\s*=`)
	// severalHosts matches a URL whose hosts have ports of their own: what comes before them, they, and the rest.
	severalHosts = regexp.MustCompile(`^(postgres://(?:[^/?]*@)?)([^/?@]*:[^/?@]*,[^/?@]*)([/?].*)?$`)

	// Neon and Supabase print the address of a pooler in transaction mode first. The same credentials open a session next door.
	neonPooler     = regexp.MustCompile(`-pooler((\.[\w-]+)+\.neon\.tech)\b`)
	supabasePooler = regexp.MustCompile(`(\.supabase\.com?):6543\b`)

	errMalformedURL = errors.New("must be set to an address such as postgres://user:password@host:5432/roost, with any special " +
		"character of the password percent-encoded, or such as host=db user=roost dbname=roost")
)

// clientParameters are meant for a client, and Postgres would refuse them. parseAddress acts on those of the first line.
// The rest tune pools and sockets in other clients, where Roost has its own settings and always sends keep-alives.
var clientParameters = []string{
	"channel_binding", "schema", "currentSchema", "ssl", "sslaccept", "sslfactory", "gssencmode",
	"keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count", "sslcompression",
	"connection_limit", "pool_timeout", "socket_timeout", "statement_cache_size", "pgbouncer", "supa", "uselibpqcompat",
	"ApplicationName", "connectTimeout", "loginTimeout", "socketTimeout", "tcpKeepAlive", "prepareThreshold", "reWriteBatchedInserts",
	"pool_max_conns", "pool_min_conns", "pool_max_conn_lifetime", "pool_max_conn_idle_time",
}

// CheckURL says what is wrong with a database URL, as the rest of a sentence that begins with its name.
func CheckURL(text string) error {
	_, err := parseAddress(text)
	return err
}

func parseAddress(text string) (address, error) {
	text = strings.TrimSpace(text)
	// An env file of Docker's or kubectl's keeps the quotes around a value.
	unquoted := strings.Trim(text, `"'`)
	switch {
	case urlScheme.MatchString(unquoted):
		text = urlScheme.ReplaceAllString(unquoted, "postgres://")
	case !keyValues.MatchString(text):
		return address{}, errMalformedURL
	}
	text = neonPooler.ReplaceAllString(text, "$1")
	text = supabasePooler.ReplaceAllString(text, "$1:5432")
	text = withHostsAsParameters(text)
	// This is node-postgres's word for the same thing.
	text = strings.Replace(text, "sslmode=no-verify", "sslmode=require", 1)
	given, err := pq.NewConfig(text)
	if err != nil {
		return address{}, withoutPassword(err)
	}
	if given.Runtime["gssencmode"] == "require" {
		return address{}, errors.New("asks for GSSAPI encryption, which Roost lacks: use TLS")
	}

	// The drivers have different defaults, so both are told.
	text = withParameter(text, "sslmode", string(sslMode(given)))
	if given.Runtime["channel_binding"] == "require" {
		text = withParameter(text, "channel_binding", "prefer")
	}
	// A session that began as read-only stays so, and would fail its writes long after the database takes them again.
	text = withParameter(text, "target_session_attrs", string(pq.TargetSessionAttrsReadWrite))

	// JDBC's is a search path, whose first schema gets the tables.
	currentSchema, _, _ := strings.Cut(given.Runtime["currentSchema"], ",")
	a := address{schema: cmp.Or(given.Runtime["schema"], currentSchema)}
	a.queries, err = pq.NewConfig(text)
	if err != nil {
		return address{}, withoutPassword(err)
	}
	a.listeners, err = pgxpool.ParseConfig(text)
	if err != nil {
		return address{}, fmt.Errorf("cannot be used: %w", cmp.Or(errors.Unwrap(err), errMalformedURL))
	}
	for _, parameters := range []map[string]string{a.queries.Runtime, a.listeners.ConnConfig.RuntimeParams} {
		maps.DeleteFunc(parameters, func(name, _ string) bool { return slices.Contains(clientParameters, name) })
	}
	return a, nil
}

// sslMode is never weaker than what the URL asks for. lib/pq has no channel binding, whose job is to rule out a man in
// the middle, so the server's certificate is checked in its place.
func sslMode(given pq.Config) pq.SSLMode {
	ssl := strings.ToLower(given.Runtime["ssl"])
	mustVerify := given.Runtime["channel_binding"] == "require" || given.Runtime["sslaccept"] == "strict"
	switch {
	case mustVerify && given.SSLMode != pq.SSLModeVerifyCA:
		return pq.SSLModeVerifyFull
	case given.SSLMode != "":
		return given.SSLMode
	case ssl == "false" || ssl == "0":
		return pq.SSLModeDisable
	case ssl == "" || ssl == "no-verify" || strings.HasSuffix(given.Runtime["sslfactory"], ".NonValidatingFactory"):
		return pq.SSLModeRequire
	case ssl == "true" || ssl == "1": // JDBC and node-postgres both check the certificate then.
		return pq.SSLModeVerifyFull
	default: // asyncpg gives the mode under this name.
		return pq.SSLMode(ssl)
	}
}

// withHostsAsParameters rewrites a:1,b:2 in a URL, which lib/pq would take for one name.
func withHostsAsParameters(text string) string {
	parts := severalHosts.FindStringSubmatch(text)
	if parts == nil {
		return text
	}
	var hosts, ports []string
	for each := range strings.SplitSeq(parts[2], ",") {
		host := url.URL{Host: each}
		hosts = append(hosts, host.Hostname())
		ports = append(ports, cmp.Or(host.Port(), "5432"))
	}
	text = withParameter(parts[1]+parts[3], "host", strings.Join(hosts, ","))
	return withParameter(text, "port", strings.Join(ports, ","))
}

// withParameter sets a parameter, in either form of address.
func withParameter(text, name, value string) string {
	if !urlScheme.MatchString(text) {
		return text + " " + name + "=" + value // Of two with one name, the last counts.
	}
	base, query, _ := strings.Cut(text, "?")
	others := slices.DeleteFunc(strings.Split(query, "&"), func(pair string) bool { return pair == "" || strings.HasPrefix(pair, name+"=") })
	return base + "?" + strings.Join(append(others, name+"="+value), "&")
}

// withoutPassword passes on what lib/pq says of one setting. Its other errors quote the whole address.
func withoutPassword(err error) error {
	if reason, ok := strings.CutPrefix(err.Error(), "pq: "); ok {
		return errors.New("cannot be used: " + reason)
	}
	return errMalformedURL
}
