import asyncio
from xml.etree import ElementTree

from typer.testing import CliRunner

from reference_store.server import running
from service_kit.access import load_access
from service_kit.scopes import TokenScope
from service_kit.tokens import add_token
from stillcart import ErrorReason, StillcartError
from tests.conformance.stores import wrapped
from workbench.cli import app
from workbench.conformance.suite import CHECKS


async def command(address, *arguments):
    line = ["conformance", "--store", address, *map(str, arguments)]
    return await asyncio.to_thread(CliRunner().invoke, app, line, catch_exceptions=False)


async def test_a_sound_store_exits_with_0(store):
    ran = await command(store, "--writes", "--customer", "customer-1")

    assert ran.exit_code == 0
    assert ran.stdout.endswith(f"{len(CHECKS)} passed, 0 failed, 0 not offered, 0 not run\n")


async def test_a_failure_is_explained_and_the_words_of_the_store_stay_text(store, tmp_path):
    async def shouts(name, request, real):
        if name == "GetDisclosure":
            raise StillcartError(
                ErrorReason.ERROR_REASON_INTERNAL, "\x1b[2J[red]</failure>\n\uffff"
            )
        return await real(request)

    async with wrapped(store, shouts) as wrapper:
        ran = await command(wrapper.address, "--junit", tmp_path / "junit.xml")

    why = [
        "expected: GetDisclosure to answer",
        r"got:      INTERNAL: '\x1b[2J[red]</failure>\n\uffff'",
        "rule:     GetDisclosure returns a product's notices, or NOT_FOUND if there is no such "
        "product.",
    ]
    assert ran.exit_code == 1
    assert (
        "\n       ".join(["113  failed       A disclosure names its product", *why]) in ran.stdout
    )
    assert ran.stderr.endswith("failed 113.\n")
    [suite] = ElementTree.parse(tmp_path / "junit.xml").getroot()
    assert [failure.text.splitlines() for failure in suite.iter("failure")] == [why]
    assert (suite.get("failures"), len(suite)) == ("1", len(CHECKS))
    assert suite.get("skipped") == str(len(list(suite.iter("skipped")))) != "0"


async def test_a_store_that_is_not_there_fails(tmp_path):
    address = f"unix:{tmp_path}/gone"

    ran = await command(address)

    assert ran.exit_code == 1
    assert "got:      UNAVAILABLE" in ran.stdout
    assert "0 passed, 1 failed" in ran.stdout


async def test_a_report_that_cannot_be_written_is_refused_before_any_call(store, tmp_path):
    async with wrapped(store) as wrapper:
        ran = await command(wrapper.address, "--junit", tmp_path / "missing" / "junit.xml")

    assert (ran.exit_code, wrapper.calls) == (1, [])
    assert "Give --junit another file" in ran.stderr


async def test_a_store_that_wants_a_token_fails_without_it_and_passes_with_it(tmp_path):
    tokens = tmp_path / "tokens.toml"
    (tmp_path / "token").write_text(
        add_token(tokens, "ci", [TokenScope.STOREFRONT, TokenScope.BACK_OFFICE])
    )
    access = load_access(tokens_file=tokens)
    async with running(listen="127.0.0.1:0", database=tmp_path / "s.db", access=access) as store:
        without = await command(store)
        with_it = await command(store, "--token-file", tmp_path / "token")

    assert (without.exit_code, with_it.exit_code) == (1, 0)
    assert "got:      UNAUTHENTICATED" in without.stdout
