import pytest


@pytest.fixture
def saved(tmp_path):
    """Writes lines to a file, and returns its path."""

    def save(*lines, name="products.csv", encoding="utf-8", end="\n"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(("\n".join(lines) + end).encode(encoding))
        return path

    return save
