"""An agent whose decisions come from standard input, one verb to a line."""

import shlex
import sys
from pathlib import Path
from typing import Any

from pytest_phonebench.agents.protocol import Decision, Observation
from pytest_phonebench.errors import NotScored
from pytest_phonebench.phone.actions import VERBS, Action, Placed, action_from
from pytest_phonebench.tasks.record import as_step
from pytest_phonebench.text import clean, did_you_mean

HELP = """Give one verb to a line, such as:
  tap 7 | tap 120 340 | long_press 7 | type "Oat milk" id=4 clear=true enter=true | scroll down | swipe left id=5
  drag 200 600 200 300 | edge_swipe top_left | set_picker 30 id=5 | back | home | open_app Clock | open_url URL
  wait 2 | ask_user "Which one?" | done | done "the answer" | give_up "why"
In text, \\n is Return and \\b is Delete."""


class Console:
    def __init__(self, screenshot: Path) -> None:
        self._screenshot = screenshot
        self.steps: list[Any] = []  # as a task file would hold them

    def act(self, observation: Observation) -> Decision:
        self._screenshot.write_bytes(observation.screenshot())
        last = observation.history[-1] if observation.history else None
        if last and last.refused:
            self.steps.pop()
        width, height = observation.screen.size
        opening = (
            f"{HELP}\nCoordinates are points; the screen is {width} x {height}.\n\nTask: {observation.instruction}"
        )
        print(clean(last.result if last else opening), clean(observation.screen.listing()), sep="\n\n")
        print(f"Screenshot: {self._screenshot} | steps left: {observation.steps_left}", flush=True)
        while line := sys.stdin.readline():
            try:
                action = parse_action(line)
            except ValueError as error:
                print(f"Not understood, and no step is spent: {clean(str(error))}", flush=True)
            else:
                print(clean(f"\n> {action}"))
                self.steps.append(as_step(action, observation.screen))
                return Decision(action)
        raise NotScored("interrupted", "the input ended before `done` or `give_up`")


def parse_action(line: str) -> Action:
    verb, *words = shlex.split(line) or [""]
    if verb not in VERBS:
        raise ValueError(f"unknown verb {verb!r}; {did_you_mean(verb, VERBS)}")
    fields = VERBS[verb].model_fields
    named = dict(word.split("=", 1) for word in words if "=" in word and word.partition("=")[0] in fields)
    bare = [word for word in words if "=" not in word or word.partition("=")[0] not in fields]
    own = [name for name in fields if name not in Placed.model_fields or verb == "drag"]
    if verb != "drag" and own:
        bare = [" ".join(bare).replace("\\n", "\n").replace("\\b", "\b")] if bare else []
    order = own or (["id"] if len(bare) == 1 else ["x", "y"])
    if len(bare) > len(order):
        raise ValueError(f"too many values for {verb}")
    return action_from(dict(zip(order, bare, strict=False)) | named | {"verb": verb})
