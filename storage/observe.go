package storage

import (
	"github.com/roost-server/roost/domain"
)

func (db *DB) observe(entry *domain.Entry) {
	if db.opts.Observer != nil {
		db.opts.Observer.Committed(entry)
	}
}
