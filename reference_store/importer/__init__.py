"""Loads a shop's own product export and policies into the reference store.

`job.run` is the way in. Files are read whole before the database is opened. A fault in one row
skips that row; a doubt about how to read the file stops the import with a `StartupError`.
"""
