// Ownloop runs two turns of an agent that keeps its own history, calls the model itself and runs
// its own tools. Stillcart only builds the requests.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"time"

	stillcart "stillcart.example/client"
	assemblyv1 "stillcart.example/client/gen/stillcart/assembly/v1"
)

func main() {
	address := flag.String("assembly", "", "the assembly service, as `host:port`")
	baseURL := flag.String("base-url", "", "the Messages API's `URL`, without /v1/messages")
	key := flag.String("api-key", "", "the `key` for that API")
	flag.Parse()
	if *address == "" || *baseURL == "" || *key == "" {
		fmt.Fprintln(os.Stderr, "All three flags are required.")
		flag.Usage()
		os.Exit(2)
	}
	if err := run(*address, model{*baseURL, *key}); err != nil {
		log.Fatal(err)
	}
}

func run(address string, model model) error {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	defer cancel()
	client, err := stillcart.NewClient(address)
	if err != nil {
		return err
	}
	defer client.Close()

	talk, err := begin(ctx, client.Assembly, model, "support")
	if err != nil {
		return err
	}
	for _, message := range []string{"Where is order A-1001?", "What happens if I am not home?"} {
		fmt.Println(">", message)
		facts := &assemblyv1.TurnContext{LocalTime: time.Now().Format(time.RFC3339)}
		if err := talk.turn(ctx, message, facts); err != nil {
			return err
		}
	}
	return nil
}
