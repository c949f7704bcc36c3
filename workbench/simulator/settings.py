"""What the API refuses in a request's settings, most of it because the model lacks them."""

from workbench.simulator.errors import Refusal
from workbench.simulator.request import API_VERSION, Request

MIN_THINKING_BUDGET = 1024


def check_settings(request: Request) -> None:
    body = request.body
    _check_sampling(request)
    _check_thinking(request)
    _check_effort(request)
    if body.tool_choice.forces and not request.model.forced_tool:
        raise Refusal(
            f"tool_choice: {body.model} does not support forced tool use. Use `auto` or `none`."
        )
    if body.max_tokens == 0 and (body.stream or body.tool_choice.forces):
        raise Refusal("max_tokens: 0 cannot be combined with streaming or a forced tool.")


def _check_sampling(request: Request) -> None:
    for name in ("temperature", "top_p", "top_k"):
        value = getattr(request.body, name)
        if value is None:
            continue
        if request.version >= API_VERSION:
            raise Refusal(f"{name}: not supported in API version {request.version}. Leave it out.")
        if name != "top_k" and not 0 <= value <= 1:
            raise Refusal(f"{name}: range: 0..1")


def _check_thinking(request: Request) -> None:
    body, model = request.body, request.model
    thinking = body.thinking or {}
    form = thinking.get("type")
    if form == "disabled" and model.thinking == "always":
        raise Refusal(f"thinking: cannot be `disabled` on {body.model}. Leave it out.")
    if form == "adaptive" and model.thinking == "not_adaptive":
        raise Refusal(f"thinking: {body.model} does not support `adaptive`. Leave it out.")
    if form != "enabled":
        return
    if not model.thinking_budget:
        raise Refusal(f"thinking: {body.model} does not support `enabled` with a budget.")
    budget = thinking.get("budget_tokens")
    if not isinstance(budget, int) or budget < MIN_THINKING_BUDGET:
        raise Refusal(f"thinking.enabled.budget_tokens: must be at least {MIN_THINKING_BUDGET}.")
    if body.tool_choice.forces:
        raise Refusal("Thinking may not be enabled when tool_choice forces tool use.")


def _check_effort(request: Request) -> None:
    effort, levels = (request.body.output_config or {}).get("effort"), request.model.efforts
    if effort is not None and effort not in levels:
        raise Refusal(
            f"This model does not support effort level {effort!r}. "
            f"Supported levels: {', '.join(sorted(levels)) or 'none'}."
        )
