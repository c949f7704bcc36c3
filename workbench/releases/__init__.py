"""Releases: locking the bundles of a configuration, and what a change costs the cache."""
