"""The channel options that every caller of a Stillcart service needs."""

MAX_MESSAGE_BYTES = 32 * 1024 * 1024

CHANNEL_OPTIONS: tuple[tuple[str, int], ...] = (
    # Only the receiving side sets a limit, so that a refusal names the size and the limit.
    ("grpc.max_receive_message_length", MAX_MESSAGE_BYTES),
    ("grpc.keepalive_time_ms", 30_000),
    ("grpc.keepalive_timeout_ms", 10_000),
    ("grpc.http2.max_pings_without_data", 0),
    # The default grows to two minutes, far longer than a replica takes to come back.
    ("grpc.max_reconnect_backoff_ms", 2_000),
)
