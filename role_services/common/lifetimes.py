"""How long the cache keeps what a marker covers."""

from stillcart.assembly.v1.deployment_pb2 import LIFETIME_ONE_HOUR, Lifetime


def seconds(lifetime: Lifetime.ValueType) -> int:
    return 3600 if lifetime == LIFETIME_ONE_HOUR else 300
