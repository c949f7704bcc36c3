import pytest
from typer.testing import CliRunner

from service_kit.errors import StartupError
from workbench.cli import app


@pytest.fixture
def stillcart(tmp_path, monkeypatch):
    """Runs a command in an empty folder, checks its status and returns all that it said."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0):
        try:
            result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
        except StartupError as error:
            assert status == 1, error
            return str(error)
        assert result.exit_code == status, result.output
        return result.output

    return run
