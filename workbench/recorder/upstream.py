"""The one address that the recorder sends to."""

from yarl import URL

from service_kit.errors import StartupError


class Upstream:
    def __init__(self, given: str) -> None:
        """No refusal quotes `given`, since it may hold a key."""
        try:
            url = URL(given)
            usable = url.scheme in ("http", "https") and url.host and url.port
        except ValueError:
            usable = False
        if not usable:
            raise StartupError("--upstream takes a URL such as https://api.anthropic.com.")
        if url.user or url.password or url.query_string or url.fragment:
            raise StartupError(
                "--upstream takes no user, password, query or fragment. The agent's own "
                "credential is passed on with each call."
            )
        self._url = url
        self.origin = str(url.origin())
        """Safe to show, which a gateway's path may not be."""

    def url_of(self, target: str) -> URL:
        """`target` is a request's path and query, and keeps its spelling."""
        return URL(self.origin + self._url.raw_path.rstrip("/") + target, encoded=True)

    def is_on_this_machine(self, port: int) -> bool:
        return self._url.host in ("127.0.0.1", "localhost", "0.0.0.0") and self._url.port == port
