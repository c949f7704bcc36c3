"""A working shop on SQLite, behind the store contract."""
