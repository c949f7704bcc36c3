"""The soak's model. What it says follows from the request alone; the test sets only its pace.

A shopper's turn reads a product of its own and adds one to the cart. An operator's reads a listing
and stages a restock. Every reply has signed thinking, so a history that was changed gets a 400.
"""

import asyncio
import re

from role_services.tools.outcome import NOT_RUN, UNKNOWN
from tests.harness.shop import unfenced
from tests.merchant.desk import restock
from workbench.simulator import HttpError, Pause, Reply, StreamError, text, thinking, tool_use

SESSION_TURNS = 5
PRESSED, RESTOCKED = "mug", "pot"
GOODS = [PRESSED, RESTOCKED, *(f"pan-{number + 1}" for number in range(SESSION_TURNS))]
STOCK, RESTOCK = 1000, 7
MESSAGE = re.compile(r"Turn (\d+) of (\S+)")
READ, WRITE, CLOSE = range(3)


def message(number, name):
    return f"Turn {number} of {name}"


def product_of(number):
    return f"pan-{number}"


def closing(said):
    return f"That was all for {said}."


def blocks_of(messages):
    return [block for each in messages for block in each["content"]]


def results(blocks, tool):
    ids = {block["id"] for block in blocks if block.get("name") == tool}
    return [block for block in blocks if block.get("tool_use_id") in ids]


def says(result, outcome):
    return outcome.text in result["content"][0]["text"]


def shop(blocks, number):
    product = product_of(number)
    if all(result.get("is_error") for result in results(blocks, "get_product_details")):
        return READ, tool_use("get_product_details", {"product_id": product})
    add = WRITE, tool_use("add_to_cart", {"product_id": product, "quantity": 1})
    adds = results(blocks, "add_to_cart")
    if not adds or says(adds[-1], NOT_RUN):
        return add
    if says(adds[-1], UNKNOWN):
        since = blocks[blocks.index(adds[-1]) :]
        carts = [result for result in results(since, "get_cart") if not result.get("is_error")]
        if not carts:
            return READ, tool_use("get_cart", {})
        lines = unfenced(carts[-1]["content"][0]["text"])["cart"]["lines"]
        if all(line["product_id"] != product for line in lines):
            return add
    return CLOSE, None


def keep_shop(blocks, number):
    if all(result.get("is_error") for result in results(blocks, "get_listing")):
        return READ, tool_use("get_listing", {"listing_id": RESTOCKED})
    tool, arguments = restock(RESTOCK, RESTOCKED)
    if all(says(result, NOT_RUN) for result in results(blocks, tool)):
        return WRITE, tool_use(tool, arguments)
    return CLOSE, None


class Model:
    """After `hold`, each turn stops in the middle of one of its replies until `release`.

    Shoppers stop at different steps. An operator stops at the last.

    Attributes:
        stalls: For a message, the event that its last reply waits for.
        storm: While it is set, chooses whether a request is turned away at once or in mid-reply.
    """

    def __init__(self):
        self.held = set()
        self.stalls = {}
        self.storm = None
        self._flowing = asyncio.Event()
        self._flowing.set()

    def hold(self):
        self.held.clear()
        self._flowing = asyncio.Event()

    def release(self):
        self._flowing.set()

    def __call__(self, request):
        blocks = blocks_of(request["messages"])
        start = max(n for n, block in enumerate(blocks) if MESSAGE.fullmatch(block.get("text", "")))
        said = MESSAGE.fullmatch(blocks[start]["text"])
        number, name = int(said[1]), said[2]
        is_operator = name.startswith("operator")
        step, call = (keep_shop if is_operator else shop)(blocks[start:], number)
        pause = []
        if step == (CLOSE if is_operator else (number + sum(name.encode())) % 3):
            pause.append(Pause(self._flowing))
            self.held.add(said[0])
        if step == CLOSE and said[0] in self.stalls:
            pause.append(Pause(self.stalls[said[0]]))
        opening = thinking(f"Step {step}."), text("One moment. ")
        reply = Reply(*opening, *pause, call or text(closing(said[0])))
        return self.storm.choice([HttpError(529), StreamError(reply)]) if self.storm else reply
