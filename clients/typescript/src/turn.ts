/** A turn as an iterator of events. The cursor decides; this only reads and waits. */

import { setTimeout as sleep } from "node:timers/promises";
import { isMessage } from "@bufbuild/protobuf";
import type { CallOptions, Client } from "@connectrpc/connect";
import { type Backoff, Cursor } from "./cursor.js";
import { StillcartError } from "./errors.js";
import {
  type AgentService,
  type RunTurnRequest,
  WatchTurnRequestSchema,
} from "./gen/stillcart/agent/v1/agent_pb.js";
import type { TurnEvent } from "./gen/stillcart/agent/v1/events_pb.js";

/** `signal` stops the listening, not the turn. `headers` go with each of the turn's streams. */
export type TurnOptions = Pick<CallOptions, "signal" | "headers">;

/**
 * One turn's events, each once and in order, ending with `turnComplete` or `error`.
 *
 * The message is sent when the first event is asked for. Heartbeats are dropped, a broken stream
 * is resumed, and an event of an unknown kind has `event.case === undefined`. StillcartError is
 * thrown if the turn cannot start or the stream cannot be resumed. After that, or after leaving
 * the loop, the turn runs on and iterating again carries on from the same place.
 */
export class Turn implements AsyncIterable<TurnEvent> {
  readonly requestId: string;
  readonly #agent: Client<typeof AgentService>;
  readonly #cursor: Cursor;
  readonly #options: TurnOptions;

  constructor(
    agent: Client<typeof AgentService>,
    request: RunTurnRequest,
    backoff: Backoff,
    options: TurnOptions,
  ) {
    this.requestId = request.requestId;
    this.#agent = agent;
    this.#cursor = new Cursor(request, backoff);
    this.#options = options;
  }

  /** For a turn that starts its session, this is empty until `turnStarted`. */
  get sessionId(): string {
    return this.#cursor.sessionId;
  }

  /** After an `error` event with `retryAfter`: iterate again, and the turn carries on. */
  retry(): this {
    this.#cursor.rewind();
    return this;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<TurnEvent, void, undefined> {
    const { signal } = this.#options;
    while (!this.#cursor.ended) {
      const failure = yield* this.#readStream();
      const delay = this.#cursor.delayAfter(failure);
      if (delay > 0)
        await sleep(delay, undefined, { signal }).catch(() => signal?.throwIfAborted());
    }
  }

  /** Yields the news on one stream, and returns the error with which it closed, if any. */
  async *#readStream(): AsyncGenerator<TurnEvent, StillcartError | undefined, undefined> {
    // Connect keeps a stream open when its reader leaves, until it is aborted.
    const left = new AbortController();
    const { signal } = this.#options;
    const options = {
      ...this.#options,
      signal: signal ? AbortSignal.any([signal, left.signal]) : left.signal,
    };
    const request = this.#cursor.nextRequest();
    try {
      const events = isMessage(request, WatchTurnRequestSchema)
        ? this.#agent.watchTurn(request, options)
        : this.#agent.runTurn(request, options);
      for await (const event of events) {
        if (this.#cursor.admit(event)) yield event;
      }
      return undefined;
    } catch (error) {
      if (error instanceof StillcartError) return error;
      throw error;
    } finally {
      left.abort();
    }
  }
}
