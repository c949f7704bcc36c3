"""Replies and ids that many scripted conversations use."""

import asyncio

from workbench.simulator import Pause, Reply, text, tool_use

LAMP = "FW-1401"
BOTTLE = "FW-1501"
JACKET = "FW-1042"
JACKET_M = "FW-1042-M-MOSS"
JACKET_SOLD_OUT = "FW-1042-XL-EMBER"

DONE = Reply(text("Done."))


def calls(tool, **arguments):
    return Reply(tool_use(tool, arguments))


def details(product_id=LAMP):
    return calls("get_product_details", product_id=product_id)


def add(product_id=LAMP, **arguments):
    return calls("add_to_cart", product_id=product_id, **arguments)


def stalled(go_on=None):
    return Reply(text("One moment."), Pause(go_on or asyncio.Event()), text(" There."))


def answer(words, *suggestions):
    arguments = {"answer": words} | ({"suggestions": suggestions} if suggestions else {})
    return tool_use("present_answer", arguments)
