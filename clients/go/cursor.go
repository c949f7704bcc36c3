package stillcart

import (
	"errors"
	"math"
	"math/rand/v2"
	"time"

	"google.golang.org/grpc/codes"

	agentv1 "stillcart.example/client/gen/stillcart/agent/v1"
	commonv1 "stillcart.example/client/gen/stillcart/common/v1"
)

// Backoff says how a broken stream is opened again.
type Backoff struct {
	// Attempts is how many times in a row, while nothing new arrives.
	Attempts int
	// FirstDelay comes before the first attempt. It doubles, and up to a fifth is jitter.
	FirstDelay time.Duration
	// MaxDelay is the longest wait.
	MaxDelay time.Duration
}

var defaultBackoff = Backoff{Attempts: 8, FirstDelay: 100 * time.Millisecond, MaxDelay: 5 * time.Second}

func (b Backoff) delay(attempt int) time.Duration {
	longest := min(math.Ldexp(float64(b.FirstDelay), attempt), float64(b.MaxDelay))
	return time.Duration(longest * (1 - rand.Float64()/5))
}

// cursor is a reader's place in a turn. It does no I/O. Over any number of streams, it admits each
// of the turn's events once and in order.
type cursor struct {
	sequence int64
	accepted bool // Until the server has answered, it may not have the turn.
	ended    bool
	attempts int // Streams opened again since anything new arrived.
}

// admit reports whether the event is news to the reader. One of an unknown kind is.
func (c *cursor) admit(event *agentv1.TurnEvent) bool {
	c.accepted = true
	if event.GetHeartbeat() != nil {
		c.attempts = 0
		return false
	}
	if event.GetSequence() <= c.sequence {
		return false
	}
	c.attempts = 0
	c.ended = event.GetTurnComplete() != nil || event.GetError() != nil
	// The server withdraws the last event of a turn that is retried, so that is no place to resume
	// from.
	if !c.ended {
		c.sequence = event.GetSequence()
	}
	return true
}

// delayAfter returns how long to wait after a stream failed, or false to give up.
func (c *cursor) delayAfter(err error, backoff Backoff) (time.Duration, bool) {
	if !isBreak(err) || c.attempts >= backoff.Attempts {
		c.attempts = 0
		return 0, false
	}
	c.attempts++
	return backoff.delay(c.attempts - 1), true
}

func isBreak(err error) bool {
	failure, ok := errors.AsType[*Error](err)
	if !ok {
		return false
	}
	if failure.Code == codes.Unavailable || failure.Reason == commonv1.ErrorReason_ERROR_REASON_DEPENDENCY_UNAVAILABLE {
		return true
	}
	// With no reason attached, these are how gRPC reports a stream that a proxy or the network reset.
	reset := failure.Code == codes.Internal || failure.Code == codes.Unknown
	return reset && failure.Reason == commonv1.ErrorReason_ERROR_REASON_UNSPECIFIED
}
