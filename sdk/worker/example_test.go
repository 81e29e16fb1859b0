package worker_test

import (
	"context"
	"fmt"
	"sync"

	"github.com/roost-server/roost/sdk"
	"github.com/roost-server/roost/sdk/roosttest"
	"github.com/roost-server/roost/sdk/worker"
)

type place struct {
	City string `json:"city" jsonschema:"The city's name in English"`
}

func forecast(ctx context.Context, p place) (string, error) {
	call := worker.CallOf(ctx)
	call.Log.Info("Looking at the sky", "city", p.City)
	call.Metrics.Add("forecasts", 1)
	return "Rain in " + p.City, nil
}

func Example() {
	ctx, stop := context.WithCancel(context.Background())
	server := must(roosttest.Shared())
	client := sdk.NewClient(server.URL, must(server.NewUser(ctx)))
	model := roosttest.NewModel(roosttest.Call("forecast", place{"Bergen"}), roosttest.Say("Take an umbrella."))
	defer model.Close()

	w := worker.New(client, model.Drive(worker.Agent{
		Name:  "weather",
		Tools: []worker.Tool{worker.Func("forecast", "Says what the weather will be.", forecast)},
	}), nil)
	if err := w.Apply(ctx); err != nil {
		panic(err)
	}
	var working sync.WaitGroup
	working.Go(func() { fmt.Println("stopped:", w.Work(ctx)) })

	execution := must(client.Run(ctx, "weather", sdk.ExecuteInput{Message: new("What shall I wear in Bergen?")}))
	fmt.Println(string(*execution.ToolCalls[0].Result), execution.Text)
	stop()
	working.Wait()
	// Output:
	// "Rain in Bergen" Take an umbrella.
	// stopped: <nil>
}

// A tool's function can be tested without a server.
func ExampleWithCall() {
	whoami := func(ctx context.Context, _ struct{}) (string, error) {
		call := worker.CallOf(ctx)
		call.Log.Info("This line is discarded")
		call.Metrics.Add("and.this.count", 1)
		return call.EndUser, nil
	}
	fmt.Println(whoami(worker.WithCall(context.Background(), worker.Call{EndUser: "kim"}), struct{}{}))
	// Output: kim <nil>
}
