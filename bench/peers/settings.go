package main

import (
	"encoding/json"

	"github.com/roost-server/roost/bench/internal/rig"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/internal/cli/bench"
	"github.com/roost-server/roost/internal/cli/bench/shop"
)

// recalled is how many memories a peer brings to each turn, which is about what Roost's defaults come to.
const recalled = 4

const toyTools = `[{"name": "get_order", "description": "Look up an order.",
	"parameters": {"type": "object", "properties": {"id": {"type": "string"}}, "required": ["id"]}}]`

// agent is what the peers and the relay are told of one workload.
type agent struct {
	Model        string          `json:"model"`
	Instructions string          `json:"instructions"`
	Tools        json.RawMessage `json:"tools"`
	// Orders is the mock's path for get_order, up to the id.
	Orders  string `json:"orders"`
	Recalls int    `json:"recalls"`
}

// writeSettings returns the variable that names a file of the agents. With recall, that has the memories too.
func writeSettings(r *rig.Rig, recall *rig.Recall) (string, error) {
	settings := map[string]any{"agents": []agent{
		{bench.RealTurn.Model, shop.Instructions, shop.Tools, "/shop/orders/", 0},
		{bench.ToolTurn.Model, bench.Instructions, []byte(toyTools), "/orders/", 0},
		{bench.LongStream.Model, bench.Instructions, []byte(toyTools), "/orders/", 0},
	}}
	if recall != nil {
		settings["agents"] = []agent{{recall.Turn.Model, shop.Instructions, shop.Tools, "/shop/orders/", recalled}}
		settings["memories"] = recall.Memories
	}
	path, err := r.WriteFile("settings.json", rawjson.Encode(settings))
	return "SETTINGS=" + path, err
}
