package triggers

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"strings"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/fair"
	"github.com/roost-server/roost/domain/jq"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/safetext"
	"github.com/roost-server/roost/domain/xslices"
)

// prelude takes the pair [headers, payload] apart, so that an expression sees the payload as . and the rest as $headers.
const prelude = `.[0] as $headers | .[1] | `

// transform runs the trigger's jq. It leaves the firing with an input for its target, or else skipped or failed.
func (f *firing) transform(ctx context.Context, t *domain.Trigger) {
	ctx = fair.WithOwner(ctx, t.UserID, domain.Person{})
	subject := rawjson.Encode([]any{f.headers, f.Payload})
	f.Headers = keptHeaders(t, f.headers)
	// The person comes first, so that even a payload which goes no further can be forgotten.
	tenant, tenantErr := evalName(ctx, "tenant", t.Tenant, subject)
	endUser, endUserErr := evalName(ctx, "endUser", t.EndUser, subject)
	who := domain.Person{Tenant: tenant, EndUser: endUser}.Or(f.about)
	f.People = xslices.Filter([]domain.Person{who, f.about}, func(p domain.Person) bool { return p != domain.Person{} })
	if f.about.Tenant != "" && who.Tenant != f.about.Tenant {
		f.end(domain.FiringFailed, "tenant: the payload is another tenant's than the one that this gives")
	}

	switch passes, err := passesFilter(ctx, t, subject); {
	case err != nil:
		f.end(domain.FiringFailed, "filter: %v", err)
		return
	case !passes:
		f.end(domain.FiringSkipped, "the filter did not match")
		return
	}
	session, sessionErr := evalName(ctx, "session", t.Session, subject)
	f.input = domain.ExecuteInput{Session: session, Person: who}
	if err := cmp.Or(tenantErr, endUserErr, sessionErr, f.evalInput(ctx, t, subject)); err != nil {
		f.end(domain.FiringFailed, "%v", err)
	}
}

// secretive matches the names under which senders and proxies pass credentials of their own.
var secretive = regexp.MustCompile(`auth|token|secret|key|sign|jwt|pass|session|cookie|credential`)

// keptHeaders are those that the history shows, so that a firing can be repeated. One that may hold a credential is
// among them only if the trigger reads it by name.
func keptHeaders(t *domain.Trigger, headers map[string]string) domain.JSON {
	expressions := t.Filter + t.Input + t.Session + t.Tenant + t.EndUser
	kept := maps.Clone(headers)
	maps.DeleteFunc(kept, func(name, _ string) bool { return secretive.MatchString(name) && !strings.Contains(expressions, name) })
	if len(kept) == 0 {
		return nil
	}
	return rawjson.Encode(kept)
}

func passesFilter(ctx context.Context, t *domain.Trigger, subject domain.JSON) (bool, error) {
	if t.Filter == "" {
		return true, nil
	}
	return jq.Test(ctx, prelude+t.Filter, subject)
}

func (f *firing) evalInput(ctx context.Context, t *domain.Trigger, subject domain.JSON) (err error) {
	value := rawjson.Encode(rawjson.Canonical(f.Payload)) // This is what the filter `.` would give.
	if t.Input != "" {
		value, err = jq.Run(ctx, prelude+t.Input, subject)
	}
	if err != nil {
		return fmt.Errorf("input: %w", err)
	}
	if t.WorkflowID != "" || json.Unmarshal(value, &f.input.Message) != nil {
		f.input.Data = value
	}
	f.input.Message = safetext.Clean(f.input.Message)
	return nil
}

// evalName gives the name of a session, a tenant or an end user. Null is none, and a number will do, since ids often are.
func evalName(ctx context.Context, field, expression string, subject domain.JSON) (name string, _ error) {
	if expression == "" {
		return "", nil
	}
	value, err := jq.Run(ctx, prelude+expression, subject)
	if err != nil {
		return "", fmt.Errorf("%s: %w", field, err)
	}
	if json.Unmarshal(value, &name) != nil {
		if json.Unmarshal(value, new(json.Number)) != nil {
			return "", fmt.Errorf("%s: must give a string, a number or null, not %s", field, safetext.Shorten(string(value), 100))
		}
		name = string(value)
	}
	var p domain.Problems
	p.Text(field, name, maxKey)
	if p != nil {
		return "", p.Err()
	}
	return name, nil
}
