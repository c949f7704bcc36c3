"""A model that makes the call that the test has planned, and then closes the turn."""

from workbench.simulator import HttpError, Reply, text, thinking, tool_use


class Model:
    """Every reply has signed thinking, so a history that was changed gets a 400."""

    def __init__(self):
        self.planned = None
        self.is_down = False

    def __call__(self, request):
        if self.planned:
            call, self.planned = self.planned, None
            return Reply(thinking("A tool will do."), tool_use(*call))
        if self.is_down:
            return HttpError(500, "Down", retry_after=0)
        return Reply(thinking("That is all."), text("Done."))
