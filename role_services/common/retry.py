"""The one retry policy, for the model and for other services alike."""

import asyncio
import math
import random
import time
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import TypeVar

from stillcart.errors import StillcartError

T = TypeVar("T")

ATTEMPTS = 3
_FIRST_DELAY_S = 0.5
_MOST_JITTER_S = 1.0
# Someone is waiting. A longer pause is the caller's to take, so it is passed on as an error.
_LONGEST_WAIT_S = 10.0


def soon() -> timedelta:
    """What an error of our own asks for when the other side has named no wait."""
    return timedelta(seconds=_FIRST_DELAY_S)


async def with_retries(
    attempt: Callable[[], Awaitable[T]],
    *,
    retry_if: Callable[[StillcartError], bool] = lambda _: True,
    before_retry: Callable[[], None] = lambda: None,
    deadline: float = math.inf,
) -> T:
    """Runs `attempt` until it succeeds, fails for good, or has had its tries.

    The wait doubles, and is never shorter than the one that the error asks for. Jitter comes on
    top, so that replicas spread out. No try starts after `deadline`, on the monotonic clock. The
    error that is passed on asks for the next wait in the series.
    """
    tries = 0
    while True:
        try:
            return await attempt()
        except StillcartError as error:
            if error.retry_after is None or not retry_if(error):
                raise
            least = max(_FIRST_DELAY_S / 2 * 2**tries, error.retry_after.total_seconds())
            wait = least + random.uniform(0, min(least, _MOST_JITTER_S))
            tries += 1
            if tries == ATTEMPTS or least > _LONGEST_WAIT_S or time.monotonic() + wait >= deadline:
                error.retry_after = timedelta(seconds=wait)
                raise
        before_retry()
        await asyncio.sleep(wait)
