/**
 * A reader's place in a turn. There is no I/O here: over any number of streams, a cursor admits
 * each of the turn's events once and in order.
 */

import { create } from "@bufbuild/protobuf";
import { Code, ConnectError } from "@connectrpc/connect";
import { StillcartError } from "./errors.js";
import {
  type RunTurnRequest,
  type WatchTurnRequest,
  WatchTurnRequestSchema,
} from "./gen/stillcart/agent/v1/agent_pb.js";
import type { TurnEvent } from "./gen/stillcart/agent/v1/events_pb.js";
import { ErrorReason } from "./gen/stillcart/common/v1/errors_pb.js";

/** How a broken stream is opened again. */
export interface Backoff {
  /** How many times in a row, while nothing new arrives. */
  readonly attempts: number;
  /** The wait before the first attempt. It doubles, and up to a fifth is jitter. */
  readonly firstDelayMs: number;
  /** The longest wait. */
  readonly maxDelayMs: number;
}

export const DEFAULT_BACKOFF: Backoff = { attempts: 8, firstDelayMs: 100, maxDelayMs: 5000 };

const CLOSED_EARLY = "The stream closed before the turn ended. Check the proxies on its way.";

export class Cursor {
  ended = false;
  sessionId: string;
  readonly #request: RunTurnRequest;
  readonly #backoff: Backoff;
  #sequence = 0n;
  #accepted = false;
  #attempts = 0;

  constructor(request: RunTurnRequest, backoff: Backoff) {
    this.sessionId = request.sessionId;
    this.#request = request;
    this.#backoff = backoff;
  }

  /** Until the server has answered, it may not have the turn, so the turn is sent again. */
  nextRequest(): RunTurnRequest | WatchTurnRequest {
    if (!this.#accepted || !this.sessionId) return this.#request;
    return create(WatchTurnRequestSchema, {
      principal: this.#request.principal,
      sessionId: this.sessionId,
      requestId: this.#request.requestId,
      afterSequence: this.#sequence,
    });
  }

  /** Whether the event is news to the reader. One of an unknown kind is. */
  admit({ sequence, event }: TurnEvent): boolean {
    this.#accepted = true;
    if (event.case === "heartbeat") {
      this.#attempts = 0;
      return false;
    }
    if (sequence <= this.#sequence) return false;
    if (event.case === "turnStarted") this.sessionId ||= event.value.sessionId;
    this.#attempts = 0;
    this.ended = event.case === "turnComplete" || event.case === "error";
    // The server withdraws the last event of a turn that is retried, so that is no place to
    // resume from.
    if (!this.ended) this.#sequence = sequence;
    return true;
  }

  /** Milliseconds to wait after a stream closed, with an error or without. Throws to give up. */
  delayAfter(failure: StillcartError | undefined): number {
    if (this.ended) return 0;
    const error = failure ?? new StillcartError(new ConnectError(CLOSED_EARLY, Code.Unavailable));
    const { attempts, firstDelayMs, maxDelayMs } = this.#backoff;
    if (!isBreak(error) || this.#attempts >= attempts) {
      this.#attempts = 0;
      throw error;
    }
    const delay = Math.min(firstDelayMs * 2 ** this.#attempts, maxDelayMs);
    this.#attempts += 1;
    return delay * (1 - Math.random() / 5);
  }

  /** Sends the turn again. What was admitted before is still not admitted twice. */
  rewind(): void {
    this.ended = false;
    this.#accepted = false;
  }
}

function isBreak({ code, reason }: StillcartError): boolean {
  if (code === Code.Unavailable || reason === ErrorReason.DEPENDENCY_UNAVAILABLE) return true;
  // With no reason attached, these are how gRPC reports a stream that a proxy or the network reset.
  return reason === ErrorReason.UNSPECIFIED && (code === Code.Internal || code === Code.Unknown);
}
