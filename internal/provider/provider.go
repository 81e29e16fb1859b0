// Package provider picks the adapter for a model service. Each protocol has a package below it.
package provider

import (
	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/internal/provider/chat"
	"github.com/roost-server/roost/internal/provider/wire"
	"github.com/roost-server/roost/internal/safehttp"
)

// Open returns the adapter for a target. It does no I/O, and is cheap enough to call for each model call.
func Open(clients *safehttp.Clients, target domain.Target) domain.Provider {
	return chat.New(wire.NewClient(clients, target))
}
