"""The Python client of Stillcart."""
