import io
import logging
import subprocess
import sys

import pytest

from service_kit.telemetry.logs import TextLines


@pytest.mark.parametrize("breaker", ["\n", "\r", "\x0b", "\x85", "\u2028", "\x1b[2K", "\ud800"])
def test_no_field_can_forge_a_line_of_the_text_log(breaker):
    # A logger of its own: pytest cannot pass a captured surrogate between its processes.
    handler = logging.StreamHandler(io.StringIO())
    handler.setFormatter(TextLines("%(levelname)s %(name)s: %(message)s"))
    text = f"Größe{breaker}ERROR forged"
    log = logging.Logger(text)
    log.addHandler(handler)
    try:
        raise ValueError(text)
    except ValueError:
        log.exception("Stopped by %s", text, stack_info=True)

    first, *below = handler.stream.getvalue().splitlines()
    escaped = f"Größe{ascii(breaker)[1:-1]}ERROR forged"
    assert first == f"ERROR {escaped}: Stopped by {escaped}" and first.isprintable()
    assert all(line.startswith("  | ") and line.isprintable() for line in below)
    assert any("ValueError: Größe" in line for line in below)


def test_the_commands_text_log_is_escaped():
    program = """
import logging
from workbench.cli import process
process._start_logging(process.Telemetry(log_format=process.LogFormat.TEXT), False)
logging.error("%s", "a\\nb")
"""
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert ran.stderr.endswith(" ERROR root: a\\nb\n")
