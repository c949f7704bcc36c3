package example.stillcart;

import example.stillcart.agent.v1.AgentServiceGrpc;
import example.stillcart.agent.v1.RunTurnRequest;
import example.stillcart.agent.v1.TurnEvent;
import io.grpc.Context;
import io.grpc.Contexts;
import io.grpc.ManagedChannel;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import java.time.Duration;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * One turn's events, each once and in order, ending with {@code turn_complete} or {@code error}.
 *
 * <p>The message is sent when the first event is asked for. Heartbeats are dropped and a broken
 * stream is resumed. An event of a kind that this version does not know has the case {@code
 * EVENT_NOT_SET}.
 *
 * <p>Reading throws {@link StillcartException} if the turn cannot start, the stream cannot be
 * resumed or the thread is interrupted; reading again carries on from the same place. It also
 * throws, for good, once the gRPC {@link Context} in which the turn was made is cancelled or past
 * its deadline.
 *
 * <p>One thread reads at a time. Any thread may {@link #close}.
 */
public final class Turn implements Iterator<TurnEvent>, Iterable<TurnEvent>, AutoCloseable {
  private static final Status CUT_SHORT =
      Status.UNAVAILABLE.withDescription(
          "The stream closed before the turn ended. Check the proxies on its way.");

  private final ManagedChannel channel;
  private final RunTurnRequest request;
  private final Cursor cursor;
  private final Context.CancellableContext context = Context.current().withCancellation();
  private volatile boolean closed;
  private Iterator<TurnEvent> stream;
  private TurnEvent pending;

  Turn(ManagedChannel channel, RunTurnRequest request, Backoff backoff) {
    this.channel = channel;
    this.request = request;
    this.cursor = new Cursor(request, backoff);
  }

  /** The id that names this turn, as to {@code CancelTurn}. */
  public String requestId() {
    return request.getRequestId();
  }

  /** Returns this turn, so a second loop carries on where the first stopped. */
  @Override
  public Iterator<TurnEvent> iterator() {
    return this;
  }

  @Override
  public boolean hasNext() {
    while (pending == null && !closed && (stream != null || !cursor.ended())) {
      try {
        read();
      } catch (StatusRuntimeException failure) {
        recover(failure);
      }
    }
    return pending != null;
  }

  @Override
  public TurnEvent next() {
    if (!hasNext()) {
      throw new NoSuchElementException("The turn has no more events.");
    }
    TurnEvent event = pending;
    pending = null;
    return event;
  }

  /**
   * After an {@code error} event with {@code retry_after}: read again, and the turn carries on.
   *
   * @throws IllegalStateException if the turn is closed, or its last event has not been read
   */
  public Turn retry() {
    if (closed || !cursor.ended() || hasNext()) {
      throw new IllegalStateException("Retry a turn after its last event and before closing it.");
    }
    cursor.rewind();
    return this;
  }

  /** Stops listening and ends the iteration. The turn runs on: {@code CancelTurn} stops it. */
  @Override
  public void close() {
    closed = true;
    context.close();
  }

  private void read() {
    if (stream == null) {
      context.run(this::open);
    }
    if (!stream.hasNext()) {
      recover(CUT_SHORT.asRuntimeException());
      return;
    }
    TurnEvent event = stream.next();
    if (cursor.admit(event)) {
      pending = event;
    }
  }

  private void open() {
    var agent = AgentServiceGrpc.newBlockingStub(channel);
    stream = cursor.resumption().map(agent::watchTurn).orElseGet(() -> agent.runTurn(request));
  }

  /** Returns when the stream may be opened again or is no longer needed. Throws to give up. */
  private void recover(StatusRuntimeException failure) {
    stream = null;
    if (closed || cursor.ended()) {
      return;
    }
    if (context.isCancelled()) {
      throw StillcartException.from(Contexts.statusFromCancelled(context).asRuntimeException());
    }
    StillcartException error = StillcartException.from(failure);
    if (channel.isShutdown()) {
      throw error;
    }
    pause(cursor.delayAfter(error));
  }

  private void pause(Duration delay) {
    // gRPC's own wait grows to two minutes, far longer than a replica takes to come back.
    channel.resetConnectBackoff();
    var cancelled = new CountDownLatch(1);
    Context.CancellationListener wake = unused -> cancelled.countDown();
    context.addListener(wake, Runnable::run);
    try {
      cancelled.await(delay.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException interruption) {
      Thread.currentThread().interrupt();
      Status status = Status.CANCELLED.withDescription("The reading thread was interrupted.");
      throw StillcartException.from(status.withCause(interruption).asRuntimeException());
    } finally {
      context.removeListener(wake);
    }
  }
}
