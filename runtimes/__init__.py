"""A role on a loop that is not Stillcart's: an MCP client's, the Agent SDK's or a hosted agent's."""
