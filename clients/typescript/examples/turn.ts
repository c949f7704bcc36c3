// Plays one shopping turn: node turn.js HOST:PORT

import { customer, ErrorReason, StillcartClient } from "@stillcart/client";

const client = new StillcartClient(process.argv[2] ?? "");
const turn = client.runTurn({ principal: customer("customer-1"), message: "I need a rain jacket" });

try {
  let round: number | undefined;
  for await (const { event } of turn) {
    switch (event.case) {
      case "textDelta":
        if (round !== undefined && round !== event.value.round) process.stdout.write("\n\n");
        round = event.value.round;
        process.stdout.write(event.value.text);
        break;
      case "turnComplete":
        console.log(`\nstop_reason: ${event.value.stopReason}`);
        break;
      case "error":
        console.error(`\n${ErrorReason[event.value.reason]}: ${event.value.message}`);
        process.exitCode = 1;
        break;
    }
  }
} finally {
  client.close();
}
