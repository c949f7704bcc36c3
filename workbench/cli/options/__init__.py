"""The options that several commands take, each declared once."""
