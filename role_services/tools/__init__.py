"""The one executor, and what handlers are given and give back."""
