"""Talking to a running agent, for `chat`, `verify`, `changes` and `control`."""
