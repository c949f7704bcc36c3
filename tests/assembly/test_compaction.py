import pytest

from tests.assembly.histories import Conversation, context, extends, told
from workbench.simulator import Reply, text, thinking, tool_use

SEARCHING = (Reply(thinking("Hm."), tool_use("search_products", {})), Reply(text("Here.")))
CONTEXT = context(cart=["a line of the cart"] * 10)


async def long_chat(stub, turns=6):
    chat = Conversation(stub)
    for _ in range(turns):
        await chat.turn("Boots", *SEARCHING, result_text="x" * 4000, context=CONTEXT)
    return chat


@pytest.mark.parametrize(("model", "thinks"), [("claude-sonnet-5-5", 0), ("claude-sonnet-5", 6)])
async def test_the_oldest_results_go_until_half_is_left_with_the_thinking_they_bind(
    serve, model, thinks
):
    chat = await long_chat(await serve(model=model))
    before = list(chat.messages)
    response = await chat.compact(prompt_tokens=100_000)
    assert 0.3 < len(b"".join(chat.messages)) / len(b"".join(before)) <= 0.5
    assert response.results_cleared == b"".join(chat.messages).count(b"Old result cleared") == 5
    assert chat.messages[-2:] == before[-2:]
    assert b"".join(chat.messages).count(b"signature") == thinks
    assert set(told(await chat.turn("More", context=CONTEXT))) == {"cart"}


async def test_one_rewrite_is_followed_by_requests_that_extend_each_other(serve):
    chat = await long_chat(await serve(compact_history_above_tokens=9_000))
    cleared, later = [], []
    for _ in range(4):
        usage = chat.usages[-1]
        size = (
            usage.input_tokens + usage.cache_read_input_tokens + usage.cache_creation_input_tokens
        )
        cleared.append(bool((await chat.compact(prompt_tokens=size)).results_cleared))
        later.append(await chat.turn("Thanks", context=CONTEXT))
    assert cleared == [True, False, False, False]
    assert all(map(extends, later[1:], later))


@pytest.mark.parametrize(("threshold", "tokens"), [(100_000, 99_999), (0, 10**6)])
async def test_nothing_is_done_below_the_threshold_unless_no_size_is_given(
    serve, threshold, tokens
):
    chat = await long_chat(await serve(compact_history_above_tokens=threshold), turns=3)
    assert not (await chat.compact(prompt_tokens=tokens)).edit.replace
    assert (await chat.compact()).edit.replace


async def test_the_newest_turn_is_spared_and_less_than_a_quarter_is_not_worth_an_edit(serve):
    chat = await long_chat(await serve(), turns=1)
    await chat.turn("Tents", *SEARCHING, result_text="x" * 20_000)
    response = await chat.compact()
    assert (response.results_cleared, len(response.edit.replace)) == (0, 0)
