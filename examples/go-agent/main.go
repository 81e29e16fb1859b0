// Command go-agent serves an agent whose tools are Go functions.
package main

import (
	"cmp"
	"context"
	"log"
	"os"
	"os/signal"
	"syscall"

	"github.com/roost-server/roost/sdk"
	"github.com/roost-server/roost/sdk/worker"
)

func main() {
	if err := serve(); err != nil {
		log.Fatal(err)
	}
}

func serve() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	client := sdk.NewClient(cmp.Or(os.Getenv("ROOST_URL"), "http://127.0.0.1:8080"), os.Getenv("ROOST_API_KEY"))
	return worker.New(client, newShop().agent(), nil).Serve(ctx)
}
