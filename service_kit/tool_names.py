"""The tools that every role shares and that more than one service must know by name."""

CONTEXT_TOOL = "get_session_context"
LOAD_SKILL = "load_skill"
