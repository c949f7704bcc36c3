import json
from functools import partial

import pytest

from role_services.turns.speech import UNHEARD
from tests.simulator import stand_in
from tests.simulator.requests import assistant, body, result, user
from workbench.simulator import stand_in_reply, text
from workbench.simulator.script import ToolUse
from workbench.simulator.stand_in import NOTICE

TENT = {"product_id": "T-1", "title": "Dome tent"}
COAT = {"product_id": "C-1", "title": "Rain coat", "options": {"Size": ["S", "M"]}}
VARIANTS = [
    {"product_id": f"C-1-{size}", "option_values": {"Size": size}, "in_stock": size != "S"}
    for size in "SML"
]
CART = {"cart": {"lines": [COAT | {"quantity": 2}], "total": "20.00 USD"}}
SHOP = {
    "search_products": {"products": [TENT, COAT]},
    "get_product_details": COAT | {"variants": VARIANTS},
    "search_policies": {"policies": [{"title": "Returns", "text": "Within 30 days."}]},
    **dict.fromkeys(["add_to_cart", "get_cart", "remove_from_cart"], CART),
    **dict.fromkeys(["present_products", "present_answer"]),
    **dict.fromkeys(["present_comparison", "present_order_status", "checkout"]),
    "get_orders": {"orders": [{"order_id": "O-2"}, {"order_id": "O-1"}]},
}
chat = partial(stand_in.chat, shop=SHOP)


def test_a_request_is_searched_and_shown_and_only_the_first_reply_has_the_notice():
    calls, words = chat("I need a tent under $100")
    assert calls["search_products"] == {"query": "tent", "filters": {"max_price": 100}}
    assert list(calls)[1:] == ["present_answer", "present_products"]
    assert calls["present_answer"]["answer"] == f"{NOTICE} Here is what I found."
    assert words.count("not a model") == 1


def test_a_bundle_without_the_answer_tool_gets_text_a_card_and_suggestions():
    older = {name.replace("_answer", "_suggestions"): data for name, data in SHOP.items()}
    calls, words = chat("I need a tent", shop=older)
    assert list(calls)[1:] == ["present_products", "present_suggestions"]
    assert words.startswith(f"{NOTICE} Here is what I found.")


@pytest.mark.parametrize("closer", ["present_answer", "present_suggestions"])
def test_words_that_were_not_shown_are_said_again_as_plain_text(closer):
    messages = [user("I need a tent")]
    for name in ("search_products", "present_products", closer):
        messages += [
            assistant({"type": "tool_use", "id": name, "name": name, "input": {}}),
            user(result(name, stand_in.fenced(SHOP.get(name)))),
        ]
    names = ("search_products", "present_products", closer)
    tools = [{"name": name, "input_schema": {"type": "object"}} for name in names]
    reply = stand_in_reply(json.loads(body(*messages, user(UNHEARD), tools=tools)))
    assert reply.blocks[-1] == text(f"{NOTICE} Here is what I found.")
    assert not any(isinstance(block, ToolUse) for block in reply.blocks)


def test_a_family_is_added_as_the_variant_named_or_else_one_in_stock():
    calls, words = chat("coats", "Add two of the second one in large")
    assert calls["add_to_cart"] == {"product_id": "C-1-L", "quantity": 2}
    assert words.startswith("Added")
    assert chat("coats", "Add the coat")[0]["add_to_cart"]["product_id"] == "C-1-M"
    assert "add_to_cart" not in chat("coats", "Add the coat in small")[0]


def test_a_held_write_is_not_confirmed():
    _, words = chat("tents", "Add the first one", shop=SHOP | {"add_to_cart": None})
    assert words == "I could not add that to your cart."


def test_terms_are_quoted_and_the_cart_is_read_before_it_is_changed():
    assert "Within 30 days." in chat("What is your return policy?")[1]
    assert "2 x Rain coat" in chat("What is in my cart?")[1]
    assert chat("Remove the coat")[0] == {"get_cart": {}, "remove_from_cart": {"product_id": "C-1"}}


def test_tool_choice_and_the_tool_list_are_obeyed():
    assert chat("tents", tool_choice={"type": "none"})[0] == {}
    assert chat("tents", shop={"other": None})[0] == {}
    forced = {"type": "tool", "name": "get_cart"}
    assert chat("tents", tool_choice=forced, model="claude-sonnet-5")[0] == {"get_cart": {}}


def test_products_are_compared_and_a_full_cart_is_checked_out():
    entries = chat("coats", "Compare them")[0]["present_comparison"]["entries"]
    assert entries == [{"product_id": "T-1"}, {"product_id": "C-1"}]
    assert chat("Compare them")[0] == {}
    assert "checkout" in chat("I want to check out")[0]
    assert "checkout" not in chat("Checkout", shop=SHOP | {"get_cart": {"cart": {"lines": []}}})[0]


def test_the_order_named_or_else_the_newest_gets_a_card():
    assert chat("Where is my order?")[0]["present_order_status"]["order_id"] == "O-2"
    assert chat("Where is my order O-1?")[0]["present_order_status"]["order_id"] == "O-1"


def test_a_name_in_quotes_is_not_an_instruction():
    assert chat('Find "Add-on Cart"')[0]["search_products"] == {"query": "Add-on Cart"}
