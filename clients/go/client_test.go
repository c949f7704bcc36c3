package stillcart

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net/http/httptest"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"

	agentv1 "stillcart.example/client/gen/stillcart/agent/v1"
	commonv1 "stillcart.example/client/gen/stillcart/common/v1"
)

// step is one stream: its events and then its status, unless it hangs until the client leaves.
type step struct {
	events []*agentv1.TurnEvent
	status error
	hangs  bool
}

type scriptedAgent struct {
	agentv1.UnimplementedAgentServiceServer
	mutex sync.Mutex
	steps []step
	calls []string
}

func (a *scriptedAgent) RunTurn(r *agentv1.RunTurnRequest, stream grpc.ServerStreamingServer[agentv1.TurnEvent]) error {
	return a.play("run "+r.RequestId, stream)
}

func (a *scriptedAgent) WatchTurn(r *agentv1.WatchTurnRequest, stream grpc.ServerStreamingServer[agentv1.TurnEvent]) error {
	return a.play(fmt.Sprintf("watch %s in %s after %d", r.RequestId, r.SessionId, r.AfterSequence), stream)
}

func (a *scriptedAgent) play(call string, stream grpc.ServerStreamingServer[agentv1.TurnEvent]) error {
	if got := metadata.ValueFromIncomingContext(stream.Context(), "authorization"); !slices.Equal(got, []string{"Bearer secret"}) {
		return Refuse(commonv1.ErrorReason_ERROR_REASON_UNAUTHENTICATED, "No token.")
	}
	a.mutex.Lock()
	next := a.steps[len(a.calls)]
	a.calls = append(a.calls, call)
	a.mutex.Unlock()
	for _, event := range next.events {
		if err := stream.Send(event); err != nil {
			return err
		}
	}
	if next.hangs {
		<-stream.Context().Done()
	}
	return next.status
}

func (a *scriptedAgent) wantCalls(t *testing.T, turn *Turn, want ...string) {
	t.Helper()
	a.mutex.Lock()
	defer a.mutex.Unlock()
	got := strings.ReplaceAll(strings.Join(a.calls, ", "), turn.RequestID(), "ID")
	if got != strings.Join(want, ", ") {
		t.Errorf("the server got %q, want %q", got, want)
	}
}

// newTurn serves the steps over TLS, and prepares a turn on a client with a token.
func newTurn(t *testing.T, steps ...step) (*Turn, *scriptedAgent) {
	t.Helper()
	agent, service := &scriptedAgent{steps: steps}, grpc.NewServer()
	agentv1.RegisterAgentServiceServer(service, agent)
	server := httptest.NewUnstartedServer(service)
	server.EnableHTTP2 = true
	server.StartTLS()
	t.Cleanup(server.Close)

	roots := x509.NewCertPool()
	roots.AddCert(server.Certificate())
	client, err := NewClient(server.Listener.Addr().String(),
		WithToken("secret"), WithTLS(&tls.Config{RootCAs: roots}), WithBackoff(Backoff{Attempts: 2}))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { client.Close() })
	return client.RunTurn(&agentv1.RunTurnRequest{Message: "Hello"}), agent
}

func wantEvents(t *testing.T, turn *Turn, want string) {
	t.Helper()
	var got []string
	for event, err := range turn.Events(t.Context()) {
		if err != nil {
			got = append(got, status.Code(err).String())
		} else {
			got = append(got, fmt.Sprintf("%d:%s", event.Sequence, Kind(event)))
		}
	}
	if strings.Join(got, " ") != want {
		t.Errorf("the turn gave %q, want %q", got, want)
	}
}

type events = []*agentv1.TurnEvent

var (
	started   = &agentv1.TurnEvent{Sequence: 1, Event: &agentv1.TurnEvent_TurnStarted{TurnStarted: &agentv1.TurnStarted{SessionId: "s"}}}
	heartbeat = &agentv1.TurnEvent{Sequence: 1, Event: &agentv1.TurnEvent_Heartbeat{}}
	unknown   = &agentv1.TurnEvent{Sequence: 2}
	failed    = &agentv1.TurnEvent{Sequence: 2, Event: &agentv1.TurnEvent_Error{}}
	complete  = &agentv1.TurnEvent{Sequence: 4, Event: &agentv1.TurnEvent_TurnComplete{}}
	outage    = status.Error(codes.Unavailable, "gone")
)

func TestABrokenStreamIsResumedWithNoGapAndNoRepeat(t *testing.T) {
	turn, agent := newTurn(t,
		step{status: outage},
		step{events: events{started}, status: status.Error(codes.Internal, "reset")},
		step{events: events{heartbeat}},
		step{events: events{heartbeat}, status: outage},
		step{events: events{started, unknown}, status: outage},
		step{events: events{complete}, status: outage},
	)
	wantEvents(t, turn, "1:turn_started 2:unknown 4:turn_complete")
	again := "watch ID in s after 1"
	agent.wantCalls(t, turn, "run ID", "run ID", again, again, again, "watch ID in s after 2")
}

func TestATurnGivesUpAfterItsAttemptsAndCanBeRangedOverAgain(t *testing.T) {
	turn, _ := newTurn(t, step{events: events{started}}, step{}, step{}, step{events: events{complete}})
	wantEvents(t, turn, "1:turn_started Unavailable")
	wantEvents(t, turn, "4:turn_complete")
	wantEvents(t, turn, "")
}

func TestARetriedTurnCarriesOnInThePlaceOfItsError(t *testing.T) {
	turn, agent := newTurn(t, step{events: events{started, failed}}, step{events: events{started, unknown, complete}})
	wantEvents(t, turn, "1:turn_started 2:error")
	turn.Retry()
	wantEvents(t, turn, "2:unknown 4:turn_complete")
	agent.wantCalls(t, turn, "run ID", "run ID")
}

func TestAReaderWhoStopsCanCarryOnFromTheSamePlace(t *testing.T) {
	turn, _ := newTurn(t, step{events: events{started}, hangs: true}, step{events: events{unknown}, hangs: true}, step{events: events{complete}})
	for range turn.Events(t.Context()) {
		break
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var last error
	for _, last = range turn.Events(ctx) {
		cancel()
	}
	if last != context.Canceled {
		t.Errorf("a cancelled turn ended with %v", last)
	}
	wantEvents(t, turn, "4:turn_complete")
}

func TestARefusalArrivesWithItsReasonDelayAndMetadata(t *testing.T) {
	limited := &Error{
		Reason: commonv1.ErrorReason_ERROR_REASON_RATE_LIMITED, Code: codes.ResourceExhausted, Message: "Wait.",
		Retryable: true, RetryAfter: 7 * time.Second, Metadata: map[string]string{"limit": "3"},
	}
	future := &Error{Reason: 999, Code: codes.NotFound, Message: "New."}
	soldOut := commonv1.ErrorReason_ERROR_REASON_OUT_OF_STOCK
	for sent, want := range map[error]*Error{
		limited:                 limited,
		future:                  {Reason: commonv1.ErrorReason_ERROR_REASON_NOT_FOUND, Code: codes.NotFound, Message: "New."},
		Refuse(soldOut, "None"): {Reason: soldOut, Code: codes.FailedPrecondition, Message: "None"},
	} {
		turn, _ := newTurn(t, step{status: sent})
		var last error
		for _, last = range turn.Events(t.Context()) {
		}
		if got, _ := errors.AsType[*Error](last); !reflect.DeepEqual(got, want) || ReasonOf(last) != want.Reason {
			t.Errorf("%v arrived as %#v, want %#v", sent, last, want)
		}
	}
}

func TestEveryReasonHasAStatusCode(t *testing.T) {
	for number, name := range commonv1.ErrorReason_name {
		if _, known := reasonCodes[commonv1.ErrorReason(number)]; !known && number != 0 {
			t.Errorf("%s has no code", name)
		}
	}
}

func TestATokenThatAHeaderCannotCarryIsRefusedWithoutBeingQuoted(t *testing.T) {
	for _, token := range []string{"", "secret\n", "secret ü", strings.Repeat("secret", 700)} {
		if _, err := NewClient("127.0.0.1:0", WithToken(token)); err == nil || strings.Contains(err.Error(), "secret") {
			t.Errorf("the token %.20q gave %v", token, err)
		}
	}
}
