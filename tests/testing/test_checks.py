"""Each check is shown a fault of the kind that it is there to find."""

from dataclasses import replace

import pytest

from assembly_service.assembling import markers, request
from assembly_service.compiling import compiler
from service_kit.config import Config
from service_kit.errors import StartupError
from workbench import testing
from workbench.testing import rehearsal

TOOLS_FROM_A_SET = """
from assembly_service.compiling import compiler
in_order = compiler.build_tools
compiler.build_tools = lambda *sources: tuple(set(in_order(*sources)))
"""


def test_tools_in_the_order_of_a_set_fail_the_two_builds(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(TOOLS_FROM_A_SET)
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(AssertionError, match=r"shopping: request 1 differs at character .*against"):
        testing.assert_builds_are_equal(Config())


def test_other_layouts_lifetimes_and_roles_pass_but_a_short_prefix_does_not(tmp_path):
    path, text = tmp_path / "stillcart.toml", tmp_path / "desk.md"
    with pytest.raises(StartupError, match="Cannot read"):
        testing.assert_markers_are_in_place(path)
    path.write_text(
        '[shopping]\nlayout = "context_block"\nstatic_ttl = "1h"\nenable_web_search = true\n'
        "[merchant]\nrolling_conversation_cache = false\nenable_analysis = true\n"
        '[roles.desk]\ntext = "desk.md"\nmodel = "claude-haiku-4-5"\nlayout = "context_block"\n'
    )
    text.write_text("Be brief. " * 2_000)
    testing.assert_markers_are_in_place(str(path))
    text.write_text("Be brief. " * 600)
    with pytest.raises(AssertionError, match=r"desk: its static markers cache nothing.*4,096"):
        testing.assert_markers_are_in_place(path)


def test_a_missing_marker_a_stored_one_and_a_moving_prefix_fail(monkeypatch):
    apply_edit, ticks = rehearsal.apply_edit, iter(range(1_000))

    def storing_markers(history, edit):
        marked = b'"type":"text","cache_control":{"type":"ephemeral"}'
        return [marked.join(m.split(b'"type":"text"', 1)) for m in apply_edit(history, edit)]

    def with_a_clock(bundle, context):
        return markers.build_system_blocks(bundle, f"{context} Tick {next(ticks)}.")

    def unmarked(bundle):
        span = markers.with_tool_cache_control(bundle)
        return replace(span, items=markers.tool_blocks(bundle))

    for module, name, fault, cause in [
        (markers, "_conversation_markers", lambda *_: {}, "the newest block has no marker"),
        (request, "with_tool_cache_control", unmarked, "the last tool has no marker"),
        (rehearsal, "apply_edit", storing_markers, "stored message 0 holds a marker"),
        (request, "build_system_blocks", with_a_clock, "request 2, system.1 differs"),
    ]:
        with monkeypatch.context() as patch, pytest.raises(AssertionError, match=cause):
            patch.setattr(module, name, fault)
            testing.assert_markers_are_in_place(Config())


def test_a_free_setting_that_reaches_the_text_is_named(monkeypatch):
    def leaking(source, skills):
        return f"At most {getattr(source.settings, 'max_cart_lines', 0)} lines."

    monkeypatch.setattr(compiler, "build_static_system", leaking)
    with pytest.raises(AssertionError) as raised:
        testing.assert_non_prompt_settings_change_nothing(Config())
    assert str(raised.value).splitlines()[1:] == [
        "  shopping: max_cart_lines is not a prompt setting, "
        "but changing it changes the static text."
    ]
