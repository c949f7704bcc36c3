"""The `stillcart` command with a replica that never refuses for lag, to measure the other by."""

import runpy
from unittest.mock import patch

from role_services.api.load import LoadShedder

if __name__ == "__main__":
    with patch.object(LoadShedder, "_fullness", lambda _: 0):
        runpy.run_module("workbench.cli", run_name="__main__")
