"""Where the Messages API is, and the key for it."""

import os
from dataclasses import dataclass, field
from typing import Self

from service_kit.errors import StartupError


@dataclass(frozen=True)
class ModelEndpoint:
    """Both parts are explicit, so the SDK never goes looking for credentials."""

    api_key: str = field(repr=False)
    base_url: str

    @classmethod
    def from_environment(cls) -> Self:
        key = os.environ.get("ANTHROPIC_API_KEY", "").strip()
        if not key:
            raise StartupError("There is no API key: set ANTHROPIC_API_KEY.")
        if not (key.isascii() and key.isprintable()):
            raise StartupError("ANTHROPIC_API_KEY has characters that no key has: set it again.")
        url = os.environ.get("ANTHROPIC_BASE_URL") or "https://api.anthropic.com"
        if not url.startswith(("https://", "http://")):
            raise StartupError("ANTHROPIC_BASE_URL must start with https:// or http://.")
        return cls(key, url)
