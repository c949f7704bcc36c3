"""What a person sees in the terminal. Nothing here calls a service."""
