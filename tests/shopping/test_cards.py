import pytest

from stillcart.agent.v1.cards_pb2 import PRODUCTS_LAYOUT_CAROUSEL
from tests.harness.replies import BOTTLE, DONE, LAMP, details
from workbench.simulator import Reply, text, tool_use

SUGGEST = tool_use("present_suggestions", {"suggestions": ["Add it", " Add\nit ", "More\u202e"]})


def products(*product_ids):
    picks = [{"product_id": id_, "reason": "Only\u202e 1.00\nUSD"} for id_ in product_ids]
    return tool_use("present_products", {"title": "Lamps", "picks": picks})


async def test_a_card_has_the_stores_facts_and_the_models_words_cleaned(shop, simulator):
    simulator.script(details(), Reply(text("Here."), products(LAMP, LAMP), SUGGEST))
    turn = await (await shop.session()).say("Lamps")

    card, suggestions = turn.of("ui")
    (pick,) = card.products.picks
    assert (card.component, card.products.layout) == ("products", PRODUCTS_LAYOUT_CAROUSEL)
    assert card.call_id == turn.of("tool_call")[1].call_id
    assert (pick.product.price.minor_units, pick.reason) == (4495, "Only 1.00 USD")
    assert pick.product.url
    assert suggestions.suggestions.suggestions == ["Add it", "More"]


@pytest.mark.parametrize(
    ("blocks", "settings", "rounds"),
    [
        ([products(LAMP), SUGGEST], {}, 2),
        ([products(LAMP), SUGGEST], {"close_on_presentation": False}, 3),
        ([products(LAMP)], {}, 3),
        ([products(LAMP, BOTTLE), SUGGEST], {}, 3),
        ([products(BOTTLE), SUGGEST], {}, 3),
        ([tool_use("get_cart", {}), SUGGEST], {}, 3),
    ],
)
async def test_only_clean_cards_with_suggestions_close_a_turn(
    open_shop, simulator, blocks, settings, rounds
):
    simulator.script(details(), Reply(*blocks), DONE, DONE)
    session = await (await open_shop(shopping=settings)).session()

    assert (await session.say("Lamps")).complete.rounds == rounds
    assert (await session.say("Thanks")).text == "Done."


async def test_unseen_ids_are_left_off_and_an_empty_card_is_held(shop, simulator):
    simulator.script(details(), Reply(products(BOTTLE, LAMP), products(BOTTLE)), DONE)
    session = await shop.session()
    turn = await session.say("Lamps")

    (card,) = turn.of("ui")
    assert [pick.product.id for pick in card.products.picks] == [LAMP]
    assert [result.gate for result in turn.of("tool_result")] == ["", "", "provenance"]
    assert all(BOTTLE in result for result in await session.results("present_products"))
