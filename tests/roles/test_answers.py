"""Every turn ends in words that the person can read."""

import json

import msgspec
import pytest

from assembly_service.bundles.folder import load_bundles, save_bundle
from assembly_service.bundles.format import Tool, fingerprint_of
from role_services.turns.speech import UNHEARD
from stillcart import ErrorReason
from tests.harness.replies import DONE, LAMP, answer, details
from tests.harness.shop import ROLES
from workbench.simulator import Gateway, Mangled, Reply, text, thinking, tool_use

POLICY = "You have 30 days. Items must be unworn. We pay the postage. Refunds take a week."
SUGGEST = tool_use("present_suggestions", {"suggestions": ["Start a return"]})
CARD = tool_use("present_products", {"picks": [{"product_id": LAMP}]})


def reminders(call):
    return call.body.count(msgspec.json.encode(UNHEARD))


@pytest.mark.parametrize("role", ROLES)
async def test_an_answer_is_text_and_ends_the_turn(shop, simulator, role):
    words = 'Sehr "schön" \\ 🧥\nüber ' + POLICY
    simulator.script(Reply(tool_use("present_answer", json.dumps({"answer": words}))))
    turn = await (await shop.session(role=role)).say("Hello")

    assert (turn.text, turn.complete.stop_reason, turn.complete.rounds) == (words, "end_turn", 1)


async def test_an_answer_streams_before_its_call_is_whole(shop, simulator):
    def until_half(events):
        return events[: len(events) // 2]

    simulator.script(Mangled(Reply(answer(POLICY * 4)), until_half), Reply(answer("Again.")))
    turn = await (await shop.session()).say("Hello")

    first = turn[: turn.kinds.index("round_restarted")]
    streamed = "".join(event.text_delta.text for event in first)
    assert 0 < len(streamed) < len(POLICY * 4)
    assert (POLICY * 4).startswith(streamed)
    assert turn.text == "Again."


async def test_an_answer_shares_its_round_with_cards(shop, simulator):
    simulator.script(details(), Reply(answer(POLICY, "More"), CARD))
    turn = await (await shop.session()).say("Lamps")

    assert (turn.text, turn.complete.rounds) == (POLICY, 2)
    assert [ui.component for ui in turn.of("ui")] == ["products", "suggestions"]


async def test_a_card_that_is_held_earns_another_round(shop, simulator):
    simulator.script(Reply(answer("Here it is."), CARD), Reply(text("I could not show it.")))
    turn = await (await shop.session()).say("Lamps")

    assert turn.text == "Here it is.\nI could not show it."


@pytest.mark.parametrize(
    ("suggestions", "shown"),
    [(list("abcdef"), [list("abcd")]), ("a", []), (None, []), ([], []), ([" "], []), ([1], [])],
)
async def test_faulty_suggestions_do_not_cost_the_answer(shop, simulator, suggestions, shown):
    arguments = {"suggestions": suggestions, "answer": POLICY}
    simulator.script(Reply(tool_use("present_answer", arguments)))
    turn = await (await shop.session()).say("Hello")

    assert (turn.text, turn.complete.rounds) == (POLICY, 1)
    assert [ui.suggestions.suggestions for ui in turn.of("ui")] == shown


@pytest.mark.parametrize(
    "broken", ['{"answer":"It is 5" wide"}', '{"answer":"Hm","x":1}', '{"answer":" "}', "{}"]
)
async def test_a_broken_answer_is_taken_back_and_given_again(shop, simulator, broken):
    simulator.script(Reply(tool_use("present_answer", broken)), Reply(answer(POLICY)))

    assert (await (await shop.session()).say("Hello")).text == POLICY


async def test_a_button_can_still_present_suggestions_and_an_answer(shop):
    session = await shop.session()
    (buttons,) = (await session.press("present_suggestions", {"suggestions": ["More"]})).events
    (words,) = (await session.press("present_answer", {"answer": POLICY})).events

    assert (buttons.ui.suggestions.suggestions, words.text_delta.text) == (["More"], POLICY)


@pytest.fixture
async def on_an_older_bundle(open_shop, tmp_path):
    """A session whose bundle lists present_suggestions, and not present_answer."""
    await open_shop()
    (today,) = (each for each in load_bundles(tmp_path / "bundles") if each.role == "shopping")
    schema = {"type": "object", "properties": {"suggestions": {"type": "array"}}}
    definition = json.dumps({"name": "present_suggestions", "input_schema": schema})
    tools = [tool for tool in today.tools if tool.name != "present_answer"]
    older = msgspec.structs.replace(today, tools=(*tools, Tool("present_suggestions", definition)))
    save_bundle(tmp_path / "bundles", older)
    shop = await open_shop()
    session = await shop.session()
    shop.sql(f"UPDATE sessions SET fingerprint = '{fingerprint_of(older)}'")
    return session


@pytest.mark.parametrize("remark", [[], [Reply(text("Let me look."), tool_use("get_cart", {}))]])
async def test_words_hidden_ahead_of_a_call_are_asked_for_again(
    on_an_older_bundle, simulator, remark
):
    simulator.script(*remark, Reply(text(POLICY), SUGGEST), Reply(text(POLICY)))
    turn = await on_an_older_bundle.say("What is your return policy?")

    assert turn.text.count(POLICY) == len(turn.of("ui")) == 1
    assert [reminders(call) for call in simulator.calls[-2:]] == [0, 1]


async def test_a_short_answer_with_suggestions_still_takes_one_round(on_an_older_bundle, simulator):
    simulator.script(Reply(text("Thirty days."), SUGGEST))
    turn = await on_an_older_bundle.say("What is your return policy?")

    assert (turn.text, turn.complete.rounds) == ("Thirty days.", 1)


@pytest.mark.parametrize(
    "silent",
    [
        Reply(),
        Reply(text(" ")),
        Reply(thinking("Hm."), stop_reason="max_tokens"),
        Reply(stop_reason="tool_use"),
        Reply(tool_use("get_cart", {}), stop_reason="end_turn"),
        Reply(stop_reason="pause_turn"),
    ],
)
async def test_a_reply_that_says_nothing_is_tried_again_and_then_fails_in_words(
    shop, simulator, silent, no_backoff
):
    simulator.script(silent, DONE, silent, silent, silent, DONE)
    session = await shop.session()

    assert (await session.say("Hello")).text.strip() == "Done."
    error = (await session.say("Hello?", "second")).error
    assert error.reason == ErrorReason.ERROR_REASON_MODEL_UNAVAILABLE
    assert (await session.say("Hello?", "second")).text.strip() == "Done."


@pytest.mark.parametrize(
    "said", [Reply(text("Here."), CARD), Reply(answer("Here."), tool_use("get_cart", {}))]
)
async def test_a_turn_that_has_answered_may_end_on_an_empty_reply(shop, simulator, said):
    simulator.script(details(), said, Reply())
    turn = await (await shop.session()).say("Lamps")

    assert (turn.text, turn.complete.rounds) == ("Here.", 3)


async def test_a_last_round_that_calls_a_tool_all_the_same_gets_one_more(open_shop, simulator):
    simulator.gateway = Gateway(ignores_tool_choice=True)
    simulator.script(details(), details(), DONE)
    turn = await (await (await open_shop(shopping={"max_tool_iterations": 2})).session()).say("Go")

    assert (turn.text, reminders(simulator.calls[-1])) == ("Done.", 1)


async def test_suggestions_after_an_answer_that_was_shown_ask_for_nothing(shop, simulator):
    simulator.script(details(), Reply(text("Here."), CARD), Reply(SUGGEST))

    assert (await (await shop.session()).say("Lamps")).text == "Here."


async def test_a_whole_answer_under_the_wrong_stop_reason_is_taken(shop, simulator):
    simulator.script(Reply(answer(POLICY), stop_reason="end_turn"))
    turn = await (await shop.session()).say("Hello")

    assert (turn.text, len(simulator.calls)) == (POLICY, 1)


async def test_the_history_holds_what_was_read_of_an_answer_cut_short(shop, simulator):
    cut = tool_use("present_answer", '{"answer":"You have 30')
    simulator.script(Reply(cut, stop_reason="max_tokens"))
    session = await shop.session()
    turn = await session.say("Hello")

    assert (turn.text, turn.complete.stop_reason) == ("You have 30", "max_tokens")
    assert "You have 30" in (await session.results("present_answer"))[0]


async def test_a_turn_taken_up_only_to_be_reminded_has_its_context(open_shop, simulator):
    simulator.script(Reply(), Reply(), Reply(), DONE)
    session = await (await open_shop(shopping={"layout": "context_block"})).session()
    for _ in range(2):
        turn = await session.say("Hello", "turn", page={"id": LAMP})

    assert turn.text == "Done."
    assert LAMP in simulator.calls[-1].request["system"][1]["text"]
