package access

import (
	"bytes"
	"context"
	"encoding/base64"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/rawjson"
)

// noKeys fails a test that gets as far as looking for a token's key.
type noKeys struct {
	Store
	t *testing.T
}

func (s noKeys) LiveKeys(context.Context, [][]byte) ([]*domain.APIKey, error) {
	s.t.Error("a token that was changed has opened")
	return nil, nil
}

// FuzzClientToken checks that no change to a token's bytes leaves it good, and that what is no token is refused.
func FuzzClientToken(f *testing.F) {
	f.Add(uint16(0), []byte{1})
	f.Add(uint16(200), []byte("roostc_AQ"))
	vault, err := NewVault(make([]byte, keyBytes))
	if err != nil {
		f.Fatal(err)
	}
	good := vault.Seal(rawjson.Encode(claims{AgentID: "a", EndUser: "ann", ExpiresAt: time.Now().Add(24 * time.Hour)}), tokenBinding)
	f.Fuzz(func(t *testing.T, at uint16, change []byte) {
		changed := bytes.Clone(good)
		for i, b := range change {
			changed[(int(at)+i)%len(changed)] ^= b
		}
		s := &Service{Store: noKeys{t: t}, Vault: vault}
		for _, sealed := range [][]byte{changed, good[:int(at)%len(good)], slices.Concat(good, change)} {
			for _, token := range []string{base64.RawURLEncoding.EncodeToString(sealed), string(change)} {
				if bytes.Equal(sealed, good) {
					continue
				}
				if _, err := s.Authenticate(t.Context(), tokenPrefix+token); !errors.Is(err, errBadToken) {
					t.Fatalf("%s gave %v", token, err)
				}
			}
		}
	})
}
