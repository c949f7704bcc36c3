"""Calls to the assembly service, the store and the database: deadlines, retries and errors."""
