"""The `stillcart` command with a replica that never refuses for lag, to measure the other by."""

import runpy
from unittest.mock import patch

from role_services.load import Door

if __name__ == "__main__":
    with patch.object(Door, "_fullness", lambda _: 0):
        runpy.run_module("workbench.cli", run_name="__main__")
