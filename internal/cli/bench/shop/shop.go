// Package shop is the content of the real turn: a support agent's instructions and tools, and the orders that it looks up.
package shop

import (
	_ "embed"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"time"

	"github.com/roost-server/roost/domain/rawjson"
)

var (
	// Instructions are 6 kB long.
	//go:embed instructions.txt
	Instructions string

	// Tools is a JSON list of 25 tools, each with a name, a description and its parameters. The first is get_order.
	//go:embed tools.json
	Tools []byte
)

type object = map[string]any

var (
	products = []string{"Walnut desk lamp", "Wool blanket, slate", "Oak side table", "Linen cushion cover", "Cast-iron pan, 28 cm", "Stoneware mug", "Jute rug, 160 × 230", "Brass wall hook"}
	places   = []string{"Leipzig, DE", "Köln, DE", "Venlo, NL", "Utrecht, NL", "Liège, BE", "Lille, FR"}
	notes    = []string{"Arrived at the sorting centre", "Left the sorting centre", "Loaded for the next depot", "Held for a check of its \"fragile\" label", "Scanned at the depot"}
)

// Order returns about 5 kB of JSON, which is the same for the same id. Orders differ, so that no store gains by their being alike.
func Order(id string) []byte {
	seed := fnv.New64()
	seed.Write([]byte(id))
	random := rand.New(rand.NewPCG(seed.Sum64(), 0))
	pick := func(from []string) string { return from[random.IntN(len(from))] }

	var items, events []object
	for range 10 {
		items = append(items, object{
			"sku": fmt.Sprintf("SKU-%07d", random.IntN(1e7)), "name": pick(products), "quantity": 1 + random.IntN(4),
			"unitPriceUsd": float64(random.IntN(20000)) / 100, "taxRate": 0.21, "warehouse": pick(places), "returnable": true,
		})
	}
	at := time.Date(2026, 3, 9, 8, 0, 0, 0, time.UTC)
	for range 30 {
		at = at.Add(time.Duration(random.IntN(10000)) * time.Second)
		events = append(events, object{"id": fmt.Sprintf("evt_%016x", random.Uint64()), "at": at, "place": pick(places), "note": pick(notes)})
	}
	return rawjson.Encode(object{
		"id": id, "status": "shipped", "carrier": "DHL", "due": "Friday", "items": items, "tracking": events,
		"customer": object{"id": fmt.Sprint("CUS-", random.IntN(1e4)), "language": "en", "city": pick(places)},
		"payment":  object{"id": fmt.Sprintf("pay_%016x", random.Uint64()), "method": "card", "status": "captured"},
	})
}
