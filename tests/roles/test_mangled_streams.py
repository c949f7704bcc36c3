import copy
import random

import pytest

from tests.harness.replies import DONE, answer
from workbench.simulator import (
    Mangled,
    ManualClock,
    Reply,
    Simulator,
    text,
    thinking,
    tool_use,
    web_search,
)


@pytest.fixture
async def simulator():
    """Unguarded, since a mangled id or usage makes the cache impossible to follow."""
    async with Simulator(clock=ManualClock(), responder=lambda _: DONE) as sim:
        yield sim


JUNK = [None, -1, 2**70, 1.5, "", " ", "text", "thinking", "tool_use", "a:b", [], {}, True]
WHOLE = Reply(
    thinking("Hm."),
    text("One moment."),
    web_search("lamps", ["Lamps"]),
    tool_use("get_cart", {}),
    answer("Here you are.", "More"),
)


def mangle(events, dice):
    events = copy.deepcopy(events)
    for _ in range(dice.randint(1, 3)):
        at, other = dice.randrange(len(events)), dice.randrange(len(events))
        match dice.choice(["drop", "repeat", "swap", "odd", "odd", "odd"]):
            case "drop":
                del events[at]
            case "repeat":
                events.insert(other, events[at])
            case "swap":
                events[at], events[other] = events[other], events[at]
            case "odd":
                holder = events[at]
                while (inner := [v for v in holder.values() if isinstance(v, dict)]) and (
                    dice.random() < 0.8
                ):
                    holder = dice.choice(inner)
                key = dice.choice([*holder, "citations", "cache_control", "input", "id"])
                holder[key] = copy.copy(dice.choice(JUNK))
    return events


async def test_after_any_mangled_stream_the_next_turn_is_answered(open_shop, simulator, no_backoff):
    shop, dice = await open_shop(shopping={"enable_web_search": True}), random.Random(7)
    for _ in range(8):
        session = await shop.session()
        for _ in range(5):
            simulator.script(Mangled(WHOLE, lambda events: mangle(events, dice)))
            turn = await session.say("Go")
            assert turn.complete
            assert turn.text.strip()
            assert (await session.say("And?")).text == "Done."
    # Only the API can tell a damaged signature. That costs one request, and the thinking.
    assert all("signature" in call.error for call in simulator.calls if call.error)
