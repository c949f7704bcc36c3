"""Plays one shopping turn. With `stillcart up` running: python turn.py 127.0.0.1:7401"""

import os
import sys

from stillcart import AgentClient, ErrorReason, StillcartError, customer


def main(address: str) -> None:
    with AgentClient(address, token=os.environ.get("STILLCART_TOKEN") or None) as agent:
        session = agent.start_session(customer("customer-1"))
        for event in session.run_turn("I need a waterproof rain jacket"):
            match event.WhichOneof("event"):
                case "text_delta":
                    print(event.text_delta.text, end="", flush=True)
                case "ui":
                    for pick in event.ui.products.picks:
                        print(f"\n- {pick.product.title}", end="")
                case "turn_complete":
                    print(f"\nstop_reason: {event.turn_complete.stop_reason}")
                case "error":
                    sys.exit(f"{ErrorReason.Name(event.error.reason)}: {event.error.message}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Usage: python turn.py HOST:PORT")
    try:
        main(sys.argv[1])
    except StillcartError as error:
        sys.exit(f"{ErrorReason.Name(error.reason)}: {error.message}")
