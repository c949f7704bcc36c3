import json

from tests.simulator.requests import assistant, body, result, user
from workbench.simulator import Engine, stand_in_reply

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
    **dict.fromkeys(["present_products", "present_suggestions"]),
}


def chat(*said, shop=SHOP, **fields):
    """The calls and the text of the last turn. A result of None is sent as plain text."""
    tools = [{"name": name, "input_schema": {"type": "object"}} for name in shop]
    messages = []
    for message in said:
        messages.append(user(message))
        calls, words = {}, ""
        for _ in range(5):
            request = body(*messages, tools=tools, **fields)
            content = Engine().send(request, stand_in_reply(json.loads(request))).content
            messages.append(assistant(*content))
            words += "".join(block.get("text", "") for block in content)
            used = [block for block in content if block["type"] == "tool_use"]
            calls |= {block["name"]: block["input"] for block in used}
            if not used:
                break
            messages.append(user(*(result(b["id"], fenced(shop[b["name"]])) for b in used)))
    return calls, words


def fenced(data):
    return f"<storefront_data>\n{json.dumps(data)}\n</storefront_data>" if data else "Plain text."


def test_a_request_is_searched_and_shown_and_only_the_first_reply_has_the_notice():
    calls, words = chat("I need a tent under $100")
    assert calls["search_products"] == {"query": "tent", "filters": {"max_price": 100}}
    assert list(calls)[1:] == ["present_products", "present_suggestions"]
    assert words.count("not a model") == 1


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
