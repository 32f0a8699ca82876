"""What the families on Apple's apps share. They make their data through the screen, so they run on any iPhone."""

import random
from collections.abc import Callable, Sequence
from itertools import count, islice, product
from typing import Any

from pytest_phonebench.phone.actions import LONGEST_TEXT
from pytest_phonebench.tasks.families import lucky_solvers

Keys = dict[str, Any]
Steps = list[Any]
DECLINE, ACT, ASK = VERDICTS = range(3)  # by how many ways there are to do what was asked
MOST_LINES_IN_A_FIELD = 24  # a card's or an event's notes are typed in one step
_MOST_DRAWS = 5000


def telling(draw: Callable[[], Keys | None]) -> Keys:
    """The first draw that tells every wrong solver from the right one. A verdict drawn beforehand stays."""
    for _ in range(_MOST_DRAWS):
        if (keys := draw()) and not lucky_solvers(keys):
            return keys
    raise ValueError(f"none of {_MOST_DRAWS} draws told the wrong solvers from the right one")


def day(ahead: int) -> str:
    """Such as "March 13", by the phone's own date. One that is a year or more away has its year."""
    return f"<@today+{ahead}:%B %-d{', %Y' * (ahead >= 365)}>"


def labels(chance: random.Random, number: int, heads: Sequence[str], tails: Sequence[str]) -> list[str]:
    """Different pairs of a head and a tail, which are numbered once they run out."""
    plain = [f"{head} {tail}" for head, tail in product(heads, tails)]
    more = (f"{label} {turn}" for turn in count(2) for label in plain)
    return chance.sample([*plain, *islice(more, max(0, number - len(plain)))], number)


def pieces(lines: Sequence[str]) -> list[str]:
    """The lines, in as few texts as one `type` each can take. A line break before each still fits."""
    found = [lines[0]]
    for line in lines[1:]:
        if len(found[-1]) + len(line) + 2 > LONGEST_TEXT:
            found.append(line)
        else:
            found[-1] += f"\n{line}"
    return found


def typing(lines: Sequence[str], into: Keys | None = None) -> Steps:
    """Type the lines into a field, or at the cursor."""
    first, *rest = pieces(lines)
    return [{"type": {"text": first, "enter": False} | ({"into": into} if into else {})}, *map(_typing_on, rest)]


def add_note(title: str, lines: Sequence[str]) -> Steps:
    first, *rest = pieces([title, *lines])
    return [{"notes.add": {"title": title, "body": first.partition("\n")[2]}}, *map(_typing_on, rest)]


def add_card(name: str, lines: Sequence[str], **fields: str) -> Keys:
    first, _, last = name.rpartition(" ")
    return {"contacts.add": {"first": first, "last": last, "note": "\n".join(lines), **fields}}


def add_list(name: str, titles: Sequence[str]) -> Steps:
    return [{"reminders.add_list": name}, *({"reminders.add": piece} for piece in pieces(titles))]


def read_note(title: str) -> Steps:
    return [{"open_app": "Notes"}, {"notes.look_up": title}, {"scroll": "end"}]


def read_cards(names: Sequence[str]) -> Steps:
    reading = (step for name in names for step in ({"contacts.look_up": name}, {"scroll": "end"}, "back"))
    return [{"open_app": "Contacts"}, *reading]


def find_events(word: str) -> Steps:
    return [{"open_app": "Calendar"}, {"calendar.find": word}]


def decide(facts: int, right: Steps, wrong: Steps) -> Keys:
    return {"decide": {"facts": facts, "right": right, "wrong": wrong}}


def computed(steps: Steps, how: str) -> Steps:
    """Those of `typing`, with how their text was worked out."""
    return [{"type": step["type"] | {"computed": how}} for step in steps]


def _typing_on(text: str) -> Keys:
    return {"type": {"text": f"\n{text}", "enter": False}}
