from tests.releases.conftest import stillcart

__all__ = ["stillcart"]
