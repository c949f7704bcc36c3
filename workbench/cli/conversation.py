"""The turns of `stillcart chat`, and the keyboard between them."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import grpc
from google.protobuf.json_format import MessageToJson

from stillcart import (
    AgentClient,
    ErrorReason,
    Principal,
    Session,
    StillcartError,
    Surroundings,
    TurnEvent,
)
from workbench.cli.terminal import complain, open_console, plain
from workbench.cli.view import TurnView


def open_session(agent: AgentClient, address: str, principal: Principal, id: str | None) -> Session:
    """Starts or finds the session, so that a wrong address or id fails before anyone types."""
    try:
        if id is None:
            return agent.start_session(principal)
        session = agent.session(principal, id)
        session.transcript()
        return session
    except StillcartError as error:
        if error.code not in (grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.UNIMPLEMENTED):
            raise
        raise StillcartError(
            error.reason,
            f"No agent is serving at {address}. Start one with `stillcart up`, or give its "
            f"--address. ({error.message})",
        ) from error


@dataclass(frozen=True)
class Conversation:
    session: Session
    surroundings: Surroundings
    as_json: bool

    def introduce(self) -> None:
        if not self.as_json:
            open_console().print(plain(f"Session {self.session.id}", "dim"), soft_wrap=True)

    def say(self, message: str) -> bool:
        """Runs a turn, and says whether it ended with an answer. If not, stderr says why."""
        return self._run(message) is None

    def interact(self) -> bool:
        """Runs a turn for each line of input. Says whether each was answered or cancelled."""
        outcomes = {self._run(line) for line in _lines(prompt=not self.as_json)}
        return outcomes <= {None, ErrorReason.ERROR_REASON_TURN_CANCELLED}

    def _run(self, message: str) -> ErrorReason.ValueType | None:
        turn = self.session.run_turn(message, surroundings=self.surroundings)
        try:
            with self._display() as show, self._interruptible(turn.request_id) as started:
                for event in turn:
                    started.set()
                    show(event)
            if event.HasField("error"):
                raise StillcartError(event.error.reason, event.error.message)
        except StillcartError as error:
            complain(error.message)
            return error.reason
        return None

    @contextmanager
    def _display(self) -> Iterator[Callable[[TurnEvent], None]]:
        if self.as_json:
            yield _print_json
        else:
            with TurnView(open_console()) as view:
                yield view.show

    @contextmanager
    def _interruptible(self, request_id: str) -> Iterator[threading.Event]:
        """Ctrl-C cancels the turn once it has started, and its stream runs on to say so.

        A second Ctrl-C leaves, which is the way out if the server cannot be reached.
        """
        started = threading.Event()

        def cancel() -> None:
            started.wait()
            try:
                self.session.cancel(request_id)
            except StillcartError as error:
                complain(f"The turn could not be cancelled: {error.message}")

        def interrupted(*_: object) -> None:
            signal.signal(signal.SIGINT, previous)
            canceller.start()

        canceller = threading.Thread(target=cancel, daemon=True)
        previous = signal.signal(signal.SIGINT, interrupted)
        try:
            yield started
        finally:
            signal.signal(signal.SIGINT, previous)
        # The session is free for the next turn only when the cancellation has returned.
        if canceller.is_alive():
            canceller.join()


def _print_json(event: TurnEvent) -> None:
    line = MessageToJson(
        event,
        preserving_proto_field_name=True,
        always_print_fields_with_no_presence=True,
        indent=None,
    )
    print(line, flush=True)


def _lines(*, prompt: bool) -> Iterator[str]:
    """The lines of stdin that are not blank. At a prompt, Ctrl-C drops what was typed."""
    prompt = prompt and sys.stdin.isatty()
    if prompt:
        with suppress(ImportError):
            import readline  # noqa: F401  Loading it gives input() editing and history.
    while True:
        try:
            line = input("> " if prompt else "")
            line.encode()
        except UnicodeError:
            raise StillcartError(
                ErrorReason.ERROR_REASON_INVALID_REQUEST, "The input is not valid UTF-8."
            ) from None
        except EOFError:
            if prompt:
                print()
            return
        except KeyboardInterrupt:
            if not prompt:
                raise
            print()
        else:
            if line.strip():
                yield line
