"""A role written out for another runtime, and the check that it still is what the bundle says."""
