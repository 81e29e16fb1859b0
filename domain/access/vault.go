package access

import (
	"crypto/aes"
	"crypto/cipher"
	"errors"
	"fmt"
)

const (
	keyBytes = 32
	// sealVersion leads every sealed secret, so that the scheme can change.
	sealVersion = 1
)

// Vault implements domain.Vault with AES-256-GCM. The binding is the additional data.
type Vault struct{ aead cipher.AEAD }

// NewVault returns a Vault for a 32-byte key. A node gets its own from OpenVault.
func NewVault(key []byte) (*Vault, error) {
	if len(key) != keyBytes {
		return nil, fmt.Errorf("the key has %d bytes, and needs %d", len(key), keyBytes)
	}
	block, err := aes.NewCipher(key)
	if err != nil {
		return nil, err
	}
	aead, err := cipher.NewGCMWithRandomNonce(block)
	return &Vault{aead}, err
}

// Seal implements domain.Vault.
func (v *Vault) Seal(secret []byte, binding string) []byte {
	return v.aead.Seal([]byte{sealVersion}, nil, secret, []byte(binding))
}

// Open implements domain.Vault.
func (v *Vault) Open(sealed []byte, binding string) ([]byte, error) {
	if len(sealed) > 0 && sealed[0] == sealVersion {
		if secret, err := v.aead.Open(nil, nil, sealed[1:], []byte(binding)); err == nil {
			return secret, nil
		}
	}
	return nil, errors.New("it was not encrypted for this use in this database")
}
