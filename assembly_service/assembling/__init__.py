"""From a bundle and a conversation to a request. No I/O and no clock."""
