"""A local Messages API for demos and tests: it bills, caches and refuses as the real one does.

It imports nothing else of Stillcart's, so it cannot share a mistake with the code that it checks.
"""

from workbench.simulator.blocks import Block, prompt_blocks
from workbench.simulator.cache import Usage
from workbench.simulator.call import Call
from workbench.simulator.clock import Clock, ManualClock
from workbench.simulator.engine import Answer, Engine, check_request
from workbench.simulator.errors import Refusal
from workbench.simulator.gateway import Gateway
from workbench.simulator.prompt import CacheRules
from workbench.simulator.script import (
    CutStream,
    Fault,
    HttpError,
    Mangled,
    Pause,
    Reply,
    Responder,
    Step,
    StreamError,
    spend_limit,
    text,
    thinking,
    tool_use,
    web_search,
    web_search_result,
)
from workbench.simulator.server import DUMMY_KEY, Simulator
from workbench.simulator.stand_in import stand_in_reply

__all__ = [
    "DUMMY_KEY",
    "Answer",
    "Block",
    "CacheRules",
    "Call",
    "Clock",
    "CutStream",
    "Engine",
    "Fault",
    "Gateway",
    "HttpError",
    "Mangled",
    "ManualClock",
    "Pause",
    "Refusal",
    "Reply",
    "Responder",
    "Simulator",
    "Step",
    "StreamError",
    "Usage",
    "check_request",
    "prompt_blocks",
    "spend_limit",
    "stand_in_reply",
    "text",
    "thinking",
    "tool_use",
    "web_search",
    "web_search_result",
]
