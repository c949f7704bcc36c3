import os
import socket

import pytest


@pytest.fixture(autouse=True)
def sealed(monkeypatch, tmp_path):
    """An empty environment and home, and sockets that raise before they leave loopback.

    Attempts are also recorded, because the cloud libraries swallow errors from the network.
    """
    for name in [name for name in os.environ if not name.startswith("PYTEST_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    monkeypatch.setenv("NO_GCE_CHECK", "true")
    strays = []

    def guard(owner, name, host_of):
        real = getattr(owner, name)

        def guarded(*args, **kwargs):
            host = host_of(*args, **kwargs)
            if host not in ("127.0.0.1", b"127.0.0.1"):
                strays.append(host)
                raise PermissionError(f"{host!r} is not loopback")
            return real(*args, **kwargs)

        monkeypatch.setattr(owner, name, guarded)

    for name in ("getaddrinfo", "gethostbyname", "gethostbyname_ex", "gethostbyaddr"):
        guard(socket, name, lambda host, *_, **__: host)
    for name in ("connect", "connect_ex", "sendto"):
        guard(socket.socket, name, lambda *args: args[-1][0])
    yield
    assert not strays, f"A test reached beyond loopback: {strays}"


@pytest.fixture
def database_url(tmp_path):
    """Always SQLite: starting PostgreSQL would need the environment."""
    return f"sqlite:///{tmp_path}/sessions.db"
