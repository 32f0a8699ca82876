"""Each vocabulary, from a reply in the vendor's own types through to a passed task."""

import pytest
from harness import leased, play, written
from natives import ROUTES, functions
from provider import Provider, call

from pytest_phonebench.agents.model import ModelAgent
from pytest_phonebench.settings.models import ModelEntry
from pytest_phonebench.spend import Meter

TASK = """\
id: t
name: t
apps: [Notes]
instruction: Write a note that says hello.
start: [open_app: Notes]
checks: [{state: notes.notes, has: {text: hello}}]
may_change: ["notes.notes[+]"]
"""
NEW_NOTE = 364, 819  # in points; the button is 44 across
PIXELS = [round(NEW_NOTE[0] * 589 / 402), round(NEW_NOTE[1] * 1280 / 874)]
THOUSANDTHS = [round(NEW_NOTE[0] * 1000 / 402), round(NEW_NOTE[1] * 1000 / 874)]
TAPS = {
    "claude": ("left_click", {"coordinate": PIXELS}),
    "openai": ("click", {"x": PIXELS[0], "y": PIXELS[1], "button": "left"}),
    "gemini": ("click", {"x": THOUSANDTHS[0], "y": THOUSANDTHS[1]}),
    "qwen": ("click", {"coordinate": THOUSANDTHS}),
    "pixels": ("tap", {"x": PIXELS[0], "y": PIXELS[1]}),
}
WAYS = ROUTES | {"pixels": ("chat", {"vocabulary": "pixels"}, functions)}


@pytest.mark.parametrize("way", WAYS)
def test_a_task_is_passed(way, tmp_path):
    wire_format, settings, reply = WAYS[way]
    script = [reply(TAPS[settings["vocabulary"]]), reply(("type", {"text": "hello"}))]
    with Provider([*script, call("done")]) as provider, leased() as (_, lease):
        meter = Meter("model-a")
        entry = ModelEntry(**provider.entry(wire_format, **settings, price={"input": 0, "output": 0}))
        attempt = play(lease, written(tmp_path, TASK), ModelAgent(entry, meter), meter)
    assert (attempt.cell.outcome, attempt.cell.detail) == ("pass", "")
    tap = attempt.trace.steps[0]
    assert tap.points[0] == pytest.approx(NEW_NOTE, abs=0.5)
    assert (tap.by, tap.hit, tap.requests[0].image_size) == ("xy", True, (589, 1280))
