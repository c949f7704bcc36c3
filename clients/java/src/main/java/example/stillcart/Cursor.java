package example.stillcart;

import example.stillcart.agent.v1.RunTurnRequest;
import example.stillcart.agent.v1.TurnEvent;
import example.stillcart.agent.v1.WatchTurnRequest;
import example.stillcart.common.v1.ErrorReason;
import java.time.Duration;
import java.util.Optional;

/**
 * A reader's place in a turn: what to ask for, what to pass on, and when to give up.
 *
 * <p>There is no I/O here. Over any number of streams, a cursor admits each of the turn's events
 * once and in order.
 */
final class Cursor {
  private final RunTurnRequest request;
  private final Backoff backoff;
  private String sessionId;
  private long sequence;
  private int attempts;
  private boolean accepted;
  private boolean ended;

  Cursor(RunTurnRequest request, Backoff backoff) {
    this.request = request;
    this.backoff = backoff;
    this.sessionId = request.getSessionId();
  }

  boolean ended() {
    return ended;
  }

  /** Empty until the server has answered: it may not have the turn, so the turn is sent again. */
  Optional<WatchTurnRequest> resumption() {
    if (!accepted) {
      return Optional.empty();
    }
    return Optional.of(
        WatchTurnRequest.newBuilder()
            .setPrincipal(request.getPrincipal())
            .setSessionId(sessionId)
            .setRequestId(request.getRequestId())
            .setAfterSequence(sequence)
            .build());
  }

  /** Whether the event is news to the reader. One of an unknown kind is. */
  boolean admit(TurnEvent event) {
    accepted = true;
    if (event.hasHeartbeat()) {
      attempts = 0;
      return false;
    }
    if (event.getSequence() <= sequence) {
      return false;
    }
    attempts = 0;
    if (event.hasTurnStarted()) {
      sessionId = event.getTurnStarted().getSessionId();
    }
    ended = event.hasTurnComplete() || event.hasError();
    // The server withdraws the last event of a turn that is retried, so that is no place to resume
    // from.
    if (!ended) {
      sequence = event.getSequence();
    }
    return true;
  }

  /** How long to wait after a stream closed before the turn's end. Throws the error to give up. */
  Duration delayAfter(StillcartException error) {
    if (!isBreak(error) || attempts >= backoff.attempts()) {
      attempts = 0;
      throw error;
    }
    return backoff.delay(attempts++);
  }

  /** Sends the turn again. What was admitted before is still not admitted twice. */
  void rewind() {
    ended = false;
    accepted = false;
  }

  private static boolean isBreak(StillcartException error) {
    return switch (error.code()) {
      case UNAVAILABLE -> true;
      // With no reason attached, these are how gRPC reports a stream that a proxy reset.
      case INTERNAL, UNKNOWN -> error.reason() == ErrorReason.ERROR_REASON_UNSPECIFIED;
      default -> error.reason() == ErrorReason.ERROR_REASON_DEPENDENCY_UNAVAILABLE;
    };
  }
}
