"""Seeded shopping sessions: what is said, when, on which page, and what the model answers."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from reference_store.model import Product
from workbench.bench.cost import shop
from workbench.simulator import Reply, text, tool_use

FIRST_IN_CART = shop.products(shop.KINDS[-1])[0]
"""Every cart starts with this, so that a shopper can add something before any search."""

_WEIGHTS = {"search": 4, "add": 2, "terms": 1.5, "order": 1, "four searches": 0.5, "small talk": 1}
_PAGE_MOVES = 0.5
_PAUSE_SIGMA = 1.2
_HOUR = 3_600
_SESSIONS_APART = 30 * 24 * _HOUR

_ANSWER = Reply(text(shop.prose(300)))
_BESIDE_A_CARD = tool_use(
    "present_answer", {"answer": shop.prose(300), "suggestions": ["Tell me more", "Something else"]}
)


@dataclass(frozen=True)
class Profile:
    name: str
    turns: int
    median_pause_s: float


PROFILES = (
    Profile("3 turns", 3, 40),
    Profile("8 turns", 8, 40),
    Profile("8 slow", 8, 200),
    Profile("24 turns", 24, 40),
)


@dataclass(frozen=True)
class Exchange:
    message: str
    replies: tuple[Reply, ...]
    grounding: Reply | None = None
    """The model's call for the read that must come first, where the service does not make it."""


@dataclass(frozen=True)
class Turn:
    at: float
    page: Product
    exchange: Exchange


@dataclass(frozen=True)
class Session:
    customer_id: str
    turns: tuple[Turn, ...]


def draw_session(profile: Profile, number: int, seed: int) -> Session:
    """The same for the same arguments. Profiles of equal length differ only in their pauses.

    A session starts at any moment of an hour, and long after the one numbered before it.
    """
    random = Random(f"{seed}/{profile.turns}/{number}")
    customer_id = f"{number:05}"
    catalogue = [product for kind in shop.KINDS for product in shop.products(kind)]
    at = shop.OPENING + (number + 1) * _SESSIONS_APART + random.uniform(0, _HOUR)
    page, wanted = random.choice(catalogue), FIRST_IN_CART
    turns = []
    for activity in random.choices(list(_WEIGHTS), list(_WEIGHTS.values()), k=profile.turns):
        if random.random() < _PAGE_MOVES:
            page = random.choice([product for product in catalogue if product != page])
        match activity:
            case "search" | "four searches":
                kinds = random.sample(shop.KINDS, 1 if activity == "search" else 4)
                picks = [shop.products(kinds[n % len(kinds)])[n] for n in range(4)]
                exchange, wanted = _search(kinds, picks), random.choice(picks)
            case "add":
                exchange = _add(wanted)
            case "terms":
                exchange = _terms(random.choice(shop.TERMS))
            case "order":
                exchange = _order(customer_id)
            case _:
                exchange = Exchange("Thanks, that helps. We are going away in May.", (_ANSWER,))
        turns.append(Turn(at, page, exchange))
        at += random.lognormvariate(math.log(profile.median_pause_s), _PAUSE_SIGMA)
    return Session(customer_id, tuple(turns))


def _search(kinds: Sequence[str], picks: Sequence[Product]) -> Exchange:
    searches = Reply(*(tool_use("search_products", {"query": kind}) for kind in kinds))
    reasons = [{"product_id": pick.id, "reason": shop.prose(110)} for pick in picks]
    card = Reply(_BESIDE_A_CARD, tool_use("present_products", {"picks": reasons}))
    return Exchange(f"I am looking for a good {' and a '.join(kinds)}.", (searches, card))


def _add(product: Product) -> Exchange:
    call = Reply(tool_use("add_to_cart", {"product_id": product.id}))
    return Exchange(f"Add the {product.title} to my cart, please.", (call, _ANSWER))


def _terms(term: str) -> Exchange:
    message = f"What is your {term} policy?"
    return Exchange(message, (_ANSWER,), Reply(tool_use("search_policies", {"query": message})))


def _order(customer_id: str) -> Exchange:
    arguments = {
        "order_id": shop.order_id(customer_id),
        "summary": shop.prose(300),
        "next_step": shop.prose(200),
    }
    card = Reply(_BESIDE_A_CARD, tool_use("present_order_status", arguments))
    return Exchange("Where is my order?", (card,), Reply(tool_use("get_orders", {})))
