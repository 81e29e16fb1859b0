package triggers

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/access"
	"github.com/roost-server/roost/domain/rawjson"
)

const (
	maxType     = 128
	maxPatterns = 100
)

var (
	legalType    = regexp.MustCompile(`^[\w-]+(\.[\w-]+)*$`)
	legalPattern = regexp.MustCompile(`^([\w-]+\.)*([\w-]+|[\w-]*\*)$`)

	builtIn = []string{
		domain.ExecutionSucceeded, domain.ExecutionFailed, domain.ExecutionCancelled,
		domain.AgentStateChanged, domain.AgentRolledBack,
		domain.DecisionRequested, domain.SignInRequested, domain.BudgetExhausted, domain.BudgetNearLimit,
	}
)

// Publish queues an event of the caller's own for the triggers and webhooks that listen, and returns its id.
func (s *Service) Publish(ctx context.Context, in domain.EventInput) (string, error) {
	caller, who, err := access.AuthorizeFor(ctx, domain.ScopeExecute, in.Person)
	if err != nil {
		return "", err
	}
	if err := checkEvent(in).Err(); err != nil {
		return "", err
	}
	if err := s.checkSize("data", in.Data); err != nil {
		return "", err
	}
	o := domain.Occurrence{ID: domain.NewID(), Type: in.Type, Timestamp: s.Now(), Data: in.Data, UserID: caller.User.ID, Person: who}
	if in.IdempotencyKey != "" {
		// Each listener takes an id once, so a repeat needs only the same id.
		same := []string{o.UserID, in.Type, who.EndUser, in.IdempotencyKey}
		if who.Tenant != "" {
			same = append(same, who.Tenant)
		}
		o.ID = uuid.NewSHA1(uuid.Nil, rawjson.Encode(same)).String()
	}
	return o.ID, s.Store.Publish(ctx, o)
}

// Announce is the handler of JobAnnounce. Run again, it adds only what is missing.
func (s *Service) Announce(ctx context.Context, o domain.Occurrence) error {
	payload := rawjson.Encode(struct {
		Type      string      `json:"type"`
		Timestamp time.Time   `json:"timestamp"`
		Data      domain.JSON `json:"data"`
	}{o.Type, o.Timestamp, o.Data})
	return errors.Join(s.notifyWebhooks(ctx, o, payload), s.notifyTriggers(ctx, o, payload))
}

func (s *Service) notifyWebhooks(ctx context.Context, o domain.Occurrence, payload domain.JSON) error {
	ids, err := s.Store.WebhooksHearing(ctx, o)
	for _, id := range ids {
		err = errors.Join(err, ignoreNotFound(s.queueDelivery(ctx, id, o, payload)))
	}
	return err
}

func (s *Service) notifyTriggers(ctx context.Context, o domain.Occurrence, payload domain.JSON) error {
	hearing, err := s.Store.TriggersHearing(ctx, o)
	if len(hearing) == 0 {
		return err
	}
	chain, err := s.chainOf(ctx, o)
	if err != nil {
		return err
	}
	for _, t := range hearing {
		f := s.newFiring(t, domain.FiredByEvent, o.ID, payload)
		f.event, f.Chain, f.Hops = o, chain, o.Hops+1
		f.about, f.Private = o.Person, o.Private
		err = errors.Join(err, ignoreNotFound(s.fire(ctx, t, f, nil)))
	}
	return err
}

func checkEvent(in domain.EventInput) (p domain.Problems) {
	switch {
	case len(in.Type) > maxType || !legalType.MatchString(in.Type):
		p.Add("type", "must be words joined by dots, such as order.paid, and at most %d characters", maxType)
	case reserved(in.Type):
		p.Add("type", "begins like one of Roost's own events, which only Roost can publish")
	}
	p.Text("idempotencyKey", in.IdempotencyKey, maxKey)
	return p
}

// checkPatterns refuses what could match no event. confined says that only one agent's or workflow's are wanted.
func checkPatterns(patterns []string, confined bool) (p domain.Problems) {
	if len(patterns) == 0 || len(patterns) > maxPatterns {
		p.Add("events", "must list between 1 and %d types", maxPatterns)
		return p
	}
	for i, pattern := range patterns {
		prefix, open := strings.CutSuffix(pattern, "*")
		hears := func(known string) bool { return known == pattern || open && strings.HasPrefix(known, prefix) }
		switch at := fmt.Sprintf("events[%d]", i); {
		case len(pattern) > maxType || !legalPattern.MatchString(pattern):
			p.Add(at, "must be a type such as order.paid, or the start of one and then *, and at most %d characters", maxType)
		case slices.ContainsFunc(builtIn, hears):
		case reserved(pattern):
			p.Add(at, "%q is none of Roost's events, which are: %s", pattern, strings.Join(builtIn, ", "))
		case confined:
			p.Add(at, "%q is a custom event, and those belong to no agent or workflow", pattern)
		}
	}
	return p
}

// reserved reports whether a type has the same first word as a built-in one.
func reserved(eventType string) bool {
	word, _, _ := strings.Cut(strings.ToLower(eventType), ".")
	return slices.ContainsFunc(builtIn, func(known string) bool { return strings.HasPrefix(known, word+".") })
}
