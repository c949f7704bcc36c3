"""The tokens file: each caller's name and scopes, and the digest of its token.

A token is 256 random bits, so a plain SHA-256 cannot be searched and the file holds no secret.
"""

import hashlib
import secrets
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Self

import msgspec
from pydantic import Field, ValidationError, model_validator

from service_kit.errors import StartupError
from service_kit.files import read_text
from service_kit.scopes import TokenScope
from service_kit.settings import Table
from service_kit.settings.faults import describe_faults

# Lets a scanner for leaked secrets know one.
_PREFIX = "stillcart_"


class Caller(Table):
    name: str = Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$")
    sha256: str = Field(pattern=r"^[0-9a-f]{64}$")
    scopes: list[TokenScope] = Field(min_length=1)


class Tokens(Table):
    tokens: list[Caller] = Field(min_length=1)

    @model_validator(mode="after")
    def _each_once(self) -> Self:
        for index, caller in enumerate(self.tokens):
            for earlier in self.tokens[:index]:
                if caller.name == earlier.name:
                    raise ValueError(f"the name {caller.name} is taken; give each token its own")
                if caller.sha256 == earlier.sha256:
                    raise ValueError(f"{earlier.name} and {caller.name} have the same token")
        return self

    def caller(self, token: str) -> Caller | None:
        # The time of a look-up can tell only of a digest, which does not lead back to a token.
        wanted = digest(token)
        return next((caller for caller in self.tokens if caller.sha256 == wanted), None)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def load_tokens(path: Path) -> Tokens:
    return _parse(read_text(path), path)


def add_token(path: Path, name: str, scopes: Iterable[TokenScope]) -> str:
    """Makes a token and appends its digest, unless that would leave a file that does not load."""
    token = _PREFIX + secrets.token_urlsafe(32)
    fields = {"name": name, "sha256": digest(token), "scopes": sorted(set(scopes))}
    lines = [f"{key} = {msgspec.json.encode(value).decode()}\n" for key, value in fields.items()]
    before = read_text(path) if path.exists() else ""
    entry = ("\n" if before else "") + "[[tokens]]\n" + "".join(lines)
    _parse(before + entry, path)
    try:
        with path.open("a", encoding="utf-8") as file:
            file.write(entry)
    except OSError as error:
        raise StartupError(f"Cannot write to {path}: {error.strerror}.") from None
    return token


def _parse(text: str, path: Path) -> Tokens:
    try:
        return Tokens.model_validate(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise StartupError(f"{path} is not valid TOML: {error}.") from None
    except ValidationError as error:
        faults = " ".join(describe_faults(error, Tokens).split())
        raise StartupError(f"{path}: {faults} See `stillcart token --help`.") from None
