"""What each replica does in the background."""
