"""Certificates and keys, checked as they are read: gRPC would only fail to connect, later."""

import ssl
from os import PathLike
from pathlib import Path

import grpc

File = str | PathLike[str]


class Tls:
    """How a client secures its channel. All files are PEM, and are read once, here.

    Args:
        ca: The authorities that may sign the server's certificate. By default, the public ones.
        cert: The client's own certificate chain, for mutual TLS.
        key: Its private key.

    Raises:
        ValueError: A file cannot be used. The message names it.
    """

    def __init__(
        self, *, ca: File | None = None, cert: File | None = None, key: File | None = None
    ) -> None:
        identity = read_identity(cert, key) if cert or key else (None, None)
        self.credentials = grpc.ssl_channel_credentials(read_ca(ca) if ca else None, *identity)


def read_ca(path: File) -> bytes:
    pem = _read(path)
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).load_verify_locations(
            cadata=pem.decode("ascii", "ignore")
        )
    except (ssl.SSLError, ValueError):
        raise ValueError(f"{path} is not a file of PEM certificates.") from None
    return pem


def read_identity(cert: File | None, key: File | None) -> tuple[bytes, bytes]:
    """A private key and its certificate chain, in the order that gRPC takes them."""
    if not (cert and key):
        raise ValueError(f"A certificate and its key go together, and only {cert or key} is given.")
    chain, private = read_ca(cert), _read(key)
    try:
        # Without a password, OpenSSL would ask the terminal for one.
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(cert, key, password="")
    except ssl.SSLError:
        raise ValueError(f"{key} is not the unencrypted PEM key of {cert}.") from None
    return private, chain


def _read(path: File) -> bytes:
    try:
        return Path(path).read_bytes()
    except OSError as error:
        raise ValueError(f"Cannot read {path}: {error.strerror}.") from None
