"""BackOfficeService: what the shop's staff see, and the changes that they approve."""
