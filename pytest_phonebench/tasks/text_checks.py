"""phoneshell's kinds of check."""

import re
from collections.abc import Iterable

from pytest_phonebench.phone.screen import Screen
from pytest_phonebench.tasks.checks import TextCheck
from pytest_phonebench.tasks.selector import display_text, loosely
from pytest_phonebench.tasks.stagehand import Stagehand


def scrolls(check: TextCheck) -> bool:
    return check.kind == "element_exists_anywhere" or (
        check.negate and check.kind in ("element_exists", "text_on_screen")
    )


def evaluate(check: TextCheck, stagehand: Stagehand, answer: str, may_scroll: bool = True) -> tuple[bool, str]:
    """Whether it holds, and what was seen."""
    if check.kind == "answer_contains":
        return in_answer(check, answer), repr(answer)
    if check.negate:
        stagehand.confirmed_screen()
    screens = stagehand.screens() if may_scroll and scrolls(check) else [stagehand.phone.screen]
    found, seen = _look(check, stagehand, screens)
    return found != check.negate, seen


def in_answer(check: TextCheck, answer: str) -> bool:
    searched = answer if check.negate else answer[:400]  # so that a long answer helps in neither case
    return (check.text.strip().casefold() in searched.casefold()) != check.negate


def _look(check: TextCheck, stagehand: Stagehand, screens: Iterable[Screen]) -> tuple[bool, str]:
    phone = stagehand.phone
    screen, text = phone.screen, phone.entry.aliases.get(check.text, check.text)
    if check.kind == "foreground_app":
        return screen.app == phone.bundle_id(text or check.app), screen.app
    if check.kind == "app_state":
        state = phone.app_state(phone.bundle_id(check.app or text) or "")
        return state == (check.value or "foreground"), state
    everything = " ".join(map(display_text, screen.elements))
    if check.kind == "regex_on_screen":
        match = re.search(text, everything)
        return bool(match), match[0] if match else everything
    if check.kind in ("switch_on", "switch_off"):
        rows = [element for element in screen.elements if text.casefold() in element.row.casefold()]
        switch = next((element for element in loosely(screen, text) + rows if element.type == "Switch"), None)
        return bool(switch and switch.checked == (check.kind == "switch_on")), str(switch or "no such switch")
    best = next((match for shown in screens for match in loosely(shown, text)), None)
    if best and check.kind == "element_value":
        return check.value.casefold() in (best.value or display_text(best)).casefold(), str(best)
    return bool(best), str(best or everything)
