package credentials

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/retry"
)

// refreshLease outlasts a request for tokens, so that it passes to another node only if its holder has died.
const refreshLease = patience + 15*time.Second

// grant is what a credential keeps sealed. One that the back end has set has only Access.
type grant struct {
	Access  string `json:"access"`
	Refresh string `json:"refresh,omitempty"`
	// Due is a little before Access expires, and zero if that is not known.
	Due    time.Time           `json:"due,omitzero"`
	Client *domain.OAuthClient `json:"client,omitempty"`
}

// with returns the grant after an answer of its server, which need not repeat the refresh token.
func (g grant) with(tokens domain.OAuthTokens) grant {
	next := grant{Access: tokens.Access, Refresh: cmp.Or(tokens.Refresh, g.Refresh), Client: g.Client}
	if tokens.Life > 0 {
		next.Due = time.Now().Add(tokens.Life - min(tokens.Life/10, time.Minute))
	}
	return next
}

// usable reports whether the grant is worth sending. refused is a secret that the service has just turned away.
func (g grant) usable(refused string) bool {
	return g.Access != "" && g.Access != refused && (g.Due.IsZero() || time.Now().Before(g.Due))
}

func (g grant) issuer() string {
	if g.Client == nil {
		return ""
	}
	return g.Client.Issuer
}

// opened is a credential, which may be nil, with its secrets.
type opened struct {
	*domain.Credential
	grant
}

func (o opened) lacks(scope string) bool { return !slices.Contains(o.Scopes, scope) }

// current returns a credential, refreshed if it needs that and can be. A server may revoke the whole grant if a refresh
// token comes twice, so one caller refreshes under a lease, and the others wait for what it stores.
func (s *Service) current(ctx context.Context, c *domain.Connection, id, refused string) (opened, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, 2*refreshLease, errors.New("the credential could not be read or refreshed in time"))
	defer cancel()
	holderID := domain.NewID()
	for tries := 1; ; tries++ {
		held, err := s.read(ctx, c, id)
		if err != nil || held.usable(refused) || held.Refresh == "" {
			return held, err
		}
		leased, err := s.Store.LeaseRefresh(ctx, held.Credential, holderID, refreshLease)
		if err != nil && domain.CodeOf(err) != domain.Unavailable {
			return held, err
		}
		if leased {
			if err := s.refresh(ctx, c, held); err != nil {
				return held, fmt.Errorf("the sign-in to connection %q could not be renewed: %w", c.Name, err)
			}
			return s.read(ctx, c, id)
		}
		if err := retry.Sleep(ctx, retry.Backoff(20*time.Millisecond, 500*time.Millisecond, tries)); err != nil {
			return held, err
		}
	}
}

// refresh ends the lease that it needs. It outlasts ctx, since tokens that were issued and not stored would lose the grant.
func (s *Service) refresh(ctx context.Context, c *domain.Connection, held opened) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), refreshLease)
	defer cancel()
	tokens, refusal := s.askForTokens(ctx, c, *held.Client, url.Values{"grant_type": {"refresh_token"}, "refresh_token": {held.Refresh}})
	if isRevoked(refusal, held.Client) {
		return retry.WhileUnavailable(ctx, func() error { return s.Store.DropCredential(ctx, held.Credential) })
	}
	sealed := held.Sealed
	switch {
	case refusal == nil:
		sealed = s.Vault.Seal(rawjson.Encode(held.with(tokens)), held.Binding())
	case errors.Is(refusal, errOtherClient): // The change may be a slip, so the grant is kept until a sign-in replaces it.
		refusal = nil
	}
	return cmp.Or(retry.WhileUnavailable(ctx, func() error { return s.Store.EndRefresh(ctx, held.Credential, sealed) }), refusal)
}

// isRevoked reports whether a grant will never work again. A configured client's wrong secret is the operator's to mend.
func isRevoked(err error, client *domain.OAuthClient) bool {
	return isRefusal(err, domain.InvalidGrant) || isRefusal(err, domain.InvalidClient) && client.ConfiguredFor == ""
}

func isRefusal(err error, code string) bool {
	refusal, refused := errors.AsType[*domain.OAuthError](err)
	return refused && refusal.Code == code
}

func (s *Service) askForTokens(ctx context.Context, c *domain.Connection, client domain.OAuthClient, form url.Values) (domain.OAuthTokens, error) {
	client, err := s.withSecret(c, client)
	if err != nil {
		return domain.OAuthTokens{}, err
	}
	if client.Resource != "" {
		form.Set("resource", client.Resource)
	}
	asking, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	tokens, err := s.OAuth.Token(asking, client, form)
	if isRefusal(err, domain.InvalidClient) { // The next link must not be for a client that its server has forgotten.
		err = cmp.Or(s.Store.DropRegistrations(ctx, c.ID), err)
	}
	return tokens, err
}

func (s *Service) revoke(ctx context.Context, credential *domain.Credential) error {
	var g grant
	if err := s.open(credential.Sealed, credential.Binding(), &g); err != nil || g.Client == nil || g.Client.RevocationURL == "" {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	c, err := s.connectionByID(ctx, credential.UserID, credential.ConnectionID)
	if err != nil {
		return err
	}
	client, err := s.withSecret(c, *g.Client)
	if err != nil {
		return err
	}
	return s.OAuth.Revoke(ctx, client, cmp.Or(g.Refresh, g.Access))
}

// connectionByID is for a connection that the caller has been found to have a credential or a sign-in for.
func (s *Service) connectionByID(ctx context.Context, userID, id string) (*domain.Connection, error) {
	return s.connection(ctx, &domain.Caller{User: domain.User{ID: userID}}, id)
}
