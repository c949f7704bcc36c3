// Turn plays one shopping turn: go run . HOST:PORT
package main

import (
	"context"
	"fmt"
	"log"
	"os"

	stillcart "stillcart.example/client"
	agentv1 "stillcart.example/client/gen/stillcart/agent/v1"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: turn HOST:PORT")
	}
	client, err := stillcart.NewClient(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	defer client.Close()

	request := &agentv1.RunTurnRequest{Principal: stillcart.Customer("customer-1"), Message: "I need a rain jacket"}
	for event, err := range client.RunTurn(request).Events(context.Background()) {
		if err != nil {
			log.Fatal(err)
		}
		switch event := event.Event.(type) {
		case *agentv1.TurnEvent_TextDelta:
			fmt.Print(event.TextDelta.Text)
		case *agentv1.TurnEvent_ToolCall:
			fmt.Printf("\n[%s]\n", event.ToolCall.Tool)
		case *agentv1.TurnEvent_TurnComplete:
			fmt.Println("\nstop_reason:", event.TurnComplete.StopReason)
		case *agentv1.TurnEvent_Error:
			log.Fatalf("%s: %s", event.Error.Reason, event.Error.Message)
		}
	}
}
