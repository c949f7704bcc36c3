"""Which platform serves the Messages API, where it is, and the credential for it."""

import os
import re
from dataclasses import astuple, dataclass, field, replace
from enum import StrEnum
from importlib import import_module
from typing import Self

from service_kit.errors import StartupError
from stillcart.assembly.v1 import assembly_pb2 as pb


class Platform(StrEnum):
    CLAUDE = "claude"
    BEDROCK = "bedrock"
    BEDROCK_MANTLE = "bedrock-mantle"
    VERTEX = "vertex"
    FOUNDRY = "foundry"

    @property
    def rules(self) -> pb.Platform.ValueType:
        """Whose limits and request fields the assembly service keeps to."""
        return _TRAITS[self][0]

    @property
    def url_variable(self) -> str:
        return _TRAITS[self][1]


_TRAITS = {
    Platform.CLAUDE: (pb.PLATFORM_CLAUDE_API, "ANTHROPIC_BASE_URL"),
    Platform.BEDROCK: (pb.PLATFORM_BEDROCK, "ANTHROPIC_BEDROCK_BASE_URL"),
    Platform.BEDROCK_MANTLE: (pb.PLATFORM_BEDROCK, "ANTHROPIC_BEDROCK_MANTLE_BASE_URL"),
    Platform.VERTEX: (pb.PLATFORM_VERTEX, "ANTHROPIC_VERTEX_BASE_URL"),
    Platform.FOUNDRY: (pb.PLATFORM_FOUNDRY, "ANTHROPIC_FOUNDRY_BASE_URL"),
}


@dataclass(frozen=True)
class AwsKeys:
    access_key_id: str
    secret_access_key: str = field(repr=False)
    session_token: str | None = field(default=None, repr=False)


@dataclass(frozen=True)
class ModelEndpoint:
    """Only Bedrock and Vertex ever look for a credential, and only when none is given here."""

    api_key: str | None = field(repr=False)
    base_url: str | None
    """None is the platform's own address for `region`."""
    platform: Platform = Platform.CLAUDE
    credential_source: str = "ANTHROPIC_API_KEY"
    """What to tell an operator to check when the credential is refused."""
    region: str = ""
    project: str = ""
    aws_keys: AwsKeys | None = None
    google_credentials_file: str | None = None

    @property
    def secrets(self) -> list[str]:
        """What an error must not quote. A local server's key of a letter or two is no secret."""
        held = [self.api_key, *(astuple(self.aws_keys) if self.aws_keys else ())]
        return [secret for secret in held if secret and len(secret) > 3]

    @classmethod
    def from_environment(cls, platform: str | None = None) -> Self:
        """Reads the SDK's usual variables for `platform`, by default STILLCART_PLATFORM's.

        Nothing is contacted. The first setting that is missing or malformed is a StartupError.
        """
        chosen = _platform(platform or os.environ.get("STILLCART_PLATFORM") or Platform.CLAUDE)
        match chosen:
            case Platform.CLAUDE:
                source = _required("API key", "ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN")
                url = _url(chosen) or "https://api.anthropic.com"
                return cls(_secret(source), url, chosen, source)
            case Platform.FOUNDRY:
                source = _required("Foundry key", "ANTHROPIC_FOUNDRY_API_KEY")
                return cls(_secret(source), _url(chosen) or _foundry_url(), chosen, source)
            case Platform.VERTEX:
                _check_extra("vertex", "google.auth.transport.requests")
                _refuse_empty(chosen.url_variable)
                file = _value("GOOGLE_APPLICATION_CREDENTIALS") or None
                return cls(
                    None,
                    _url(chosen),
                    chosen,
                    "GOOGLE_APPLICATION_CREDENTIALS" + ("" if file else " or the host's identity"),
                    region=_label(_required("Vertex region", "CLOUD_ML_REGION")),
                    project=_value(_required("Vertex project", "ANTHROPIC_VERTEX_PROJECT_ID")),
                    google_credentials_file=file,
                )
            case Platform.BEDROCK | Platform.BEDROCK_MANTLE:
                _check_extra("bedrock", "boto3")
                _refuse_empty(chosen.url_variable)
                region = _label(_required("AWS region", "AWS_REGION", "AWS_DEFAULT_REGION"))
                return cls(None, _url(chosen), chosen, region=region)._with_aws_credential()

    def _with_aws_credential(self) -> Self:
        tokens = ["AWS_BEARER_TOKEN_BEDROCK"]
        if self.platform is Platform.BEDROCK_MANTLE:
            tokens.append("ANTHROPIC_AWS_API_KEY")
        _refuse_empty(*tokens)
        if source := _first_set(*tokens):
            return replace(self, api_key=_secret(source), credential_source=source)
        if not _first_set("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"):
            return replace(self, credential_source="AWS_PROFILE or the host's role")
        keys = AwsKeys(
            _secret(_required("AWS access key", "AWS_ACCESS_KEY_ID")),
            _secret(_required("AWS secret key", "AWS_SECRET_ACCESS_KEY")),
            _secret("AWS_SESSION_TOKEN") or None,
        )
        source = "AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY and AWS_SESSION_TOKEN"
        return replace(self, aws_keys=keys, credential_source=source)


def _platform(name: str) -> Platform:
    try:
        return Platform(name)
    except ValueError:
        raise StartupError(
            f"--platform (STILLCART_PLATFORM) is one of {', '.join(Platform)}, not {name!r}."
        ) from None


def _check_extra(extra: str, module: str) -> None:
    try:
        import_module(module)
    except ImportError:
        raise StartupError(
            f"This platform needs a library. In the checkout, run: pip install '.[{extra}]'"
        ) from None


def _value(variable: str) -> str:
    return os.environ.get(variable, "").strip()


def _first_set(*variables: str) -> str | None:
    return next(filter(_value, variables), None)


def _required(what: str, *variables: str) -> str:
    """The name of the first of these variables that has a value."""
    if found := _first_set(*variables):
        return found
    raise StartupError(f"There is no {what}: set {variables[0]}.")


def _refuse_empty(*variables: str) -> None:
    """The SDK falls back on these variables, and would take an empty one for a value."""
    for variable in variables:
        if variable in os.environ and not _value(variable):
            raise StartupError(f"{variable} is empty: give it a value or unset it.")


def _secret(variable: str) -> str:
    secret = _value(variable)
    if not (secret.isascii() and secret.isprintable()):
        raise StartupError(f"{variable} has characters that no key has: set it again.")
    return secret


def _label(variable: str) -> str:
    """A value that becomes part of a host name, and so decides who is sent the credential."""
    label = _value(variable)
    if not re.fullmatch(r"[A-Za-z0-9-]+", label):
        raise StartupError(f"{variable} takes only letters, digits and hyphens, not {label!r}.")
    return label


def _url(platform: Platform) -> str | None:
    url = _value(platform.url_variable)
    if url and not url.startswith(("https://", "http://")):
        raise StartupError(f"{platform.url_variable} must start with https:// or http://.")
    return url or None


def _foundry_url() -> str:
    resource = _label(_required("Foundry resource", "ANTHROPIC_FOUNDRY_RESOURCE"))
    return f"https://{resource}.services.ai.azure.com/anthropic/"
