"""The API's errors: a status, the type that goes with it, and a message."""

ERROR_TYPES = {
    400: "invalid_request_error",
    401: "authentication_error",
    402: "billing_error",
    403: "permission_error",
    404: "not_found_error",
    413: "request_too_large",
    429: "rate_limit_error",
    500: "api_error",
    504: "timeout_error",
    529: "overloaded_error",
}


class Refusal(Exception):
    """A request that the API would not serve, with the status and message that it would send."""

    def __init__(self, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.message = message
        self.status = status


class Overflow(Refusal):
    """A prompt over the model's window."""

    def __init__(self, tokens: int, window: int) -> None:
        super().__init__(f"prompt is too long: {tokens} tokens > {window} maximum")
        self.tokens = tokens
        self.window = window


def error_type(status: int) -> str:
    return ERROR_TYPES.get(status, ERROR_TYPES[400 if status < 500 else 500])


def error_status(type: str) -> int:
    return next((status for status, name in ERROR_TYPES.items() if name == type), 500)


def error_body(type: str, message: str, code: str | None, request_id: str) -> dict[str, object]:
    details = {} if code is None else {"details": {"error_code": code}}
    error = {"type": type, "message": message, **details}
    return {"type": "error", "error": error, "request_id": request_id}
