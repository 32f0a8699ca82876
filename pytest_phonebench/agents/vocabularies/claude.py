"""Anthropic's computer use: pixels of the screenshot, one tool for each action."""

from pytest_phonebench.agents.vocabularies.shared import TOUCH_GUIDE, Pair, Seconds, pressed, typed, waited
from pytest_phonebench.agents.vocabularies.table import Vocabulary, vendor_rows
from pytest_phonebench.phone.actions import Action, Direction, DoubleTap, Drag, LongPress, Scroll, Tap


def left_click(coordinate: Pair) -> Action:
    """Tap."""
    return Tap(x=coordinate[0], y=coordinate[1])


def double_click(coordinate: Pair) -> Action:
    """Tap twice quickly."""
    return DoubleTap(x=coordinate[0], y=coordinate[1])


def right_click(coordinate: Pair) -> Action:
    """Touch and hold."""
    return LongPress(x=coordinate[0], y=coordinate[1])


def left_click_drag(start_coordinate: Pair, coordinate: Pair) -> Action:
    """Move a finger from one point to another."""
    return Drag(x=start_coordinate[0], y=start_coordinate[1], to_x=coordinate[0], to_y=coordinate[1])


def scroll(scroll_direction: Direction, coordinate: Pair | None = None, scroll_amount: int = 1) -> Action:
    """Scroll by most of a screen, whatever the amount."""
    x, y = coordinate or (None, None)
    return Scroll(direction=scroll_direction, x=x, y=y)


def type_(text: str) -> Action:
    """Type into the focused field."""
    return typed(text)


def key(text: str, repeat: int = 1) -> Action:
    """Press a key or a combination, such as Return or ctrl+a."""
    return pressed(text.split("+"), repeat)


def wait(duration: Seconds = 1) -> Action:
    """Let some seconds pass."""
    return waited(duration)


def screenshot() -> Action:
    """Look at the screen again."""
    return waited(0)


VOCABULARY = Vocabulary(
    f"{TOUCH_GUIDE} A right click is a long press.",
    vendor_rows(left_click, double_click, right_click, left_click_drag, scroll, type_, key, wait, screenshot),
    provider="anthropic",
    wrapper="computer",
    meaningless={
        *("middle_click", "triple_click", "mouse_move", "left_mouse_down", "left_mouse_up"),
        *("cursor_position", "hold_key", "zoom"),
    },
)
