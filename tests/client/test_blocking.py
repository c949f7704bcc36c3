"""The blocking clients, with the test playing the server through grpcio-testing's channel."""

from concurrent.futures import ThreadPoolExecutor
from threading import Semaphore

import grpc
import grpc_testing
import pytest

from stillcart import (
    AgentClient,
    AssemblyClient,
    Backoff,
    ErrorReason,
    Page,
    StillcartError,
    Surroundings,
    TurnEvent,
    customer,
    guest,
    operator,
)
from stillcart.agent.v1 import agent_pb2 as agent
from stillcart.assembly.v1 import assembly_pb2 as assembly
from stillcart.common.v1.common_pb2 import PrincipalKind
from tests.client.events import complete, heartbeat, interrupted, started, text

Code = grpc.StatusCode
SERVICES = [
    agent.DESCRIPTOR.services_by_name["AgentService"],
    assembly.DESCRIPTOR.services_by_name["AssemblyService"],
]
METHODS = {method.name: method for service in SERVICES for method in service.methods}
SHOPPER = customer("c-1")
OWNER = {"principal": SHOPPER, "session_id": "s-1"}


class CountedStream:
    def __init__(self, stream, reads):
        self.stream, self.reads, self.cancel = stream, reads, stream.cancel

    def __next__(self):
        event = next(self.stream)
        self.reads.release()
        return event


class Server:
    """The test channel drops unread events when a stream fails, so each read is waited for."""

    def __init__(self):
        self.channel = grpc_testing.channel(SERVICES, grpc_testing.strict_real_time())
        self.reads = Semaphore(0)
        unary_stream = self.channel.unary_stream

        def counted(*arguments, **options):
            method = unary_stream(*arguments, **options)
            return lambda request, **call: CountedStream(method(request, **call), self.reads)

        self.channel.unary_stream = counted

    def stream(self, method, events=(), code=Code.OK, metadata=()):
        _, request, rpc = self.channel.take_unary_stream(METHODS[method])
        rpc.send_initial_metadata(())
        for event in events:
            rpc.send_response(event)
            assert self.reads.acquire(timeout=30)
        rpc.terminate(metadata, code, "as scripted")
        return request

    def answer(self, method, response, code=Code.OK, metadata=()):
        _, request, rpc = self.channel.take_unary_unary(METHODS[method])
        rpc.terminate(response, metadata, code, "as scripted")
        return request


@pytest.fixture
def server():
    return Server()


@pytest.fixture
def call():
    """Runs a blocking call on a thread, and returns the function that waits for its result."""
    with ThreadPoolExecutor(1) as pool:
        yield lambda *arguments, **options: pool.submit(*arguments, **options).result


@pytest.fixture
def client(server):
    with AgentClient(server.channel, backoff=Backoff(attempts=2, first_delay=0)) as client:
        yield client


@pytest.fixture
def session(client):
    return client.session(SHOPPER, "s-1")


def status(reason):
    wire = StillcartError(reason, "as scripted").to_status()
    return {"code": wire.code, "metadata": wire.trailing_metadata}


def test_a_turn_sends_its_message_under_a_new_request_id_and_drops_heartbeats(
    server, session, call
):
    where = Surroundings(page=Page(type="cart"))
    turn = session.run_turn("Grüezi", surroundings=where)
    events = call(list, turn)
    sent = server.stream("RunTurn", [started(), heartbeat(1), text(2), heartbeat(2), complete(3)])

    assert events() == [started(), text(2), complete(3)]
    assert sent == agent.RunTurnRequest(
        **OWNER, request_id=turn.request_id, message="Grüezi", surroundings=where
    )
    assert turn.request_id not in ("", session.run_turn("Grüezi").request_id)


@pytest.mark.parametrize(
    "code",
    [
        Code.UNAVAILABLE,
        Code.INTERNAL,
        Code.CANCELLED,
        Code.UNKNOWN,
        Code.DEADLINE_EXCEEDED,
        Code.OK,
    ],
)
def test_a_broken_stream_is_watched_from_its_last_event(server, session, call, code):
    turn = session.run_turn("Hi", request_id="r-1")
    events = call(list, turn)
    server.stream("RunTurn", [started(), text(4)], code)
    watch = server.stream("WatchTurn", [text(4), text(5), complete(6)])

    assert events() == [started(), text(4), text(5), complete(6)]
    assert watch == agent.WatchTurnRequest(**OWNER, request_id="r-1", after_sequence=4)


def test_a_turn_of_which_nothing_arrived_is_sent_again_unchanged(server, session, call):
    events = call(list, session.run_turn("Hi"))
    first = server.stream("RunTurn", code=Code.UNAVAILABLE)
    second = server.stream("RunTurn", [started(), complete(2)])

    assert events() == [started(), complete(2)]
    assert second == first


def test_resuming_gives_up_at_the_bound_and_can_be_taken_up_later(server, session, call):
    turn = session.run_turn("Hi")
    events = call(list, turn)
    server.stream("RunTurn", [started()], Code.UNAVAILABLE)
    for _ in range(2):
        server.stream("WatchTurn", [started()], Code.UNAVAILABLE)
    with pytest.raises(StillcartError) as failure:
        events()
    assert failure.value.retryable

    events = call(list, turn)
    assert server.stream("WatchTurn", [complete(2)]).after_sequence == 1
    assert events() == [complete(2)]


def test_a_turn_that_shows_signs_of_life_outlasts_the_bound(server, session, call):
    events = call(list, session.run_turn("Hi"))
    server.stream("RunTurn", [started()], Code.UNAVAILABLE)
    for event in [text(2), text(3), text(4), heartbeat(4), heartbeat(4), heartbeat(4)]:
        server.stream("WatchTurn", [event], Code.UNAVAILABLE)
    server.stream("WatchTurn", [complete(5)])

    assert [event.sequence for event in events()] == [1, 2, 3, 4, 5]


@pytest.mark.parametrize("name", ["SESSION_BUSY", "NOT_FOUND", "INTERNAL", "REQUEST_ID_REUSED"])
def test_a_refusal_is_raised_with_its_reason_and_not_retried(server, session, call, name):
    reason = ErrorReason.Value(f"ERROR_REASON_{name}")
    events = call(list, session.run_turn("Hi"))
    server.stream("RunTurn", **status(reason))

    with pytest.raises(StillcartError, match="as scripted") as failure:
        events()
    assert failure.value.reason == reason


def test_a_break_after_the_last_event_is_no_failure(server, session, call):
    events = call(list, session.run_turn("Hi"))
    server.stream("RunTurn", [started(), complete(2)], Code.UNAVAILABLE)

    assert events() == [started(), complete(2)]


def test_an_event_of_an_unknown_kind_is_passed_on_and_counted(server, session, call):
    future = TurnEvent.FromString(b"\x08\x02\xa2\x06\x00")  # Sequence 2, and an empty field 100.
    events = call(list, session.run_turn("Hi"))
    server.stream("RunTurn", [started(), future], Code.UNAVAILABLE)

    assert server.stream("WatchTurn", [complete(3)]).after_sequence == 2
    assert events() == [started(), future, complete(3)]


def test_a_retried_turn_yields_only_what_is_new(server, session, call):
    turn = session.run_turn("Hi")
    events = call(list, turn)
    first = server.stream("RunTurn", [started(), text(2), interrupted(3)])
    assert events()[-1] == interrupted(3)

    events = call(list, turn.retry())
    assert server.stream("RunTurn", [started(), text(2), text(3), complete(4)]) == first
    assert events() == [text(3), complete(4)]


def test_every_call_of_a_session_names_it_and_its_principal(server, client, call):
    starting = call(client.start_session, SHOPPER)
    sent = server.answer("StartSession", agent.StartSessionResponse(session={"id": "s-1"}))
    session = starting()
    assert (sent.principal, session.id) == (SHOPPER, "s-1")

    was_running = call(session.cancel, "r-1")
    sent = server.answer("CancelTurn", agent.CancelTurnResponse(was_running=True))
    assert (sent, was_running()) == (agent.CancelTurnRequest(**OWNER, request_id="r-1"), True)

    messages = call(session.transcript)
    sent = server.answer("GetTranscript", agent.GetTranscriptResponse(messages=[b"{}"]))
    assert (sent, messages()) == (agent.GetTranscriptRequest(**OWNER), [b"{}"])

    deleted = call(session.delete)
    sent = server.answer("DeleteSession", agent.DeleteSessionResponse())
    assert (sent, deleted()) == (agent.DeleteSessionRequest(**OWNER), None)


def test_a_tools_arguments_keep_their_order_and_their_digits(server, session, call):
    response = call(session.call_tool, "add_to_cart", {"z": "é", "a": 2**53 + 1}, silent=True)
    sent = server.answer("CallTool", agent.CallToolResponse(content="Added"))

    assert response().content == "Added"
    assert sent.input_json == '{"z":"é","a":9007199254740993}'.encode()
    assert sent.silent and sent.request_id


def test_an_empty_session_id_is_refused_before_any_call(client):
    with pytest.raises(StillcartError, match="session id is empty"):
        client.session(SHOPPER, "")


def test_each_kind_of_principal_has_its_own_function():
    kinds = [PrincipalKind.Name(make("x").kind) for make in (guest, customer, operator)]
    assert kinds == [f"PRINCIPAL_KIND_{kind}" for kind in ("GUEST", "CUSTOMER", "OPERATOR")]


def test_the_assembly_client_turns_its_keywords_into_fields(server, call):
    client = AssemblyClient(server.channel)
    bundle = {"role": "shopping", "fingerprint": "f"}

    assembled = call(client.assemble, "shopping", [b"{}"], fingerprint="f")
    sent = server.answer("Assemble", assembly.AssembleResponse(body=b"body"))
    assert sent == assembly.AssembleRequest(**bundle, messages=[b"{}"])
    assert assembled().body == b"body"

    compacted = call(client.compact, "shopping", [], fingerprint="f", prompt_tokens=0)
    sent = server.answer("Compact", assembly.CompactResponse(results_cleared=2))
    assert sent == assembly.CompactRequest(**bundle, prompt_tokens=0)
    assert compacted().results_cleared == 2

    fenced = call(client.fence, "shopping", text="")
    assert server.answer("Fence", assembly.FenceResponse(text="t")).WhichOneof("content") == "text"
    assert fenced().text == "t"

    listed = call(client.list_deployments)
    server.answer("ListDeployments", assembly.ListDeploymentsResponse(deployments=[bundle]))
    assert [deployment.fingerprint for deployment in listed()] == ["f"]


def test_a_failed_call_raises_its_reason(server, call):
    deployment = call(AssemblyClient(server.channel).get_deployment, "florist")
    server.answer("GetDeployment", None, **status(ErrorReason.ERROR_REASON_UNKNOWN_ROLE))

    with pytest.raises(StillcartError) as failure:
        deployment()
    assert failure.value.reason == ErrorReason.ERROR_REASON_UNKNOWN_ROLE
