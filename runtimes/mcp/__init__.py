"""A role's tools over the Model Context Protocol. It needs the `mcp` extra."""
