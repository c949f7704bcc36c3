"""The ledger as one HTML page: what the cache saved, why it missed, and what would pay."""
