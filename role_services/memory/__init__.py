"""Lasting facts about a person, across sessions."""
