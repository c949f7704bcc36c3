"""The log on disk: its owner's alone, only ever appended to, and made of whole lines."""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from io import FileIO
from pathlib import Path

from service_kit.errors import StartupError

_OWNER_ONLY = 0o600


class LogFile:
    def __init__(self, file: FileIO) -> None:
        self._file = file
        self.lines = 0
        self._in_mid_line = False
        file.seek(0)
        while chunk := file.read(1 << 20):
            self.lines += chunk.count(b"\n")
            self._in_mid_line = not chunk.endswith(b"\n")
        self.lines += self._in_mid_line

    def append(self, line: bytes) -> None:
        """Raises OSError if the line does not fit, and then leaves none of it behind."""
        size = self._file.seek(0, os.SEEK_END)
        left = memoryview((b"\n" if self._in_mid_line else b"") + line + b"\n")
        try:
            while left:
                left = left[self._file.write(left) :]
        except OSError:
            self._file.truncate(size)
            raise
        self._in_mid_line = False
        self.lines += 1


@contextmanager
def open_log(path: Path) -> Iterator[LogFile]:
    with ExitStack() as stack:
        try:
            if path.exists() and not path.is_file():
                raise StartupError(f"{path} is not a regular file. Give --to a file's name.")
            file = stack.enter_context(FileIO(path, "a+", opener=_create_for_owner))
            _claim(file, path)
            log = LogFile(file)
        except OSError as error:
            raise StartupError(f"Cannot write {path}: {error.strerror}.") from None
        yield log


def _create_for_owner(path: str, flags: int) -> int:
    return os.open(path, flags, _OWNER_ONLY)


def _claim(file: FileIO, path: Path) -> None:
    if sys.platform == "win32":  # There a file has the permissions of its folder.
        return
    import fcntl

    found = os.fstat(file.fileno())
    if found.st_uid != os.geteuid():
        raise StartupError(f"{path} belongs to another user, who could read the calls.")
    if stat.S_IMODE(found.st_mode) != _OWNER_ONLY:
        os.fchmod(file.fileno(), _OWNER_ONLY)
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        raise StartupError(f"Another recorder is writing {path}. Give --to a new file.") from None
