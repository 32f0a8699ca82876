"""Gemini's computer use in its mobile environment: 0 to 999 on each axis."""

from pytest_phonebench.agents.vocabularies.shared import TOUCH_GUIDE, Seconds, pressed, typed, waited
from pytest_phonebench.agents.vocabularies.table import Vocabulary, vendor_rows
from pytest_phonebench.phone.actions import Action, Back, Drag, LongPress, OpenApp, Tap


def click(x: float, y: float) -> Action:
    """Tap."""
    return Tap(x=x, y=y)


def long_press(x: float, y: float) -> Action:
    """Touch and hold."""
    return LongPress(x=x, y=y)


def drag_and_drop(start_x: float, start_y: float, end_x: float, end_y: float) -> Action:
    """Move a finger from one point to another, which also scrolls."""
    return Drag(x=start_x, y=start_y, to_x=end_x, to_y=end_y)


def type_(text: str, press_enter: bool = False) -> Action:
    """Type into the focused field."""
    return typed(text, press_enter)


def press_key(key: str) -> Action:
    """Press a key, such as Enter or Home."""
    return Back() if key.lower().removeprefix("keycode_") == "back" else pressed(key.split("+"))


def go_back() -> Action:
    """Go back one screen."""
    return Back()


def open_app(app_name: str) -> Action:
    """Bring an app to the front."""
    return OpenApp(name=app_name)


def wait(seconds: Seconds = 1) -> Action:
    """Let some seconds pass."""
    return waited(seconds)


def take_screenshot() -> Action:
    """Look at the screen again."""
    return waited(0)


VOCABULARY = Vocabulary(
    f"{TOUCH_GUIDE} Apps cannot be listed; the home screen shows them.",
    vendor_rows(click, long_press, drag_and_drop, type_, press_key, go_back, open_app, wait, take_screenshot),
    coordinates="thousandths",
    provider="google",
    meaningless={"list_apps"},
    has={"back", "open_app"},
)
