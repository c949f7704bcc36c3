"""What images and PDFs cost, which has nothing to do with their size in bytes.

The libraries that read them are imported on first use, because most prompts hold neither.
"""

from base64 import b64decode
from collections.abc import Iterator
from io import BytesIO
from math import ceil, sqrt

from workbench.simulator.models import Model
from workbench.simulator.request import Json

PATCH_PIXELS = 28
PDF_PAGE = 1600
UNSEEN_IMAGE = 500
"""For an image behind a URL or a file id, or one that cannot be read. Such a PDF is one page."""


def find_media(value: object) -> Iterator[Json]:
    """The images and PDFs in a block, also inside a tool's result or a document's content."""
    waiting = [value]
    while waiting:
        part = waiting.pop()
        if isinstance(part, list):
            waiting += part
        elif isinstance(part, dict):
            source = part.get("source")
            is_file = isinstance(source, dict) and source.get("type") in ("base64", "url", "file")
            if is_file and part.get("type") in ("image", "document"):
                yield part
            else:
                waiting += (part.get("content"), source)


def inline_data(media: Json) -> str:
    data = media["source"].get("data")
    return data if isinstance(data, str) else ""


def media_tokens(media: Json, model: Model) -> int:
    if media["type"] == "document":
        return PDF_PAGE * _count_pages(inline_data(media))
    width, height = _measure(inline_data(media))
    if min(width, height) <= 0:
        return UNSEEN_IMAGE
    scale = min(1, model.image_edge / max(width, height))
    across, down = (side * scale / PATCH_PIXELS for side in (width, height))
    shrink = min(1, sqrt(model.image_tokens / (across * down)))
    return min(ceil(across * shrink) * ceil(down * shrink), model.image_tokens)


def _measure(data: str) -> tuple[int, int]:
    import imagesize

    try:
        width, height = imagesize.get(BytesIO(b64decode(data)))
    except ValueError:
        return 0, 0
    return width, height


def _count_pages(data: str) -> int:
    import pypdf

    try:
        return len(pypdf.PdfReader(BytesIO(b64decode(data))).pages)
    except Exception:  # A damaged file can raise almost anything in pypdf.
        return 1
