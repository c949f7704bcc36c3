package example.stillcart;

import com.google.protobuf.Any;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Message;
import com.google.rpc.ErrorInfo;
import com.google.rpc.RetryInfo;
import example.stillcart.common.v1.ErrorReason;
import io.grpc.Status;
import io.grpc.protobuf.StatusProto;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A failed call. Branch on {@link #reason}, not on the message. */
public final class StillcartException extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private static final String DOMAIN = "stillcart";
  private static final String PREFIX = "ERROR_REASON_";
  private static final Duration DEFAULT_DELAY = Duration.ofSeconds(1);

  private final Status.Code code;
  private final ErrorInfo info;
  private final Duration statedDelay;

  private StillcartException(Status status, Throwable failure) {
    super(Objects.requireNonNullElse(status.getDescription(), status.getCode().name()), failure);
    code = status.getCode();
    info = detail(failure, ErrorInfo.class).orElse(ErrorInfo.getDefaultInstance());
    statedDelay =
        detail(failure, RetryInfo.class)
            .filter(RetryInfo::hasRetryDelay)
            .map(RetryInfo::getRetryDelay)
            .map(delay -> Duration.ofSeconds(delay.getSeconds(), delay.getNanos()))
            .orElse(null);
  }

  /** Reads the failure of a call on any generated stub: blocking, future or asynchronous. */
  public static StillcartException from(Throwable failure) {
    return new StillcartException(Status.fromThrowable(failure), failure);
  }

  /** Why the call failed. A missing or unknown reason is taken by its status code. */
  public ErrorReason reason() {
    var known = ErrorReason.getDescriptor().findValueByName(PREFIX + info.getReason());
    if (known != null && info.getDomain().equals(DOMAIN)) {
      return ErrorReason.valueOf(known);
    }
    return switch (code) {
      case INVALID_ARGUMENT -> ErrorReason.ERROR_REASON_INVALID_REQUEST;
      case RESOURCE_EXHAUSTED -> ErrorReason.ERROR_REASON_LIMIT_EXCEEDED;
      case NOT_FOUND -> ErrorReason.ERROR_REASON_NOT_FOUND;
      case UNIMPLEMENTED -> ErrorReason.ERROR_REASON_NOT_OFFERED;
      // A server that is stopping cancels the calls that it had not yet begun.
      case UNAVAILABLE, DEADLINE_EXCEEDED, CANCELLED ->
          ErrorReason.ERROR_REASON_DEPENDENCY_UNAVAILABLE;
      default -> ErrorReason.ERROR_REASON_UNSPECIFIED;
    };
  }

  /** The gRPC status code. */
  public Status.Code code() {
    return code;
  }

  /** How long to wait before the same call may succeed, or empty if it will not. */
  public Optional<Duration> retryAfter() {
    if (statedDelay != null) {
      return Optional.of(statedDelay);
    }
    return switch (reason()) {
      case ERROR_REASON_DEPENDENCY_UNAVAILABLE,
          ERROR_REASON_DRAINING,
          ERROR_REASON_MODEL_UNAVAILABLE,
          ERROR_REASON_PAUSED,
          ERROR_REASON_SESSION_BUSY,
          ERROR_REASON_TURN_INTERRUPTED,
          ERROR_REASON_UNKNOWN_FINGERPRINT ->
          Optional.of(DEFAULT_DELAY);
      default -> Optional.empty();
    };
  }

  /** Whether the same call may succeed later. */
  public boolean retryable() {
    return retryAfter().isPresent();
  }

  /** Details that the reason documents, such as "message_index". */
  public Map<String, String> metadata() {
    return info.getMetadataMap();
  }

  private static <T extends Message> Optional<T> detail(Throwable failure, Class<T> type) {
    try {
      com.google.rpc.Status status = StatusProto.fromThrowable(failure);
      if (status != null) {
        for (Any detail : status.getDetailsList()) {
          if (detail.is(type)) {
            return Optional.of(detail.unpack(type));
          }
        }
      }
      return Optional.empty();
    } catch (InvalidProtocolBufferException | IllegalArgumentException unreadable) {
      // A proxy garbled the details or changed the code. The failure itself must still be told.
      return Optional.empty();
    }
  }
}
