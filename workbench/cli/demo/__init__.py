"""The conversations that `stillcart demo` plays."""
