"""Which things have reached the new flat, after a log of repacking and of boxes carried from place to place."""

import random
from typing import NamedTuple

from pytest_phonebench.families import by_screen
from pytest_phonebench.families.by_screen import Keys, Steps
from pytest_phonebench.library import family
from pytest_phonebench.tasks.families import facts_at

STREETS = ("Harcombe", "Pellow Road", "Varley Lane", "Oxbury")
KINDS = ("Blue", "Green", "Small", "Large", "Old", "Spare", "Striped", "White", "Round", "Best")
THINGS = ("lamp", "teapot", "vase", "clock", "rug", "tray", "mirror", "jug", "cushion", "basket", "bowl", "tin")
HOUSE, VAN, STORE, FLAT = PLACES = ("the old house", "the van", "the lock-up", "the flat")
WORDINGS = (
    'In my Reminders list "{street} valuables", tick off exactly the things that are now at the flat. My note '
    '"{street} move" says how they were packed, and all that has happened since. {rule}',
    'I have lost track of my things in the move. Follow the log in my note "{street} move", and tick off each thing '
    'in the Reminders list "{street} valuables" that has ended up at the flat, and no other. {rule}',
)
RULE = "The log is in order. A thing goes wherever its box goes, and an entry that I took back never happened."
TAKEN_BACK = ("Scratch entry {}, we never did that", "Entry {} was only a plan, so ignore it")


class Entry(NamedTuple):
    kind: str
    first: str
    second: str
    taken_back: bool = False


SAID = {
    "carry": "Took {0} to {1}",
    "load": "Took every box from {0} to {1}",
    "follow": "Took the box with the {0} in it to {1}",
    "put": "Moved the {0} into {1}",
    "join": "Put the {0} in with the {1}",
    "trade": "The {0} and the {1} swapped boxes with each other",
    "swap": "Swapped the contents of {0} and {1}",
}
CARRYING = ("carry", "load", "follow")


@family
def moving_boxes(chance: random.Random, level: int) -> Keys:
    return by_screen.telling(lambda: _draw(chance, facts_at(level)))


def _draw(chance: random.Random, facts: int) -> Keys | None:
    street, things = chance.choice(STREETS), by_screen.labels(chance, facts // 8 + 3, KINDS, THINGS)
    boxes = [f"box {number}" for number in range(1, len(things) // 2 + 2)]
    packed = {thing.lower(): box for thing, box in zip(things, chance.sample(boxes * 2, len(things)), strict=True)}
    start = packed | dict.fromkeys(boxes, HOUSE)  # what holds each thing and each box
    log, now = list[Entry](), start
    while len(log) < facts - len(things) + 1:
        entry = _entry(chance, now, [*packed], boxes)
        if entry and (after := _after(now, entry)) != now:
            log.append(entry)
            now = now if entry.taken_back else after
    lines = ["Packed at the old house", *(f"{thing}: {packed[thing.lower()]}" for thing in sorted(things))]
    lines += ["", f"Log (all {len(boxes)} boxes began at the old house)", *_written(chance, log)]
    name = f"{street} valuables"
    reading = [
        *by_screen.read_note(f"{street} move", lines),
        {"open_app": "Reminders"},
        {"tap": {"type": "Cell", "text": name}},
    ]

    def arrived(entries: list[Entry]) -> list[str]:
        where = start
        for entry in entries:
            where = _after(where, entry)
        return [thing for thing in things if where[where[thing.lower()]] == FLAT]

    def ticking(ticked: list[str]) -> Steps:
        return [{"reminders.tick": thing} for thing in ticked]

    def solver(ticked: list[str], *steps: Keys) -> Keys:
        changes = [{"change": f"reminders.items[list={name}&title={one}]", "to": {"done": True}} for one in ticked]
        return {"changes": changes, "solution": [*reading, *(steps or ticking(ticked))]}

    done = [entry for entry in log if not entry.taken_back]
    right = arrived(done)
    if not len(things) / 4 < len(right) < len(things) * 2 / 3:
        return None
    return solver(right, by_screen.decide(facts + 1, ticking(right), ticking(right[1:]))) | {
        "instruction": chance.choice(WORDINGS).format(street=street, rule=RULE),
        "setup": [*by_screen.add_list(name, things), *by_screen.add_note(f"{street} move", lines)],
        "max_steps": 40 + facts // 2,
        "wrong_solvers": {
            "counts the entries that were taken back": solver(arrived(log)),
            "follows the boxes, but not the repacking": solver(arrived([one for one in done if one.kind in CARRYING])),
            "stops halfway down the log": solver(arrived(done[: len(done) // 2])),
        },
    }


def _written(chance: random.Random, log: list[Entry]) -> list[str]:
    """An entry is taken back anywhere below it, which voids what a reader has worked out since."""
    placed: list[tuple[float, str]] = []
    for number, (kind, first, second, taken_back) in enumerate(log, 1):
        placed.append((number, f"({number}) {SAID[kind].format(first, second)}"))
        if taken_back:
            placed.append((chance.randint(number, len(log)) + 0.5, chance.choice(TAKEN_BACK).format(number)))
    return [line for _, line in sorted(placed)]


def _entry(chance: random.Random, where: dict[str, str], things: list[str], boxes: list[str]) -> Entry | None:
    """Something that could happen now. Repacking needs both boxes in one place."""
    (kind,), thing = chance.choices([*SAID], (2, 4 / len(boxes), 3, 2, 2, 3, 2)), chance.choice(things)
    box, (place,) = where[thing], chance.choices(PLACES, (1, 2, 2, 4))
    if kind in CARRYING:
        first, second = {"carry": box, "load": where[box], "follow": thing}[kind], place
        if kind == "load" and first == FLAT:
            return None
    else:
        other = chance.choice(boxes if kind in ("put", "swap") else things)
        if where[other if other in boxes else where[other]] != where[box]:
            return None
        first, second = box if kind == "swap" else thing, other
    return Entry(kind, first, second, chance.random() < 0.12)


def _after(where: dict[str, str], entry: Entry) -> dict[str, str]:
    kind, first, second, _ = entry
    if kind in ("load", "swap"):
        moves = {first: second} | ({second: first} if kind == "swap" else {})
        return {name: moves.get(holder, holder) for name, holder in where.items()}
    if kind == "trade":
        return where | {first: where[second], second: where[first]}
    return where | {where[first] if kind == "follow" else first: where[second] if kind == "join" else second}
