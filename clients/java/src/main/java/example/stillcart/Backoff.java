package example.stillcart;

import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;

/**
 * How a broken stream is opened again.
 *
 * @param attempts how many times in a row, while nothing new arrives
 * @param firstDelay the wait before the first attempt; it doubles, and up to a fifth is jitter
 * @param maxDelay the longest wait
 */
public record Backoff(int attempts, Duration firstDelay, Duration maxDelay) {
  /** Eight attempts over about 15 seconds. */
  public static final Backoff DEFAULT =
      new Backoff(8, Duration.ofMillis(100), Duration.ofSeconds(5));

  public Backoff {
    if (attempts < 0 || firstDelay.isNegative() || maxDelay.isNegative()) {
      throw new IllegalArgumentException("A backoff's attempts and delays are zero or more.");
    }
  }

  /** The wait before an attempt, counted from zero. */
  Duration delay(int attempt) {
    double millis =
        Math.min(Math.scalb((double) firstDelay.toMillis(), attempt), maxDelay.toMillis());
    return Duration.ofMillis(Math.round(millis * ThreadLocalRandom.current().nextDouble(0.8, 1)));
  }
}
