"""The log's line for each model call. It holds no session id and nothing that a person typed."""

import logging
from collections.abc import Mapping

from role_services.model.failures import ModelFailure
from role_services.model.response_info import ResponseInfo
from role_services.model.usage import API_COUNTERS
from role_services.storage.ledger import Origin
from service_kit.enums import word
from stillcart.agent.v1.events_pb2 import MissCause, ModelCall
from stillcart.assembly.v1.deployment_pb2 import Deployment

log = logging.getLogger("stillcart.model_call")
error_log = logging.getLogger("stillcart.model_error")


def log_model_call(deployment: Deployment, origin: Origin, call: ModelCall) -> None:
    fields = {
        **_whose(deployment, origin, call.round),
        "stop_reason": call.stop_reason or "broken",
        **{name: getattr(call.usage, name) for name in API_COUNTERS},
        "expected_read_tokens": call.cache.expected_read_tokens,
        "miss_cause": word(MissCause, call.cache.miss_cause) or "none",
        "elapsed_ms": call.elapsed_ms,
        "api_request_id": call.api_request_id or "none",
    }
    log.info("model_call %s", _as_text(fields), extra=fields)


def log_failure(
    deployment: Deployment, origin: Origin, number: int, failure: ModelFailure, info: ResponseInfo
) -> None:
    """The API's message is left out, because it may quote the request."""
    fields = {
        **_whose(deployment, origin, number),
        "error_class": failure.label,
        "status": info.status,
        "error_type": info.error_type or "none",
        "error_code": info.error_code or "none",
        "api_request_id": info.request_id or "none",
    }
    error_log.warning("model_error %s", _as_text(fields), extra=fields)


def _whose(deployment: Deployment, origin: Origin, number: int) -> dict[str, object]:
    return {
        "role": deployment.role,
        "fingerprint": deployment.fingerprint[:12],
        "purpose": origin.purpose,
        "model": deployment.model.name,
        "round": number,
    }


def _as_text(fields: Mapping[str, object]) -> str:
    return " ".join(f"{name}={value}" for name, value in fields.items())
