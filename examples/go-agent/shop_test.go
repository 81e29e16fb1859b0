package main

import (
	"os"
	"strings"
	"testing"

	"github.com/roost-server/roost/sdk"
	"github.com/roost-server/roost/sdk/roosttest"
)

func TestMain(m *testing.M) { os.Exit(roosttest.Main(m)) }

var kims = orderRef{ID: "ORD-10442"}

func TestARefundWaitsForApproval(t *testing.T) {
	t.Parallel()
	kit := roosttest.New(t)
	agent := kit.Serve(newShop().agent(), roosttest.Call("refund", kims), roosttest.Say("It is refunded."))

	waiting := kit.Await(agent.Start(sdk.ExecuteInput{Message: new("Please refund my order."), EndUser: new("kim")}))
	done := kit.Decide(waiting, true)

	if result := string(*done.ToolCalls[0].Result); !strings.Contains(result, `"refunded"`) {
		t.Errorf("the tool answered %s", result)
	}
}

func TestNobodyElseSeesTheOrder(t *testing.T) {
	t.Parallel()
	kit := roosttest.New(t)
	agent := kit.Serve(newShop().agent(), roosttest.Call("get_order", kims), roosttest.Say("I found no such order."))

	done := kit.Await(agent.Start(sdk.ExecuteInput{Message: new("Where is ORD-10442?"), EndUser: new("sam")}))

	if call := done.ToolCalls[0]; call.Status != sdk.ToolCallStatusFailed {
		t.Errorf("the call is %s, with %s", call.Status, *call.Result)
	}
}
