"""From a role's files and settings to its bundle. It runs at start, and never for a request."""
