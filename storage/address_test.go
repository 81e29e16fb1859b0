package storage

import (
	"fmt"
	"strings"
	"testing"
)

func TestAddressesAsServicesPrintThem(t *testing.T) {
	for _, c := range []struct{ from, text, want string }{
		{"Neon", "postgresql://u:p@ep-calm-1-pooler.c-2.us-east-2.aws.neon.tech/d?sslmode=require&channel_binding=require",
			"ep-calm-1.c-2.us-east-2.aws.neon.tech:5432 verify-full "},
		{"Supabase", "postgres://u:p@aws-0-eu-west-1.pooler.supabase.com:6543/d?sslmode=require&supa=base-pooler.x&pgbouncer=true",
			"aws-0-eu-west-1.pooler.supabase.com:5432 require "},
		{"RDS", "jdbc:postgresql://x.eu-west-1.rds.amazonaws.com:5432/d?user=u&password=p&ssl=true&currentSchema=roost,public",
			"x.eu-west-1.rds.amazonaws.com:5432 verify-full roost"},
		{"JDBC", "jdbc:postgresql://h/d?user=u&password=p&ssl=true&sslfactory=org.postgresql.ssl.NonValidatingFactory", "h:5432 require "},
		{"JDBC with a mode", "jdbc:postgresql://h/d?user=u&password=p&ssl=true&sslmode=require", "h:5432 require "},
		{"asyncpg", "postgresql+asyncpg://u:p@h/d?ssl=verify-full", "h:5432 verify-full "},
		{"asyncpg without TLS", "postgresql+asyncpg://u:p@h/d?ssl=disable", "h:5432 disable "},
		{"Azure", "host=x.postgres.database.azure.com port=5432 dbname=d user=u password='p' sslmode=require",
			"x.postgres.database.azure.com:5432 require "},
		{"Heroku", "postgres://u:p@ec2.example.com:5432/d?sslmode=no-verify", "ec2.example.com:5432 require "},
		{"DigitalOcean", "postgresql://u:p@db.ondigitalocean.com:25060/d?sslmode=require", "db.ondigitalocean.com:25060 require "},
		{"Prisma", `"postgresql://u:p@h/d?schema=app&connection_limit=5&pool_timeout=2&sslaccept=strict"`, "h:5432 verify-full app"},
		{"SQLAlchemy", "postgresql+psycopg://u:p@h/d?keepalives=1&keepalives_idle=30&gssencmode=disable\n", "h:5432 require "},
		{"libpq", "host=h dbname=d user=u password=p sslmode=disable channel_binding=prefer schema=app", "h:5432 disable app"},
	} {
		a, err := parseAddress(c.text)
		if err != nil {
			t.Errorf("%s: %v", c.from, err)
			continue
		}
		q, l := a.queries, a.listeners.ConnConfig
		if got := fmt.Sprintf("%s:%d %s %s", q.Host, q.Port, q.SSLMode, a.schema); got != c.want {
			t.Errorf("%s: got %q, want %q", c.from, got, c.want)
		}
		queries := fmt.Sprintln(q.User, q.Password, q.Database, q.Runtime, q.Host, q.Port, q.SSLMode != "disable")
		listeners := fmt.Sprintln(l.User, l.Password, l.Database, l.RuntimeParams, l.Host, l.Port, l.TLSConfig != nil && len(l.Fallbacks) == 0)
		if queries != listeners || !strings.HasPrefix(queries, "u p d map[] ") {
			t.Errorf("%s: the drivers have\n%s%s", c.from, queries, listeners)
		}
	}
}

func TestAnAddressMayHaveSeveralHosts(t *testing.T) {
	for text, want := range map[string]string{
		"postgres://u:p@a:1,b:2/d":                     "a:1 b:2",
		"jdbc:postgresql://a:1,b/d?user=u&password=p":  "a:1 b:5432",
		"postgres://u:p@[::1]:1,[::2]:2,c:3?dbname=d":  "::1:1 ::2:2 c:3",
		"postgres://u:p@a,b/d":                         "a:5432 b:5432",
		"postgres://u:p,q@a:1/d":                       "a:1",
		"host=a,b port=1,2 user=u password=p dbname=d": "a:1 b:2",
	} {
		a, err := parseAddress(text)
		must(t, err)
		q, l := a.queries, a.listeners.ConnConfig
		queries, listeners := fmt.Sprint(q.Host, ":", q.Port), fmt.Sprint(l.Host, ":", l.Port)
		for _, host := range q.Multi {
			queries += fmt.Sprint(" ", host.Host, ":", host.Port)
		}
		for _, host := range l.Fallbacks {
			listeners += fmt.Sprint(" ", host.Host, ":", host.Port)
		}
		if queries != want || listeners != want || q.User+l.User+q.Database+l.Database != "uudd" {
			t.Errorf("%s: the drivers have %s and %s, as %s and %s", text, queries, listeners, q.User, l.User)
		}
	}
}

func TestABadAddressIsExplainedWithoutItsPassword(t *testing.T) {
	for text, want := range map[string]string{
		"":                                             "must be set",
		"mysql://u:hidden@h/d":                         "must be set",
		"postgres://u:hidden%@h/d":                     "percent-encoded",
		"host=h password='hidden":                      "must be set",
		"Server=h;Database=d;Password=hidden":          "must be set",
		"postgres://u:hidden@h/d?sslmode=always":       "sslmode",
		"postgres://u:hidden@h/d?ssl=always":           "sslmode",
		"postgres://u:hidden@h/d?gssencmode=require":   "GSSAPI",
		"postgres://u:hidden@h/d?sslrootcert=/missing": "/missing",
	} {
		if err := CheckURL(text); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hidden") {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
