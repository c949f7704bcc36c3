/** The one error of Stillcart, and how it is read from a failed call. */

import { durationMs } from "@bufbuild/protobuf/wkt";
import { Code, type ConnectError } from "@connectrpc/connect";
import { ErrorInfoSchema, RetryInfoSchema } from "./gen/google/rpc/error_details_pb.js";
import { ErrorReason, ErrorReasonSchema } from "./gen/stillcart/common/v1/errors_pb.js";

const DOMAIN = "stillcart";
const DEFAULT_DELAY_MS = 1000;

/** What a status means when it has no ErrorInfo: it came from gRPC, a proxy or a plain store. */
const BARE_REASONS: Partial<Record<Code, ErrorReason>> = {
  [Code.InvalidArgument]: ErrorReason.INVALID_REQUEST,
  [Code.ResourceExhausted]: ErrorReason.LIMIT_EXCEEDED,
  [Code.NotFound]: ErrorReason.NOT_FOUND,
  [Code.Unimplemented]: ErrorReason.NOT_OFFERED,
  [Code.Unavailable]: ErrorReason.DEPENDENCY_UNAVAILABLE,
  [Code.DeadlineExceeded]: ErrorReason.DEPENDENCY_UNAVAILABLE,
  // A server that is stopping cancels the calls that it had not yet begun.
  [Code.Canceled]: ErrorReason.DEPENDENCY_UNAVAILABLE,
};

/** The reasons that pass with time, even if the status names no delay. */
const TRANSIENT = new Set([
  ErrorReason.UNKNOWN_FINGERPRINT,
  ErrorReason.SESSION_BUSY,
  ErrorReason.TURN_INTERRUPTED,
  ErrorReason.DRAINING,
  ErrorReason.PAUSED,
  ErrorReason.DEPENDENCY_UNAVAILABLE,
  ErrorReason.MODEL_UNAVAILABLE,
]);

/** A failed call. */
export class StillcartError extends Error {
  override readonly name = "StillcartError";
  /** Branch on this, not on the message. A reason that is too new to know is taken by its code. */
  readonly reason: ErrorReason;
  /** The gRPC status code. */
  readonly code: Code;
  /** How long to wait before the same call may succeed, or undefined if it will not. */
  readonly retryAfterMs: number | undefined;
  /** Details that the reason documents, such as "message_index". */
  readonly metadata: Readonly<Record<string, string>>;

  constructor(cause: ConnectError) {
    super(cause.rawMessage || Code[cause.code], { cause });
    const info = cause.findDetails(ErrorInfoSchema).at(-1);
    const delay = cause.findDetails(RetryInfoSchema).at(-1)?.retryDelay;
    const named = info?.domain === DOMAIN ? reasonNamed(info.reason) : undefined;
    this.code = cause.code;
    this.reason = named ?? BARE_REASONS[cause.code] ?? ErrorReason.UNSPECIFIED;
    const usualDelay = TRANSIENT.has(this.reason) ? DEFAULT_DELAY_MS : undefined;
    this.retryAfterMs = delay ? durationMs(delay) : usualDelay;
    this.metadata = info?.metadata ?? {};
  }

  get retryable(): boolean {
    return this.retryAfterMs !== undefined;
  }
}

function reasonNamed(name: string): ErrorReason | undefined {
  return ErrorReasonSchema.values.find((value) => value.localName === name)?.number;
}
