package app

import (
	"context"
	"errors"
	"fmt"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/access"
	"github.com/roost-server/roost/storage"
)

// OpenVault returns the database's vault, unless the master key is the wrong one.
func OpenVault(ctx context.Context, c Config, db *storage.DB) (domain.Vault, error) {
	vault, err := access.OpenVault(ctx, db, c.MasterKey)
	if err != nil {
		return nil, explainMasterKey(err)
	}
	return vault, nil
}

// RotateMasterKey changes the database's master key from that of c, beside any nodes that are running.
func RotateMasterKey(ctx context.Context, c Config, to []byte, keepOld bool) error {
	db, err := storage.Open(ctx, storage.Options{URL: c.DatabaseURL, Connections: 2, Workers: 1, Expiry: c.NodeExpiry, Log: c.Log})
	if err != nil {
		return err
	}
	defer db.Close()
	return explainMasterKey(access.Rotate(ctx, db, access.Rotation{Old: c.MasterKey, New: to, KeepOld: keepOld}))
}

func explainMasterKey(err error) error {
	if errors.Is(err, access.ErrWrongMasterKey) {
		return fmt.Errorf("%w: set ROOST_MASTER_KEY to the key of its first start, or of its latest `roost secrets rotate`", err)
	}
	return err
}
