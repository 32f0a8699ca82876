"""Qwen's `mobile_use`: an ordinary function with an `action` argument, in thousandths of each axis."""

from typing import Literal

from pytest_phonebench.agents.vocabularies.shared import TOUCH_GUIDE, Pair, Seconds, pressed, typed, waited
from pytest_phonebench.agents.vocabularies.table import Vocabulary, vendor_rows
from pytest_phonebench.phone.actions import Action, Back, Done, Drag, GiveUp, LongPress, OpenApp, Tap


def click(coordinate: Pair) -> Action:
    """Tap."""
    return Tap(x=coordinate[0], y=coordinate[1])


def long_press(coordinate: Pair) -> Action:
    """Touch and hold."""
    return LongPress(x=coordinate[0], y=coordinate[1])


def swipe(coordinate: Pair, coordinate2: Pair) -> Action:
    """Move a finger from one point to another, which also scrolls."""
    return Drag(x=coordinate[0], y=coordinate[1], to_x=coordinate2[0], to_y=coordinate2[1])


def type_(text: str) -> Action:
    """Type into the focused field."""
    return typed(text)


def key(text: str) -> Action:
    """Press a key."""
    return pressed(text.split("+"))


def open_(text: str) -> Action:
    """Bring an app to the front."""
    return OpenApp(name=text)


def system_button(button: str) -> Action:
    """Press Back, Home or Enter."""
    return Back() if button.lower() == "back" else pressed([button])


def wait(time: Seconds = 1) -> Action:
    """Let some seconds pass."""
    return waited(time)


def answer(text: str) -> Action:
    """The same as done, with an answer."""
    return Done(answer=text)


def terminate(status: Literal["success", "failure"]) -> Action:
    """The same as done without an answer, or on failure as give_up."""
    return Done() if status == "success" else GiveUp()


VOCABULARY = Vocabulary(
    TOUCH_GUIDE,
    vendor_rows(click, long_press, swipe, type_, key, open_, system_button, wait, answer, terminate),
    coordinates="thousandths",
    wrapper="mobile_use",
    has={"back", "open_app"},
)
