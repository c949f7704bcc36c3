import struct
from base64 import b64encode
from io import BytesIO

import pypdf
import pytest

from tests.simulator.requests import assistant, body, call, result, user
from workbench.simulator import Engine

OLD, NEW = "claude-sonnet-4-6", "claude-sonnet-5-5"
WRAPPING = 60


def inline(kind, data):
    return {"type": kind, "source": {"type": "base64", "data": b64encode(data).decode()}}


def png(width, height):
    header = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">IIBB", width, height, 8, 2)
    return inline("image", header + bytes(200_000))


def pdf(pages):
    writer, file = pypdf.PdfWriter(), BytesIO()
    for _ in range(pages):
        writer.add_blank_page(612, 792)
    writer.write(file)
    return inline("document", file.getvalue())


def size(*messages, model=NEW):
    return Engine().send(body(*messages, model=model)).usage.prompt_tokens


def cost(block, model=NEW):
    return size(user("Hi", block), model=model) - size(user("Hi"), model=model)


@pytest.mark.parametrize(
    ("width", "height", "model", "tokens"),
    [
        (1372, 784, OLD, 1372),
        (1372, 784, NEW, 1372),
        (4000, 3000, OLD, 1568),
        (4000, 3000, NEW, 4784),
        (6272, 448, OLD, 224),
    ],
)
def test_an_image_costs_its_pixels_after_scaling_down(width, height, model, tokens):
    assert tokens <= cost(png(width, height), model) < tokens + WRAPPING


def test_a_pdf_costs_its_pages():
    assert 4800 <= cost(pdf(3)) < 4800 + WRAPPING


def test_an_image_in_a_tool_result_costs_the_same():
    asked = (user("Hi"), assistant(call("a")))
    added = size(*asked, user(result("a", [png(1372, 784)]))) - size(*asked, user(result("a")))
    assert 1372 <= added < 1372 + WRAPPING


@pytest.mark.parametrize(("kind", "tokens"), [("image", 500), ("document", 1600)])
@pytest.mark.parametrize(
    "source",
    [
        {"type": "url", "url": "https://example.com/a"},
        {"type": "file", "file_id": "file_1"},
        {"type": "base64", "data": "AAAA" * 999},
        {"type": "base64", "data": "A"},
        {"type": "base64", "data": 7},
    ],
)
def test_what_cannot_be_measured_gets_a_fixed_estimate(kind, tokens, source):
    assert tokens <= cost({"type": kind, "source": source}) < tokens + WRAPPING
