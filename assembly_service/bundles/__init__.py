"""What compiling writes and assembling reads: the bundle's format, and what both rely on."""
