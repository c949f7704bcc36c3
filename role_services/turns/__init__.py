"""The one turn loop, and the life of a turn around it."""
