"""The log on disk, and the way of a call into it."""

import errno
import json
import os
import stat
from datetime import UTC, datetime
from io import FileIO

import httpx2
import pytest

from assembly_service.explain import read_log
from service_kit.errors import StartupError
from workbench.recorder.exchange import Exchange, Message
from workbench.recorder.log_file import LogFile, open_log
from workbench.recorder.recording import Recording

REQUEST = b'{"model": "claude-sonnet-5", "messages": [{"role": "user", "content": "Hi"}]}'
REPLY = b'{"type": "message", "usage": {"input_tokens": 8}}'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "calls.jsonl"


def exchange(request=REQUEST):
    sent, answer = (Message(httpx2.Headers(), bytearray(body)) for body in (request, REPLY))
    return Exchange(datetime(2026, 3, 14, tzinfo=UTC), [], sent, answer, 200)


def test_a_new_log_is_its_owners_alone_and_has_each_line_at_once(path):
    with open_log(path) as log:
        log.append(b"{}")
        assert (stat.S_IMODE(path.stat().st_mode), path.read_bytes()) == (0o600, b"{}\n")


@pytest.mark.parametrize("old", [b"1\n2\n", b"1\n2"])
def test_an_old_log_is_tightened_and_appended_to(path, old):
    path.write_bytes(old)
    path.chmod(0o666)
    with open_log(path) as log:
        log.append(b"3")
    assert (stat.S_IMODE(path.stat().st_mode), path.read_bytes()) == (0o600, b"1\n2\n3\n")
    assert log.lines == 3


def test_a_log_that_cannot_be_used_is_refused(path, tmp_path, monkeypatch):
    def refusal(path):
        with pytest.raises(StartupError) as refused, open_log(path):
            pass
        return str(refused.value)

    assert "not a regular file" in refusal(tmp_path)
    assert "No such file" in refusal(tmp_path / "missing" / "calls.jsonl")
    with open_log(path):
        assert "Another recorder" in refusal(path)
    monkeypatch.setattr(os, "geteuid", lambda: path.stat().st_uid + 1)
    assert "another user" in refusal(path)


class SmallDisk(FileIO):
    def write(self, data):
        if (room := 600 - self.tell()) <= 0:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return super().write(data[:room])


def test_a_full_disk_is_said_once_and_leaves_whole_lines_and_the_analysis_goes_on(path):
    calls, said, large = [], [], exchange(REQUEST.replace(b"Hi", b"Hi" * 300))
    with SmallDisk(path, "a+") as file, Recording(LogFile(file), calls.append, said.append) as kept:
        for each in (exchange(), large, large, exchange()):
            kept.take(each)

    assert said == ["The log cannot be written: No space left on device. Calls still go through."]
    assert (kept.seen, kept.written, len(calls)) == (4, 2, 4)
    assert [json.loads(line)["status"] for line in path.read_bytes().splitlines()] == [200, 200]


def test_a_request_that_explain_could_not_read_is_said_and_left_out(path):
    said = []
    with open_log(path) as log, Recording(log, lambda call: None, said.append) as recording:
        for request in (b"not JSON", b'{"messages": 1}', REQUEST):
            recording.take(exchange(request))

    assert [each.partition(":")[0] for each in said] == ["A call was passed on and not logged"] * 2
    [call] = read_log(path.read_bytes().splitlines(), "the log")
    assert call.usage.uncached == 8
