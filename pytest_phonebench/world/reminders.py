"""The data of Reminders."""

from typing import Annotated, Literal

from pytest_phonebench.world.kinds import UNORDERED, Day, Record, TimeOfDay, TypedDict, Usual
from pytest_phonebench.world.shape import usual

DEFAULT = "Reminders"  # the list that cannot be deleted


class Reminder(Record):
    title: str
    notes: str
    list: Annotated[str, Usual(DEFAULT)]
    done: bool
    flagged: bool
    priority: Literal["None", "Low", "Medium", "High"]
    due: Day
    due_time: TimeOfDay  # only with a day


class Reminders(TypedDict):
    lists: Annotated[list[str], UNORDERED]
    items: list[Reminder]
    _welcomed: bool


_LISTS = {
    DEFAULT: ["Water the ferns", "Renew passport", "Call Mira"],
    "Groceries": ["Oat milk", "Red lentils", "Lemons"],
    "Studio": ["Order printer ink", "Chase the Copperleaf invoice"],
}


def data() -> Reminders:
    items = [usual(Reminder, title=title, list=name) for name, titles in _LISTS.items() for title in titles]
    return {"lists": list(_LISTS), "items": items, "_welcomed": False}
