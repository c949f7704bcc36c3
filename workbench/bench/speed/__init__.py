"""What the whole path costs in CPU, time and memory, beside the libraries that it replaces."""
