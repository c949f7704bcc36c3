"""The session database's tables, and plain functions that read and write them."""
