package sdk_test

import (
	"context"
	"errors"
	"fmt"

	"github.com/roost-server/roost/sdk"
)

func ExampleClient_Events() {
	ctx, client := context.Background(), newClient()
	defer applyScripted(client, "greeter", "Hello, Kim.")()

	id := must(client.Start(ctx, "greeter", sdk.ExecuteInput{Message: new("Hello"), EndUser: new("kim")}))
	for event, err := range client.Events(ctx, id, 0) {
		if err != nil {
			panic(err)
		}
		switch event.Type {
		case sdk.TextDelta:
			fmt.Print(event.Text)
		case sdk.ExecutionFinished:
			fmt.Println("", event.Status)
		}
	}
	// Output: Hello, Kim. SUCCEEDED
}

func ExampleClient_Run() {
	ctx, client := context.Background(), newClient()
	defer applyScripted(client, "greeter", "Hello, Kim.")()

	if _, err := client.Run(ctx, "greeter", sdk.ExecuteInput{Message: new("Hello"), Session: new("first"), EndUser: new("kim")}); err != nil {
		panic(err)
	}
	for message, err := range client.Messages(ctx, "greeter", "first", "kim") {
		if err != nil {
			panic(err)
		}
		fmt.Println(message.Role, message.Text)
	}
	// Output:
	// ASSISTANT Hello, Kim.
	// USER Hello
}

func ExampleError() {
	_, err := sdk.ApplyAgent(context.Background(), newClient(), sdk.AgentInput{"name": "Not a name"})
	if refusal, ok := errors.AsType[*sdk.Error](err); ok {
		fmt.Println(refusal.Code, refusal.Fields[0].Path)
	}
	// Output: INVALID_INPUT name
}
