package tools

import (
	"context"
	"errors"
	"fmt"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/credentials"
)

// maxSignIns is how often one call may wait for a credential. A service that takes none must not ask for ever.
const maxSignIns = 3

// withCredential makes an exchange with the target of a connection. Unless that shares its key, the target gets the
// person's or their tenant's. Reading that may wait out the database, and the call may be another node's by then.
func withCredential[T any](
	ctx context.Context, s *Service, c *domain.Connection, call Call, target domain.Target, exchange func(domain.Target) (T, error),
) (answer T, _ error) {
	if c == nil || c.SharesKey() {
		return exchange(target)
	}
	err := s.Credentials.Use(ctx, c, call.Person, func(credentialID, secret string) (err error) {
		if call.Confirm != nil {
			if err := call.Confirm(ctx); err != nil {
				return err
			}
		}
		target.CredentialID, target.APIKey = credentialID, secret
		answer, err = exchange(target)
		return err
	})
	return answer, err
}

// connectionOf returns nil for a tool that has none, or whose server is the operator's.
func connectionOf(env *domain.Environment, t *domain.Tool) *domain.Connection {
	name, _ := t.Connection()
	return domain.FindConnection(env.Connections, name)
}

// UsesCredentials reports whether a tool's calls carry a person's or a tenant's own secret.
func UsesCredentials(env *domain.Environment, t *domain.Tool) bool {
	c := connectionOf(env, t)
	return c != nil && !c.SharesKey()
}

func needsSignIn(err error) bool {
	_, missing := errors.AsType[*credentials.Missing](err)
	return missing
}

// resultOrSignIn is Call.result for the exchange that would have had the call's effect. If that lacked a credential, the
// call waits for one.
func (s *Service) resultOrSignIn(ctx context.Context, call Call, body []byte, files []domain.ReturnedFile, err error) domain.ToolResult {
	missing, lacking := errors.AsType[*credentials.Missing](err)
	if !lacking {
		return call.result(ctx, body, files, err)
	}
	if call.SignIns >= maxSignIns {
		return call.result(ctx, nil, nil, fmt.Errorf("the service has refused %d sign-ins, so calling again will not help: %w", call.SignIns, err))
	}
	wait, err := s.Credentials.Ask(ctx, missing, call.Tool.SignInDeadline())
	if err != nil {
		return call.result(ctx, nil, nil, err)
	}
	return domain.ToolResult{Status: domain.ToolAwaitingSignIn, SignIn: wait}
}
