"""Numbered checks of a shop's own implementation of `stillcart.store.v1`."""
