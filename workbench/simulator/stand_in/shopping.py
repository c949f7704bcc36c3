"""The stand-in's rules for a shopper. They know English phrasing and nothing of any catalogue."""

import re
from collections.abc import Sequence

from workbench.simulator.request import Json
from workbench.simulator.script import Part, text, tool_use
from workbench.simulator.stand_in.conversation import Conversation, Exchange

_HELP = (
    "I can search the catalogue, add to or remove from your cart, and quote the shop's terms. "
    "Tell me what you are looking for."
)
_PICKS = 4
_MAX_QUERY = 200

_ADD = r"add|(?:i'll|i will) take|put\b.*\b(?:cart|basket)|buy (?:it|that|the)"
_REMOVE = r"remove|delete|take\b.*\bout"
_TERMS = r"returns?|refunds?|exchanges?|warranty|guarantee|polic(?:y|ies)|shipping|delivery|fees?"
_ORDERS = r"(?:my|last|recent) (?:orders?|parcel|package)"
_SMALL_TALK = "hello hi hey there thanks thank bye goodbye ok okay yes no help who how"
_FILLER = frozenset(
    f"""{_SMALL_TALK} a about am an and any are buy can could do does find for get give good got
    have i i'd i'm in is it like look looking me my need of on or please recommend search see sell
    show some something that the this to want what what's which with would you your""".split()
)
_PRICE_CAP = re.compile(
    r"\b(?:under|below|less than|up to|at most)\s+[$€£]?(\d{1,3}(?:,\d{3})+|\d{1,9})(\.\d+)?"
    r"(?:\s*(?:dollars|euros|pounds|usd|eur|gbp)\b)?",
    re.IGNORECASE,
)
_ORDINALS = ("first|1st", "second|2nd", "third|3rd", "fourth|4th")
_NUMBERS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "ten": 10, "twelve": 12}
_COUNT = rf"(\d{{1,3}}|{'|'.join(_NUMBERS)})"
_QUANTITY = re.compile(rf"\b(?:add|take|buy|put) {_COUNT}\b|\b{_COUNT} of\b", re.IGNORECASE)
_SIZE_WORDS = {"s": "small", "m": "medium", "l": "large"}


def propose(talk: Conversation) -> list[Part]:
    """The next reply. Each rule calls a tool at most once a turn, so every turn ends."""
    if talk.result("present_products", "present_suggestions"):
        return [text("Tell me if you would like one of them.")]
    if talk.says(_REMOVE):
        return _remove(talk)
    if talk.says(_ADD):
        return _add(talk)
    if talk.says(_ORDERS) and not talk.result("search_policies"):
        return _orders(talk)
    if talk.says(_TERMS) or talk.result("search_policies"):
        return _terms(talk)
    if talk.says("cart|basket"):
        return _cart(talk)
    if (details := talk.result("get_product_details")) and details.data:
        return _present(talk, [_product(details.data)])
    return _search(talk) if _query(talk) else [text(_HELP)]


def _search(talk: Conversation) -> list[Part]:
    search = talk.result("search_products")
    if search is None:
        arguments: Json = {"query": _query(talk)}
        if cap := _PRICE_CAP.search(talk.message):
            whole = cap[1].replace(",", "")
            arguments["filters"] = {"max_price": float(whole + cap[2]) if cap[2] else int(whole)}
        return _call(talk, "search_products", arguments, "Searching the catalogue")
    if search.data is None:
        return _trouble("search the catalogue")
    if products := search.data.get("products"):
        return _present(talk, products[:_PICKS])
    return [text("I found nothing for that. Try other words, or a higher price.")]


def _present(talk: Conversation, products: Sequence[Json]) -> list[Part]:
    if "present_products" not in talk.tools:
        return [text(f"I found: {', '.join(map(_title, products))}.")]
    picks = [{"product_id": product["product_id"]} for product in products]
    suggestions = ["Add the first one to my cart", "What is your return policy?"]
    return [
        text("Here is what I found."),
        tool_use("present_products", {"picks": picks}),
        tool_use("present_suggestions", {"suggestions": suggestions}),
    ]


def _add(talk: Conversation) -> list[Part]:
    if added := talk.result("add_to_cart"):
        return _confirm(added, "Added to your cart.", "add that to your cart")
    if details := talk.result("get_product_details"):
        if details.data is None:
            return _trouble("look that product up")
        product = _product(details.data)
    elif chosen := _choose(talk, _shown(talk)):
        product = chosen
        if product.get("options") and not product.get("variants"):
            lookup = {"product_id": product["product_id"]}
            return _call(talk, "get_product_details", lookup, "Checking the options")
    elif talk.result("search_products") or not _wanted(talk):
        return [text("I could not tell which product you mean. Search for it first.")]
    else:
        query = " ".join(_wanted(talk))[:_MAX_QUERY]
        return _call(talk, "search_products", {"query": query}, "Searching the catalogue")
    variant = _variant(talk, product.get("variants") or [product])
    if variant is None:
        return [text(f"{_title(product)} is out of stock in that version, so I added nothing.")]
    line = {"product_id": variant["product_id"], "quantity": _quantity(talk)}
    return _call(talk, "add_to_cart", line, "Adding to your cart")


def _remove(talk: Conversation) -> list[Part]:
    if removed := talk.result("remove_from_cart"):
        return _confirm(removed, "Removed from your cart.", "remove that from your cart")
    cart = talk.result("get_cart")
    if cart is None or cart.data is None:
        return _cart(talk)
    line = _choose(talk, cart.data.get("cart", {}).get("lines", []))
    if line is None:
        return [text(f"I removed nothing. {_describe_cart(cart.data)}")]
    return _call(talk, "remove_from_cart", {"product_id": line["product_id"]}, "Updating your cart")


def _cart(talk: Conversation) -> list[Part]:
    cart = talk.result("get_cart")
    if cart is None:
        return _call(talk, "get_cart", {}, "Reading your cart")
    return _trouble("read your cart") if cart.data is None else [text(_describe_cart(cart.data))]


def _terms(talk: Conversation) -> list[Part]:
    found = talk.result("search_policies")
    if found is None:
        query = {"query": talk.message[:_MAX_QUERY]}
        return _call(talk, "search_policies", query, "Reading the shop's terms")
    if found.data is None:
        return _trouble("read the shop's terms")
    if policies := found.data.get("policies"):
        return [text(f'From "{policies[0].get("title", "")}": {policies[0].get("text", "")}')]
    return [text("The shop's terms say nothing about that.")]


def _orders(talk: Conversation) -> list[Part]:
    found = talk.result("get_orders")
    if found is None:
        return _call(talk, "get_orders", {}, "Looking up your orders")
    if found.data is None:
        return _trouble("read your orders")
    if orders := found.data.get("orders"):
        return [text(f"Order {orders[0].get('order_id')}: {orders[0].get('status', 'placed')}.")]
    return [text("I found no orders.")]


def _call(talk: Conversation, tool: str, arguments: Json, status: str) -> list[Part]:
    if tool not in talk.tools:
        return [text("This shop does not offer that here.")]
    labelled = "status" in talk.tools[tool].get("properties", {})
    return [tool_use(tool, {"status": status, **arguments} if labelled else arguments)]


def _confirm(write: Exchange, done: str, attempt: str) -> list[Part]:
    if write.data is None:
        return _trouble(attempt)
    sentences = (done, write.data.get("note"), _describe_cart(write.data))
    return [text(" ".join(filter(None, sentences)))]


def _trouble(attempt: str) -> list[Part]:
    return [text(f"I could not {attempt}.")]


def _describe_cart(result: Json) -> str:
    cart = result.get("cart", {})
    lines = ", ".join(f"{line.get('quantity')} x {_title(line)}" for line in cart.get("lines", ()))
    total = f" The total is {cart['total']}." if "total" in cart else ""
    return f"Your cart holds {lines}.{total}" if lines else "Your cart is empty."


def _shown(talk: Conversation) -> list[Json]:
    """The products that the shopper last saw, in the order in which they were shown."""
    known: dict[str, Json] = {}
    shown: list[Json] = []
    for call in (*talk.earlier, *talk.turn):
        if call.tool == "search_products" and call.data and call.data.get("products"):
            shown = call.data["products"]
            known |= {product["product_id"]: product for product in shown}
        elif call.tool == "get_product_details" and call.data:
            product = _product(call.data)
            known[product["product_id"]] = product
        elif call.tool == "present_products":
            ids = [pick.get("product_id") for pick in call.input.get("picks", ())]
            shown = [known[id] for id in ids if id in known]
    return shown


def _choose(talk: Conversation, products: Sequence[Json]) -> Json | None:
    """By id, by place or by title; the first if the message only points ("it", "two of them")."""
    if not products:
        return None
    for product in products:
        if talk.says(re.escape(product["product_id"])):
            return product
    for index, ordinal in enumerate(_ORDINALS):
        if talk.says(ordinal):
            return products[index] if index < len(products) else None
    if talk.says("last"):
        return products[-1]
    wanted = {word.removesuffix("s") for word in _wanted(talk)}

    def overlap(product: Json) -> int:
        return len(wanted & {word.removesuffix("s") for word in _words(_title(product))})

    best = max(products, key=overlap)
    return best if overlap(best) or not wanted or talk.says("it|them|that|those|one") else None


def _variant(talk: Conversation, variants: Sequence[Json]) -> Json | None:
    """An in-stock variant among those that best match the options named in the message."""
    words = f" {' '.join(_words(_QUANTITY.sub(' ', talk.message)))} "

    def matches(variant: Json) -> int:
        values = (" ".join(_words(value)) for value in variant.get("option_values", {}).values())
        return sum(f" {v} " in words or f" {_SIZE_WORDS.get(v, v)} " in words for v in values)

    best = max(map(matches, variants))
    return next((v for v in variants if matches(v) == best and v.get("in_stock", True)), None)


def _quantity(talk: Conversation) -> int:
    found = _QUANTITY.search(talk.message)
    count = (found[1] or found[2]).casefold() if found else "1"
    return int(count) if count.isdecimal() else _NUMBERS.get(count, 1)


def _query(talk: Conversation) -> str:
    words = _words(_PRICE_CAP.sub(" ", talk.message))
    return " ".join(word for word in words if word not in _FILLER)[:_MAX_QUERY]


def _wanted(talk: Conversation) -> list[str]:
    """The words of a cart instruction that may name a product."""
    verbs = {"add", "put", "take", "i'll", "remove", "delete", "out", "from", "cart", "basket"}
    others = {"one", "them", "those", "first", "second", "third", "fourth", "last", *_NUMBERS}
    words = _query(talk).split()
    return [word for word in words if word not in verbs | others and not word.isdecimal()]


def _words(phrase: str) -> list[str]:
    """Split at spaces and punctuation, so that combining marks stay with their letters."""
    plain = phrase.lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    return re.findall(r"[^\s,.!?;:()\"/]+", plain)


def _product(details: Json) -> Json:
    product: Json = details.get("product", details)
    return product


def _title(product: Json) -> str:
    return str(product.get("title", product["product_id"]))
