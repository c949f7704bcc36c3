package main

import (
	"encoding/json"
	"fmt"
)

type parcel struct {
	Carrier    string `json:"carrier"`
	LatestScan string `json:"latest_scan"`
	Expected   string `json:"expected"`
}

// The customer's parcels by order number. A real desk would ask its carriers.
var parcels = map[string]parcel{
	"A-1001": {Carrier: "Parcel Post", LatestScan: "Sorted in Zürich", Expected: "tomorrow"},
}

// runTool returns a tool's result as JSON, or an error for the model to read.
func runTool(name string, input json.RawMessage) ([]byte, error) {
	if name != "track_parcel" {
		return nil, fmt.Errorf("there is no tool named %q", name)
	}
	var arguments struct {
		OrderID string `json:"order_id"`
	}
	if err := json.Unmarshal(input, &arguments); err != nil {
		return nil, err
	}
	found, ok := parcels[arguments.OrderID]
	if !ok {
		return nil, fmt.Errorf("this customer has no order %q", arguments.OrderID)
	}
	return json.Marshal(found)
}
