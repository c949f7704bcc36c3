import pytest

from stillcart import StillcartError, apply_edit
from stillcart.assembly.v1.assembly_pb2 import HistoryEdit


def test_an_edit_replaces_then_appends_and_leaves_its_input_alone():
    messages = [b"a", b"b"]
    edit = HistoryEdit(replace=[{"index": 1, "message": b"B"}], append=[b"c"])

    assert apply_edit(messages, edit) == [b"a", b"B", b"c"]
    assert messages == [b"a", b"b"]


@pytest.mark.parametrize("index", [-1, 1])
def test_an_edit_for_another_history_is_refused(index):
    edit = HistoryEdit(replace=[{"index": index}], append=[b"b"])

    with pytest.raises(StillcartError, match=f"replaces message {index}, and the history has 1"):
        apply_edit([b"a"], edit)
