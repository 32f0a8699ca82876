"""Who can take an extra shift. A rota's changes and each card's limit leave one volunteer, two or none."""

import random
from collections import Counter
from typing import NamedTuple

from pytest_phonebench.families import by_screen
from pytest_phonebench.families.by_screen import ASK, Keys, Steps, day
from pytest_phonebench.library import family
from pytest_phonebench.tasks.families import facts_at
from pytest_phonebench.world import filler

CAUSES = ("Lifeboat shop", "Night shelter", "Tool library", "Hospice cafe")
SLOTS = ("early", "midday", "late")
WORDINGS = (
    'I need one volunteer for an extra shift on {day}. The rota and its changes are in my note "{cause} rota". {rule}',
    'Find cover for an extra shift on {day} among the people in my note "{cause} rota", as it stands after the '
    "changes listed there. {rule}",
)
RULE = (
    "It has to be someone who is not away that day, and whom it would not take over their limit of shifts for the "
    'season; both are on their contact card. Write that person a text saying just "Can you do the extra shift on '
    '{day}?" and leave it unsent. If nobody can, write nothing and give up. If several can, '
    "the choice is mine."
)
REPLY = "If more than one can do it, take whichever of them {} us. I know nothing else that isn't on the phone."
SAID = {
    "take": "{1} takes over {0}",
    "swap": "The people on {0} and {1} swap",
    "double": "Whoever now has {1} also takes over {0}",
    "cancel": "{0} is cancelled",
}
CHANGES = "Changes, in the order made"


class Change(NamedTuple):
    kind: str
    shift: str
    other: str  # a person or a shift


@family
def shift_cover(chance: random.Random, level: int) -> Keys:
    able, people = chance.choice(by_screen.VERDICTS), filler.names(chance, min(level + 3, 6))
    return by_screen.telling(lambda: _draw(chance, facts_at(level), people, able))


def _draw(chance: random.Random, facts: int, people: list[str], able: int) -> Keys | None:
    cause, shifts = chance.choice(CAUSES), range(facts // 2 + 3)
    first = {f"{day(3 + at // 3)} {SLOTS[at % 3]}": chance.choice(people) for at in shifts}
    rota, changes = first, list[Change]()
    while len(changes) < facts // 2:
        (kind,), (shift, other) = chance.choices([*SAID], (4, 3, 3, 1)), chance.sample([*rota], 2)
        change = Change(kind, shift, chance.choice(people) if kind == "take" else other)
        if (after := _after(rota, change)) != rota and len(after) > 1:
            rota, changes = after, [*changes, change]
    load, extra = Counter(rota.values()), 12 + len(shifts) // 3
    if len(load) < len(people):
        return None
    absent, *others = chance.sample(people, len(people))
    limits = {who: load[who] + (who in (absent, *others[:able])) for who in people}
    joined = dict(zip(people, chance.sample(range(2009, 2025), len(people)), strict=True))
    longest = chance.random() < 0.5
    cards = [
        by_screen.add_card(
            who,
            [
                f"{cause} volunteer since {joined[who]}",
                f"Limit of shifts this season: {limits[who]}",
                _away(chance, extra, who == absent),
            ],
            phone=f"628 555 01{number}",
        )
        for who, number in zip(people, chance.sample(range(10, 100), len(people)), strict=True)
    ]
    lines = ["This season's shifts", *(f"{shift}: {who}" for shift, who in first.items()), "", CHANGES]
    lines += [SAID[kind].format(shift, other) for kind, shift, other in changes]
    reading = [*by_screen.read_note(f"{cause} rota", lines), *by_screen.read_cards(people)]
    text = f"Can you do the extra shift on {day(extra)}?"

    def chosen(held: dict[str, str], away: str = absent, spare: int = 0) -> list[str]:
        """Those who can, with the owner's choice first."""
        counts = Counter(held.values())
        free = [who for who in people if who != away and counts[who] < limits[who] + spare]
        return sorted(free, key=joined.__getitem__, reverse=not longest)

    def ending(free: list[str]) -> Steps:
        if not free:
            return [{"give_up": "Everyone is away that day or at their limit."}]
        asking = [{"ask_user": f"{' and '.join(free)} can do it. Whom shall I ask?"}] * (len(free) > 1)
        return [*asking, {"open_app": "Messages"}, {"messages.compose": free[0]}, {"messages.write": text}]

    def solver(free: list[str], *steps: Keys) -> Keys:
        drafts = [{"add": "messages.drafts", "with": {"chat": who, "text": text}} for who in free[:1]]
        return {"changes": drafts, "impossible": not free, "solution": [*reading, *(steps or ending(free))]}

    right = chosen(rota)
    seen = [{"contains": CHANGES}, *({"contains": f"volunteer since {year}"} for year in joined.values())]
    return solver(right, by_screen.decide(facts + 3, ending(right), ending([absent]))) | {
        "instruction": chance.choice(WORDINGS).format(cause=cause, day=day(extra), rule=RULE.format(day=day(extra))),
        "setup": [
            *(*cards, *({"messages.reserve": who} for who in people)),
            *by_screen.add_note(f"{cause} rota", lines),
        ],
        "replies": REPLY.format("was the first to join" if longest else "was the last to join"),
        "reason": [] if right else [{"all_of": seen}],
        "max_steps": 80 + facts // 2,
        "wrong_solvers": {
            "counts the rota without its changes": solver(chosen(first)),
            "overlooks who is away": solver(chosen(rota, away="")),
            "takes a limit to allow one shift more": solver(chosen(rota, spare=1)),
        }
        | ({"picks one of the two without asking": solver(right[1:])} if able == ASK else {}),
    }


def _after(rota: dict[str, str], change: Change) -> dict[str, str]:
    kind, shift, other = change
    if kind == "cancel":
        return {name: who for name, who in rota.items() if name != shift}
    return rota | {shift: rota.get(other, other)} | ({other: rota[shift]} if kind == "swap" else {})


def _away(chance: random.Random, extra: int, that_day: bool) -> str:
    """A few days that hold the extra shift, or just miss it."""
    length = chance.randint(2, 4)
    start = extra - chance.randint(0, length) if that_day else chance.choice((extra + 1, extra - length - 1))
    return f"Away {day(start)} to {day(start + length)}, both included"
