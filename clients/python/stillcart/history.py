"""The stored history of a caller that runs its own loop."""

from collections.abc import Sequence

from stillcart.assembly.v1.assembly_pb2 import HistoryEdit
from stillcart.common.v1.errors_pb2 import ERROR_REASON_INVALID_REQUEST
from stillcart.errors import StillcartError


def apply_edit(messages: Sequence[bytes], edit: HistoryEdit) -> list[bytes]:
    """A copy of `messages` with the edit that Assemble or Compact returned for them."""
    edited = list(messages)
    for replacement in edit.replace:
        if not 0 <= replacement.index < len(edited):
            raise StillcartError(
                ERROR_REASON_INVALID_REQUEST,
                f"The edit replaces message {replacement.index}, and the history has "
                f"{len(edited)}. Apply an edit to the messages that were sent.",
            )
        edited[replacement.index] = replacement.message
    return [*edited, *edit.append]
