"""`clean_alarms`: an alarm has no name to find it by, so the list is compared with what it held before the cell."""

import re
from collections import Counter

from pytest_phonebench.tasks.script import Stuck
from pytest_phonebench.tasks.stagehand import Stagehand
from pytest_phonebench.tasks.steps import parse_steps

_ROW = re.compile(r"\d{1,2}:\d\d")


def list_alarms(stagehand: Stagehand) -> Counter[str]:
    stagehand.run(
        parse_steps({"terminate": "Clock"}, {"open_app": "Clock"}, {"tap": {"type": "Button", "label": "Alarms"}})
    )
    alarms: Counter[str] = Counter()
    for screen in stagehand.screens():
        alarms |= Counter(row.label for row in screen.elements if row.type == "Cell" and _ROW.match(row.label))
    stagehand.confirmed_screen()
    return alarms


def remove_new_alarms(stagehand: Stagehand, before: Counter[str]) -> None:
    now = list_alarms(stagehand)
    if before - now:
        raise Stuck("an alarm that was there before has changed, so it cannot be told from a new one; none is removed")
    for label in (now - before).elements():
        if label in before:
            raise Stuck(f"the new alarm {label!r} reads the same as an old one; remove it by hand")
        row = {"type": "Cell", "label": label}
        stagehand.run(
            parse_steps({"swipe": {"on": row, "direction": "left"}}, {"tap": {"type": "Button", "label": "Delete"}})
        )
