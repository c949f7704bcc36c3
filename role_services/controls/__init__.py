"""Emergency controls: what is in force, and how an operator sets it."""
