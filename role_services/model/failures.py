"""The ways in which a model call fails, and which of them an error from the API is. No I/O.

An error is classed by its type and code, which are stable, and by its status where a platform
gives no type. Its wording is read only for causes that have no code.
"""

import re
from collections.abc import Mapping
from datetime import timedelta
from typing import ClassVar

from role_services.model.endpoint import ModelEndpoint
from role_services.model.response_info import ResponseInfo, identifier
from stillcart.common.v1 import errors_pb2 as reasons
from stillcart.errors import StillcartError


class ModelFailure(StillcartError):
    """A model call that failed."""

    label: ClassVar[str]
    """Its class in logs and metrics."""


class Unavailable(ModelFailure):
    """The API failed in a way that may pass."""

    label = "unavailable"


class Overloaded(Unavailable):
    """The API has no capacity for us just now."""

    label = "overloaded"


class Unreachable(Unavailable):
    label = "unreachable"


class TimedOut(Unavailable):
    label = "timeout"


class BrokenReply(Unavailable):
    label = "broken_reply"


class Billing(ModelFailure):
    """The account has no credit, or has reached a spend limit."""

    label = "billing"


class BadCredential(ModelFailure):
    label = "credentials"


class Rejected(ModelFailure):
    """The API refused the request, and would refuse it again."""

    label = "rejected"


class PromptTooLong(Rejected):
    """The prompt does not fit the model's window."""

    label = "prompt_too_long"


class ThinkingRefused(Rejected):
    """Stored thinking belongs to another conversation, or its signature is missing or invalid."""

    label = "thinking_refused"


class HistoryRefused(Rejected):
    """The API points at something else in `messages`."""

    label = "history_refused"


LABELS = tuple(
    kind.label
    for kind in (
        Unavailable,
        Overloaded,
        Unreachable,
        TimedOut,
        BrokenReply,
        Billing,
        BadCredential,
        Rejected,
        PromptTooLong,
        ThinkingRefused,
        HistoryRefused,
    )
)

_BY_TYPE: dict[str, type[ModelFailure]] = {
    "invalid_request_error": Rejected,
    "not_found_error": Rejected,
    "authentication_error": BadCredential,
    "permission_error": BadCredential,
    "billing_error": Billing,
    "rate_limit_error": Overloaded,
    "overloaded_error": Overloaded,
    "api_error": Unavailable,
    "timeout_error": Unavailable,
    "request_too_large": PromptTooLong,
    # llama.cpp
    "exceed_context_size_error": PromptTooLong,
    # Bedrock, in mid-stream
    "validationException": Rejected,
    "throttlingException": Overloaded,
}
_BY_CODE: dict[str, type[ModelFailure]] = {
    "enforced_spend_limit_reached": Billing,
    "contract_spend_limit_reached": Billing,
    "linked_organization_spend_limit_reached": Billing,
    "linked_organization_billing_unavailable": Billing,
    "linked_billing_required": Billing,
    "request_body_too_large_after_decoding": PromptTooLong,
    "request_json_values_limit_exceeded": PromptTooLong,
    # Gateways that speak as OpenAI does
    "context_length_exceeded": PromptTooLong,
}
_BY_STATUS: dict[int, type[ModelFailure]] = {
    200: Unavailable,  # An error event in mid-stream arrives under the response's own status.
    401: BadCredential,
    402: Billing,
    403: BadCredential,
    408: Unavailable,
    409: Unavailable,
    413: PromptTooLong,
    429: Overloaded,
    529: Overloaded,
}


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


# "Too many tokens" is left out: it is how Bedrock words a rate limit.
_OVERFLOW = _any_of(
    r"(prompt|input) (is )?too long",  # The API, Vertex, Bedrock, Ollama
    r"exceed context limit",  # The API, counting max_tokens
    r"too many total text bytes",  # Bedrock
    r"request payload size exceeds",  # Vertex
    r"exceeds the available context size|context size has been exceeded",  # llama.cpp
    r"maximum (context|prompt) length",  # vLLM, OpenRouter
    r"context[ _]?(length|window)[ _]?exceed",  # LiteLLM
    r"(exceeds|greater than|longer than) (the )?(model's )?context (window|length)",  # LM Studio
    r"input token count.{0,40} exceeds",
)
_OWN_SPEND_LIMIT = _any_of(
    r"reached your specified .{0,20}usage limits", r"credit balance is too low"
)
_THINKING = _any_of(
    r"bound to a different conversation",
    r"thinking` block|thinking block",
    r"content\.\d+\.(redacted_)?thinking\b",
    r"content\.\d+\.signature\b",
)
_IN_MESSAGES = re.compile(r"\bmessages(\.\d|\[\d|: )")
# Credentials that the endpoint does not hold: fetched by a cloud's library, or a gateway's own.
_TOKENS = _any_of(
    r"\b(sk-|ya29\.)[\w.*-]{6,}",
    r"(?<=bearer )[\w.~+/=-]{16,}",
    r"(?<=x-amz-security-token:)\s?[\w+/=%]+",
)
_MAX_READ_CHARS = 10_000
_MAX_QUOTED_CHARS = 500


def unavailable(what: str, wait_s: int = 0, kind: type[ModelFailure] = Unavailable) -> ModelFailure:
    return kind(
        reasons.ERROR_REASON_MODEL_UNAVAILABLE,
        f"The Messages API {what}.",
        retry_after=timedelta(seconds=wait_s),
    )


def rejected(message: str, kind: type[ModelFailure] = Rejected) -> ModelFailure:
    return kind(reasons.ERROR_REASON_MODEL_REJECTED, message)


def bad_credential(what: str, endpoint: ModelEndpoint) -> ModelFailure:
    return BadCredential(
        reasons.ERROR_REASON_MODEL_CREDENTIALS, f"{what}: check {endpoint.credential_source}."
    )


def from_api(body: object, info: ResponseInfo, endpoint: ModelEndpoint) -> ModelFailure:
    """The failure that an error's body stands for. Its type and code go on `info`."""
    said, info.error_type, info.error_code = _read(body)
    kind, words = _classed(said, info), _quotable(said, endpoint)
    status = "in mid-stream" if info.status == 200 else info.status
    if kind is Billing:
        message = f"The Messages API account cannot pay for the request ({status}): {words}"
        return Billing(reasons.ERROR_REASON_MODEL_BILLING, message)
    if kind is BadCredential:
        what = f"The Messages API rejected the credential ({status}: {words})"
        return bad_credential(what, endpoint)
    if issubclass(kind, Unavailable):
        return unavailable(f"is not available ({words})", info.retry_after_s, kind)
    return rejected(f"The Messages API refused the request ({status}): {words}", kind)


def concluded(failure: ModelFailure, info: ResponseInfo) -> ModelFailure:
    """The failure as the host gets it: final if the server said so, and with the request's id."""
    message = failure.message
    if info.request_id:
        message += f" (request-id {info.request_id})"
    if failure.retryable and info.should_retry is False:
        return rejected(message)
    return type(failure)(failure.reason, message, retry_after=failure.retry_after)


def _read(body: object) -> tuple[str, str, str]:
    """An error's message, type and code, in whichever shape its platform gives them."""
    match body:
        case [first, *_]:  # Vertex, when streaming
            body = first
    match body:
        case {"error": Mapping() as error}:
            pass
        case {"error": str(text)} | {"detail": str(text)} | {"Message": str(text)} | str(text):
            error = {"message": text}
        case Mapping():  # Bedrock
            error = body
        case _:
            error = {}
    match error:
        case {"details": {"error_code": code}} | {"code": code}:
            pass
        case _:
            code = ""
    message = error.get("message")
    said = message[:_MAX_READ_CHARS] if isinstance(message, str) else ""
    return said, identifier(error.get("type")), identifier(code)


def _classed(said: str, info: ResponseInfo) -> type[ModelFailure]:
    if coded := _BY_CODE.get(info.error_code):
        return coded
    by_status = _BY_STATUS.get(info.status, Unavailable if info.status >= 500 else Rejected)
    kind = _BY_TYPE.get(info.error_type, by_status)
    # Gateways put these two general types on anything, so a status that says more outranks them.
    if kind in (Rejected, Unavailable) and by_status not in (Rejected, Unavailable):
        kind = by_status
    if kind is Billing or _OWN_SPEND_LIMIT.search(said):
        return Billing
    if _OVERFLOW.search(said):
        return PromptTooLong
    if kind is not Rejected:
        return kind
    if _THINKING.search(said):
        return ThinkingRefused
    if _IN_MESSAGES.search(said):
        return HistoryRefused
    return Unavailable if info.should_retry else Rejected


def _quotable(said: str, endpoint: ModelEndpoint) -> str:
    """The API's words as one printable line, without any credential that they quote."""
    for secret in endpoint.secrets:
        said = said.replace(secret, "[hidden]")
    printable = "".join(char if char.isprintable() else " " for char in said)
    line = _TOKENS.sub("[hidden]", " ".join(printable.split()))
    return line[:_MAX_QUOTED_CHARS] or "no reason given"
