package storage

import (
	"context"

	"github.com/lib/pq"
)

// EditDataKey implements access.DataKeyStore.
func (db *DB) EditDataKey(ctx context.Context, edit func(wrapped [][]byte) ([][]byte, error)) error {
	return db.Tx(ctx, func(ctx context.Context) error {
		// At the first start there is no row to lock. This mode lets a backup read on.
		if err := db.exec(ctx, `LOCK TABLE data_key IN EXCLUSIVE MODE`); err != nil {
			return err
		}
		wrapped, err := scan[[]byte](ctx, db, `SELECT wrapped FROM data_key`)
		if err != nil {
			return err
		}
		if wrapped, err = edit(wrapped); err != nil {
			return err
		}
		return db.exec(ctx, `
			WITH retired AS (DELETE FROM data_key WHERE wrapped <> ALL (?0::bytea[]))
			INSERT INTO data_key SELECT unnest(?0::bytea[]) ON CONFLICT DO NOTHING`, pq.ByteaArray(wrapped))
	})
}
