"""A pass-through to the Messages API that keeps a log of the calls, for `stillcart record`."""
