"""`stillcart` as a process of its own, forked so that the slow imports are made only once."""

import multiprocessing
import os
import sys

from workbench.cli import main

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["pytest", "workbench.cli", "workbench.simulator", "workbench.stack"])


class Server:
    def __init__(self, arguments, environment, log):
        self._log = log
        self._output, theirs = _FORKS.Pipe(duplex=False)
        self._process = _FORKS.Process(target=_run, args=(arguments, environment, theirs, log))
        self._process.start()
        theirs.close()

    def until_ready(self):
        printed = b""
        while b"ready" not in printed:
            more = os.read(self._output.fileno(), 4096)
            assert more, self._log.read_text()
            printed += more
        return printed.decode()

    def stop(self):
        """Its exit status after SIGTERM."""
        self._process.terminate()
        self._process.join()
        self._output.close()
        return self._process.exitcode


def _run(arguments, environment, output, log):
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(environment["PWD"])
    os.dup2(output.fileno(), 1)
    with log.open("w") as errors:
        os.dup2(errors.fileno(), 2)
    sys.argv = ["stillcart", *arguments]
    main()
