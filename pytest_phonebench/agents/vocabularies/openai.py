"""OpenAI's computer use: pixels of the screenshot, several actions to a call."""

from typing import Annotated

from pydantic import BaseModel, Field

from pytest_phonebench.agents.vocabularies.shared import TOUCH_GUIDE, pressed, typed, waited
from pytest_phonebench.agents.vocabularies.table import Vocabulary, vendor_rows
from pytest_phonebench.phone.actions import Action, DoubleTap, Drag, LongPress, Scroll, Tap


class Point(BaseModel):
    x: float
    y: float


def click(x: float, y: float, button: str = "left") -> Action:
    """Tap with the left button; touch and hold with the right."""
    if button not in ("left", "right"):
        raise ValueError("that mouse button has no meaning on a phone")
    return Tap(x=x, y=y) if button == "left" else LongPress(x=x, y=y)


def double_click(x: float, y: float) -> Action:
    """Tap twice quickly."""
    return DoubleTap(x=x, y=y)


def drag(path: Annotated[list[Point], Field(min_length=2)]) -> Action:
    """Move a finger from the first point to the last."""
    return Drag(x=path[0].x, y=path[0].y, to_x=path[-1].x, to_y=path[-1].y)


def scroll(x: float, y: float, scroll_x: float = 0, scroll_y: float = 0) -> Action:
    """Scroll by most of a screen. A positive scroll_y brings what is below into view."""
    if abs(scroll_x) > abs(scroll_y):
        return Scroll(direction="right" if scroll_x > 0 else "left", x=x, y=y)
    if not scroll_y:
        raise ValueError("say how far, in scroll_x or scroll_y")
    return Scroll(direction="down" if scroll_y > 0 else "up", x=x, y=y)


def type_(text: str) -> Action:
    """Type into the focused field."""
    return typed(text)


def keypress(keys: list[str]) -> Action:
    """Press keys together, such as ["ENTER"]."""
    return pressed(keys)


def wait() -> Action:
    """Let a second pass."""
    return waited(1)


def screenshot() -> Action:
    """Look at the screen again."""
    return waited(0)


VOCABULARY = Vocabulary(
    f"{TOUCH_GUIDE} A right click is a long press.",
    vendor_rows(click, double_click, drag, scroll, type_, keypress, wait, screenshot),
    provider="openai",
    wrapper="computer",
    meaningless={"move"},
)
