"""Keeps credentials out of the log, and leaves every other byte of a request as it was."""

import re
from collections.abc import Iterable

import msgspec

from service_kit.json_bytes import digest

REDACTED = "[redacted]"

_CARRIES_CREDENTIAL = re.compile("auth|cookie|key|passw|secret|sig|token", re.IGNORECASE)
_SECRET_FIELD = re.compile("(authorization|api.?key|password|secret|token)$", re.IGNORECASE)
_API_KEY = re.compile(r"sk-ant-[\w-]{16,}")
_STRING = rb'"(?:[^"\\]++|\\.)*+"'
# A string, and if it is a key whose value is a string, that too.
_STRINGS = re.compile(rb"(%s)(?:(\s*:\s*)(%s))?" % (_STRING, _STRING))
_URL = re.compile(r"(https?://)(?:([^/?#]*)@)?([^/?#]*)([^?#]*)(.*)", re.IGNORECASE | re.DOTALL)
# A local server's key may be an ordinary word, which a prompt must be free to use.
_SHORTEST_IN_A_REQUEST = 12
_SHORTEST_IN_AN_ERROR = 4


class _McpServer(msgspec.Struct):
    url: str = ""
    authorization_token: str | None = None


class _Servers(msgspec.Struct):
    mcp_servers: list[_McpServer] | None = None


class Redactor:
    """For one call. `carriers` are its headers and query parameters, and `request` is JSON."""

    def __init__(self, carriers: Iterable[tuple[str, str]], request: bytes) -> None:
        try:
            servers = msgspec.json.decode(request, type=_Servers).mcp_servers or []
        except msgspec.ValidationError:
            servers = []
        secrets = {
            value.rpartition(" ")[2] for name, value in carriers if _CARRIES_CREDENTIAL.search(name)
        }
        secrets.update(server.authorization_token or "" for server in servers)
        self._secrets = sorted(secrets, key=len, reverse=True)
        self._server_urls = {server.url for server in servers if server.url}
        self._request = request

    def request(self) -> bytes:
        return _STRINGS.sub(self._redacted, self._request)

    def error(self, text: str) -> str:
        """A gateway may quote the key that it refuses."""
        return self._text(text, _SHORTEST_IN_AN_ERROR)

    def _redacted(self, match: re.Match[bytes]) -> bytes:
        first, colon, value = match.groups()
        rest = colon + self._string(msgspec.json.decode(first, type=str), value) if value else b""
        return self._string("", first) + rest

    def _string(self, field: str, spelled: bytes) -> bytes:
        if _SECRET_FIELD.search(field):
            return msgspec.json.encode(REDACTED)
        text = msgspec.json.decode(spelled, type=str)
        safe = self._text(text, _SHORTEST_IN_A_REQUEST)
        if field == "url" and text not in self._server_urls:
            safe = _without_secrets(safe, keep_path=True)
        return spelled if safe == text else msgspec.json.encode(safe)

    def _text(self, text: str, shortest: int) -> str:
        for url in self._server_urls:  # Some hosts put the token in the path.
            text = text.replace(url, _without_secrets(url, keep_path=False))
        for secret in self._secrets:
            if len(secret) >= shortest:
                text = text.replace(secret, REDACTED)
        return _API_KEY.sub(REDACTED, text)


def _without_secrets(url: str, *, keep_path: bool) -> str:
    """A digest stands for what is left out, because a link signed afresh is a cause of misses."""
    parts = _URL.fullmatch(url)
    if not parts:
        return url
    scheme, login, host, path, query = parts.groups()
    start = f"{scheme}{f'{REDACTED}@' if login else ''}{host}"
    kept, hidden = (path, query) if keep_path or path == "/" else ("", path + query)
    if not hidden:
        return start + kept
    return f"{start}{kept}{hidden[0]}[redacted-{digest(hidden.encode())[:8]}]"
