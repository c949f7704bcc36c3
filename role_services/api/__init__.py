"""The gRPC services that every role serves."""
