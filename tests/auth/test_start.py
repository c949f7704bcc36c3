"""What is checked before a server listens or a client connects."""

import hashlib
import tomllib

import grpc
import pytest
from typer.testing import CliRunner

from service_kit.access import check_listen, load_access
from service_kit.credentials import Credentials, load_credentials
from service_kit.errors import StartupError
from service_kit.scopes import TokenScope
from service_kit.tokens import add_token, load_tokens
from stillcart import AgentClient
from tests.auth.secured import issue
from tests.harness.shop import ANY_PORT
from workbench.cli import app

# Only ever checked: nothing listens on it or calls it.
BEYOND = "0.0.0.0:1"


@pytest.fixture
def pem(tmp_path):
    return issue(tmp_path / "ours")


def test_token_prints_a_token_once_and_appends_its_digest(tmp_path):
    file = tmp_path / "tokens.toml"

    def make(name):
        scopes = ["--scope", "merchant", "--scope", "approve"]
        return CliRunner().invoke(app, ["token", name, *scopes, "--tokens-file", str(file)])

    made = {name: make(name).stdout.strip() for name in ("desk", "phone")}
    assert "the name desk is taken" in str(make("desk").exception)
    assert "name" in str(make('x"\n[[tokens]]').exception)

    assert tomllib.loads(file.read_text())["tokens"] == [
        {
            "name": name,
            "sha256": hashlib.sha256(token.encode()).hexdigest(),
            "scopes": ["approve", "merchant"],
        }
        for name, token in made.items()
    ]


def test_a_bad_tokens_file_is_one_line_that_quotes_no_value(tmp_path):
    file = tmp_path / "tokens.toml"
    entry = f'[[tokens]]\nname = "a"\nsha256 = "{"0" * 64}"\nscopes = ["shopping"]\n'
    for text, cause in (
        ("", "tokens: Field required"),
        ("hunter2", "not valid TOML"),
        (entry.replace("0" * 64, "hunter2"), "tokens.0.sha256"),
        (entry.replace("shopping", "hunter2"), "'back_office'"),
        (entry.replace("scopes", "scope"), "Did you mean scopes?"),
        (entry + entry.replace('"a"', '"b"'), "a and b have the same token"),
    ):
        file.write_text(text)
        with pytest.raises(StartupError) as raised:
            load_tokens(file)
        [line] = str(raised.value).splitlines()
        assert cause in line
        assert "hunter2" not in line


def test_a_bad_certificate_key_or_token_is_one_line_that_names_the_file(pem, tmp_path):
    other, junk = issue(tmp_path / "other"), tmp_path / "junk"
    junk.write_text("hunter2 é\nmore")
    for load, files, cause in (
        (load_access, {"cert": pem.cert}, "go together"),
        (load_access, {"client_ca": pem.ca}, "needs the server's own"),
        (load_access, {"cert": junk, "key": pem.key}, "junk is not a file of PEM"),
        (load_access, {"cert": pem.cert, "key": other.key}, "not the unencrypted PEM key of"),
        (load_access, {"cert": pem.cert, "key": pem.key, "client_ca": junk}, "junk is not"),
        (load_access, {"cert": pem.cert, "key": tmp_path / "absent"}, "Cannot read"),
        (load_credentials, {"ca": pem.key}, "key.pem is not a file of PEM"),
        (load_credentials, {"key": pem.key}, "go together"),
        (load_credentials, {"token_file": junk}, "junk does not hold a token"),
    ):
        with pytest.raises(StartupError) as raised:
            load(**files)
        [line] = str(raised.value).splitlines()
        assert cause in line
        assert "hunter2" not in line


def test_beyond_loopback_needs_tokens_or_mutual_tls_and_warns_of_plaintext(pem, tmp_path, caplog):
    tls, file = {"cert": pem.cert, "key": pem.key}, tmp_path / "tokens.toml"
    add_token(file, "web", [TokenScope.SHOPPING])
    with pytest.raises(StartupError, match="nothing authenticates"):
        check_listen(BEYOND, load_access(**tls), behind_mesh=False)

    check_listen(BEYOND, load_access(**tls, client_ca=pem.ca), behind_mesh=False)
    check_listen(BEYOND, load_access(**tls, tokens_file=file), behind_mesh=False)
    check_listen(BEYOND, load_access(tokens_file=file), behind_mesh=True)
    Credentials("t").warn_if_exposed(ANY_PORT)
    assert not caplog.messages

    check_listen(BEYOND, load_access(tokens_file=file), behind_mesh=False)
    Credentials("t").warn_if_exposed(BEYOND)
    assert ["plaintext" in message for message in caplog.messages] == [True, True]


def test_a_client_refuses_credentials_that_it_could_not_send():
    with pytest.raises(ValueError, match="visible ASCII"):
        AgentClient(ANY_PORT, token="two\nlines")
    with grpc.insecure_channel(ANY_PORT) as channel, pytest.raises(ValueError, match="its own"):
        AgentClient(channel, token="t")
