package main

import (
	"context"
	"fmt"
	"sync"

	"github.com/roost-server/roost/sdk/worker"
)

// shop stands in for your database.
type shop struct {
	mu     sync.Mutex
	orders map[string]order
}

type order struct {
	Customer string  `json:"-"`
	Status   string  `json:"status"`
	TotalUSD float64 `json:"totalUsd"`
}

type orderRef struct {
	ID string `json:"id" jsonschema:"The order's id, such as ORD-10442"`
}

func newShop() *shop {
	return &shop{orders: map[string]order{"ORD-10442": {Customer: "kim", Status: "shipped", TotalUSD: 89.5}}}
}

func (s *shop) agent() worker.Agent {
	return worker.Agent{
		Name:         "shop",
		Instructions: "You help customers with their orders. Look an order up before you answer.",
		Tools: []worker.Tool{
			worker.Func("get_order", "Looks up one of the customer's orders.", s.getOrder, worker.Idempotent()),
			worker.Func("refund", "Refunds a whole order.", s.refund, worker.NeedsApproval(), worker.Idempotent()),
		},
	}
}

func (s *shop) getOrder(ctx context.Context, ref orderRef) (order, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.find(ctx, ref)
}

func (s *shop) refund(ctx context.Context, ref orderRef) (order, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	o, err := s.find(ctx, ref)
	if err != nil || o.Status == "refunded" {
		return o, err
	}
	o.Status = "refunded"
	s.orders[ref.ID] = o

	call := worker.CallOf(ctx)
	call.Log.Info("Refunded an order", "order", ref.ID)
	call.Metrics.Add("refunded_usd", o.TotalUSD)
	return o, nil
}

// find takes the customer from the execution, so that no model can be talked into naming another.
func (s *shop) find(ctx context.Context, ref orderRef) (order, error) {
	o, ok := s.orders[ref.ID]
	if !ok || o.Customer != worker.CallOf(ctx).EndUser {
		return order{}, fmt.Errorf("this customer has no order %s", ref.ID)
	}
	return o, nil
}
