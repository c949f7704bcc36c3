"""Benchmarks that `stillcart bench` runs."""
