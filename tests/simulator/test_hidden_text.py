import pytest

from tests.simulator.requests import ASK, assistant, body, result, user
from workbench.simulator import (
    Engine,
    Refusal,
    Reply,
    check_request,
    text,
    thinking,
    tool_use,
    web_search,
)

LONG = text("Returns are free. You have 30 days. Keep the tags on.")
LOOK = tool_use("look", {}, id="a")


def answer(*blocks, model="claude-sonnet-5-5"):
    return Engine().send(body(user("Hi"), model=model), Reply(*blocks))


def types(*blocks, **fields):
    return [block["type"] for block in answer(*blocks, **fields).content]


async def test_hidden_text_arrives_as_empty_thinking_that_is_accepted_back(sim, ask):
    sim.script(Reply(thinking("Hm"), LONG, LOOK), Reply(LONG))
    blocks = [block.model_dump(exclude_none=True) for block in (await ask(**ASK)).content]
    assert [block.get("thinking") for block in blocks] == ["Hm", "", None]
    messages = [user("Hi"), assistant(*blocks), user(result("a"))]
    assert (await ask(**ASK | {"messages": messages})).content[0].text == LONG["text"]


def test_hidden_text_is_bound_like_any_thinking():
    with pytest.raises(Refusal, match="bound to a different conversation"):
        check_request(body(user("Bye"), assistant(*answer(LONG, LOOK).content), user(result("a"))))


def test_hidden_text_is_billed_as_if_it_were_shown():
    shown = answer(LONG, LOOK, model="claude-sonnet-5")
    assert answer(LONG, LOOK).usage.output_tokens == shown.usage.output_tokens


@pytest.mark.parametrize(
    ("model", "short", "long"),
    [
        ("sonnet-5-5", "text", "thinking"),
        *[
            (model, "thinking", "thinking")
            for model in ("sonnet-5-6", "opus-5-5", "opus-5-6", "fable-5", "mythos-5-2", "unknown")
        ],
        *[(model, "text", "text") for model in ("haiku-5-5", "opus-5", "sonnet-5", "haiku-4-5")],
    ],
)
def test_the_model_decides_how_much_text_may_precede_a_call(model, short, long):
    assert types(text("One moment."), LOOK, model=f"claude-{model}")[0] == short
    assert types(LONG, LOOK, model=f"claude-{model}")[0] == long


@pytest.mark.parametrize(
    ("remark", "kind"),
    [
        ("It is $12.50 at example.com. Let me look...\n\n", "text"),
        ('Sure! You said "blue." Let me look', "thinking"),
        ("Two tents:\n- Ridge\n- Dome", "thinking"),
        ("はい。無料です。調べます。", "thinking"),
    ],
)
def test_a_sentence_ends_at_its_stop_or_with_its_line(remark, kind):
    assert types(text(remark), LOOK)[0] == kind


def test_text_is_counted_across_blocks_and_afresh_after_each_call():
    two = text("One. Two. ")
    assert types(two, two, LOOK) == ["thinking", "thinking", "tool_use"]
    assert types(two, LOOK, two, tool_use("look", {})) == ["text", "tool_use"] * 2


def test_text_that_no_client_call_follows_is_never_hidden():
    assert types(LOOK, LONG, model="claude-opus-5-6") == ["tool_use", "text"]
    assert "thinking" not in types(LONG, web_search("tents", ["Tents"]), LONG)
