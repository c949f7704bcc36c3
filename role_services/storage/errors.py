"""What storage raises. `peers/database.py` turns each into the error that a caller sees."""


class StorageError(Exception):
    """The transaction is rolled back."""


class NoSuchSession(StorageError):
    """It is gone, or is someone else's."""


class RequestIdReused(StorageError):
    """The id is stored already, for a request with other content."""


class LeaseLost(StorageError):
    """The session is no longer held by the turn that is writing."""
