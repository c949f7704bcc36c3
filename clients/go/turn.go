package stillcart

import (
	"context"
	"crypto/rand"
	"errors"
	"io"
	"iter"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/connectivity"
	"google.golang.org/protobuf/proto"

	agentv1 "stillcart.example/client/gen/stillcart/agent/v1"
	commonv1 "stillcart.example/client/gen/stillcart/common/v1"
)

// errStopped says that the reader left its loop.
var errStopped = errors.New("stopped")

// Turn is a person's message and all that answers it. It is for one goroutine at a time.
type Turn struct {
	client    *Client
	request   *agentv1.RunTurnRequest
	sessionID string
	cursor    cursor
}

// NewRequestID returns an id for one message or one press of a button.
func NewRequestID() string { return rand.Text() }

// RunTurn prepares a turn from a copy of the request, with a new request id if it has none. The
// message is sent when [Turn.Events] is ranged over.
func (c *Client) RunTurn(request *agentv1.RunTurnRequest) *Turn {
	own := &agentv1.RunTurnRequest{}
	proto.Merge(own, request)
	if own.RequestId == "" {
		own.RequestId = NewRequestID()
	}
	return &Turn{client: c, request: own, sessionID: own.SessionId}
}

// RequestID names the turn, as CancelTurn and WatchTurn need it.
func (t *Turn) RequestID() string { return t.request.GetRequestId() }

// SessionID names the turn's session. If the turn starts one, it is empty until turn_started.
func (t *Turn) SessionID() string { return t.sessionID }

// Events yields the turn's events, each once and in order, ending with turn_complete or error.
// Heartbeats are dropped and a broken stream is resumed. An event of a kind that this version does
// not know has a nil Event.
//
// If the turn cannot start, its stream cannot be resumed or ctx ends, the last pair is a nil event
// and the error. After that or a break, ranging again carries on from the same place. Neither
// stops the turn: CancelTurn does.
func (t *Turn) Events(ctx context.Context) iter.Seq2[*agentv1.TurnEvent, error] {
	return func(yield func(*agentv1.TurnEvent, error) bool) {
		for !t.cursor.ended {
			err := t.relay(ctx, yield)
			if err == errStopped || t.cursor.ended {
				return
			}
			if err := t.waitAfter(ctx, err); err != nil {
				yield(nil, err)
				return
			}
		}
	}
}

// Retry is for a turn that ended in an error event with retry_after. Once that time has passed,
// call it and range over [Turn.Events] again: the turn carries on, and no event is repeated.
func (t *Turn) Retry() { t.cursor.accepted, t.cursor.ended = false, false }

// relay passes on what is new in one stream, and returns why that stream closed.
func (t *Turn) relay(ctx context.Context, yield func(*agentv1.TurnEvent, error) bool) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	stream, err := t.open(ctx)
	if err != nil {
		return err
	}
	for {
		event, err := stream.Recv()
		if err == io.EOF {
			return newError(
				commonv1.ErrorReason_ERROR_REASON_DEPENDENCY_UNAVAILABLE,
				"The stream closed before the turn ended. Check the proxies on its way.",
			)
		}
		if err != nil {
			return err
		}
		if t.sessionID == "" {
			t.sessionID = event.GetTurnStarted().GetSessionId()
		}
		if t.cursor.admit(event) && !yield(event, nil) {
			return errStopped
		}
	}
}

func (t *Turn) open(ctx context.Context) (grpc.ServerStreamingClient[agentv1.TurnEvent], error) {
	if !t.cursor.accepted {
		return t.client.Agent.RunTurn(ctx, t.request)
	}
	return t.client.Agent.WatchTurn(ctx, &agentv1.WatchTurnRequest{
		Principal:     t.request.GetPrincipal(),
		SessionId:     t.sessionID,
		RequestId:     t.request.GetRequestId(),
		AfterSequence: t.cursor.sequence,
	})
}

// waitAfter returns nil when it is time to open the next stream, or else the error to give up with.
func (t *Turn) waitAfter(ctx context.Context, failure error) error {
	delay, resumable := t.cursor.delayAfter(failure, t.client.backoff)
	if !resumable || t.client.conn.GetState() == connectivity.Shutdown {
		return failure
	}
	select {
	case <-time.After(delay):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Kind returns the name of the event's field, such as "text_delta", or "unknown". It is for logs
// and relays: to handle an event, switch on the type of its Event.
func Kind(event *agentv1.TurnEvent) string {
	message := event.ProtoReflect()
	if field := message.WhichOneof(message.Descriptor().Oneofs().ByName("event")); field != nil {
		return string(field.Name())
	}
	return "unknown"
}
