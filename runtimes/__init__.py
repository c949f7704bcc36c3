"""A role on another loop: an MCP client's, the Agent SDK's or a hosted agent's."""
