"""What a service or a command presents to a server that it calls, read from files."""

import logging
from dataclasses import dataclass, field
from pathlib import Path

from service_kit.access import is_loopback
from service_kit.errors import StartupError
from service_kit.files import read_text
from stillcart.bearer import check_token
from stillcart.tls import Tls

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Credentials:
    token: str | None = field(default=None, repr=False)
    tls: Tls | None = None

    def warn_if_exposed(self, address: str) -> None:
        if self.token and self.tls is None and not is_loopback(address):
            log.warning("A token goes to %s in plaintext. Give a CA to use TLS.", address)


ANONYMOUS = Credentials()


def load_credentials(
    token_file: Path | None = None,
    ca: Path | None = None,
    cert: Path | None = None,
    key: Path | None = None,
) -> Credentials:
    """Any of `ca`, `cert` and `key` turns TLS on."""
    token = read_text(token_file).strip() if token_file else None
    try:
        if token is not None:
            check_token(token)
    except ValueError as error:
        raise StartupError(f"{token_file} does not hold a token. {error}") from None
    try:
        return Credentials(token, Tls(ca=ca, cert=cert, key=key) if ca or cert or key else None)
    except ValueError as error:
        raise StartupError(str(error)) from None
