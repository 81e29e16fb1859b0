package app

import (
	"context"
	"errors"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/storage"
)

// Migrate brings the database up to date, as a node does at its start.
func Migrate(ctx context.Context, c Config) error {
	db, err := storage.Open(ctx, storage.Options{URL: c.DatabaseURL, Connections: 2, Workers: 1, Expiry: c.NodeExpiry, Log: c.Log})
	if err != nil {
		return errors.New(domain.Detail(err))
	}
	db.Close()
	return nil
}
