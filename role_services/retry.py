"""The one retry policy, for the model and for other services alike."""

import asyncio
import random
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import TypeVar

from stillcart.errors import StillcartError

T = TypeVar("T")

ATTEMPTS = 3
_FIRST_DELAY_S = 0.5
# Someone is waiting. A longer pause is the caller's to take, so it is passed on as an error.
_LONGEST_WAIT_S = 10.0


async def with_retries(
    attempt: Callable[[], Awaitable[T]],
    *,
    retry_if: Callable[[StillcartError], bool] = lambda _: True,
    before_retry: Callable[[], None] = lambda: None,
) -> T:
    """Runs `attempt` until it succeeds, fails for good, or has had its tries.

    The wait doubles, is jittered so that replicas spread out, and is never shorter than the one
    that the error asks for. The error that is passed on asks for the next wait in the series.
    """
    tries = 0
    while True:
        try:
            return await attempt()
        except StillcartError as error:
            if error.retry_after is None or not retry_if(error):
                raise
            backoff = _FIRST_DELAY_S * 2**tries * random.uniform(0.5, 1)
            wait = max(backoff, error.retry_after.total_seconds())
            tries += 1
            if tries == ATTEMPTS or wait > _LONGEST_WAIT_S:
                error.retry_after = timedelta(seconds=wait)
                raise
        before_retry()
        await asyncio.sleep(wait)
