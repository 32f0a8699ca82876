"""Pitches at a fair, given out by seniority. Each late message sets off a chain of moves through the finished plan."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from pytest_phonebench.families._group_chat import Said, arrival, group, read_all, read_latest
from pytest_phonebench.library import family
from pytest_phonebench.tasks.families import facts_at
from pytest_phonebench.world import filler

FAIRS = ("Spring Fair", "Quay Market", "Lantern Fete", "Makers Day")
TRADES = ("food", "food", "pottery", "books", "plants", "prints", "knitwear")
WORDINGS = (
    'Give out the pitches for the {fair}, in a new note titled "{fair} pitches". The order and the rules are in my '
    'note "{fair} traders", and the requests are in its Chatterwick group. {form}',
    'The {fair} traders have asked for pitches in their Chatterwick group. Settle who gets which, as my note "{fair} '
    'traders" lays down, and write it in a new note titled "{fair} pitches". {form}',
)
FORM = (
    'Put one trader to a line, as "Full Name: 12" or "Full Name: waiting", and nothing else. Leave out anyone who has '
    "withdrawn. It has to be right as of when you finish."
)
RULES = (
    "Go down this list. Each trader gets the first pitch in their latest request that is open and not yet given out, "
    "or else waits. Food needs power, which only even numbers have. A copied request stays as it was when it was "
    "copied. Newcomers go last, in the order that they write."
)
ASKS = ("{}, or else {}, or else {}", "I'd like {}. Failing that {}, then {}", "My choices, best first: {}, {}, {}")
LEAVES = ("I have to withdraw, sorry", "My van has died, so count me out", "I'm double-booked. Give my place away")
CLOSES = ("Pitch {} is closed: the drain under it is up", "Nobody can have {}. It's kept clear for the ambulance")
_LINES_TYPED_AT_ONCE = 60


@dataclass
class Fair:
    trades: dict[str, str]  # by trader, the most senior first
    asked: dict[str, Sequence[int]] = field(default_factory=dict)
    closed: set[int] = field(default_factory=set)

    def plan(self, power: bool = True, first_come: bool = False) -> dict[str, int]:
        """Each trader's pitch, or 0 for one who waits."""
        given, taken = {}, set(self.closed)
        for name in self.asked if first_come else filter(self.asked.__contains__, self.trades):
            wired = power and self.trades[name] == "food"
            given[name] = next((one for one in self.asked[name] if one not in taken and not (wired and one % 2)), 0)
            taken.add(given[name])
        return given


@family
def stall_plan(chance: random.Random, level: int) -> dict[str, Any]:
    facts, event = facts_at(level), chance.choice(FAIRS)
    warden, *people = filler.names(chance, 1 + level + facts // 2)
    newcomers, seniors, title = people[:level], people[level:], f"{event} pitches"
    fair, pitches = Fair({name: chance.choice(TRADES) for name in seniors}), range(1, len(people) + 3)
    listed = [f"{place}. {name}, {trade}" for place, (name, trade) in enumerate(fair.trades.items(), 1)]

    def ask(name: str, may_copy: bool = True) -> Said:
        lead, others = "Scrap my earlier request. " * (name in fair.asked), [one for one in fair.asked if one != name]
        if may_copy and others and chance.random() < 0.2:
            fair.asked[name] = fair.asked[other := chance.choice(others)]
            return name, f"{lead}Put me down for the same choices as {other}"
        fair.asked[name] = chance.sample(pitches, 3)
        return name, lead + chance.choice(ASKS).format(*fair.asked[name])

    def upset() -> Said:
        """It hits the top of the list, from where the most moves follow."""
        placed = [(name, pitch) for name, pitch in fair.plan().items() if pitch and name in seniors]
        name, pitch = chance.choice(placed[: 1 + len(placed) // 3])
        if chance.random() < 0.5:
            del fair.asked[name]
            return name, chance.choice(LEAVES)
        fair.closed.add(pitch)
        return warden, chance.choice(CLOSES).format(pitch)

    speakers = [*seniors, *chance.choices(seniors, k=facts // 4)]
    talk = [ask(name) for name in chance.sample(speakers, len(speakers))]
    plans, late = [fair.plan()], []
    for name in newcomers:
        fair.trades[name] = chance.choice(TRADES)
        hello = f"I'm new, and I sell {fair.trades[name]}. {ask(name, may_copy=False)[1]}"
        late.append([*(upset() for _ in range((level + 1) // 2)), (name, hello)])
        plans.append(fair.plan())

    def lines(plan: dict[str, int]) -> list[str]:
        return [f"{name}: {pitch or 'waiting'}" for name, pitch in plan.items()]

    def writing(plan: dict[str, int]) -> list[Any]:
        every = [title, *lines(plan)]
        parts = [every[at : at + _LINES_TYPED_AT_ONCE] for at in range(0, len(every), _LINES_TYPED_AT_ONCE)]
        return [{"type": {"text": "\n".join(part), "clear": part is parts[0], "enter": True}} for part in parts]

    def solver(plan: dict[str, int], *steps: Any) -> dict[str, Any]:
        text = {"lines": [title], "any_order": lines(plan)}
        return {
            "changes": [{"add": "notes.notes", "with": {"text": text, "folder": {"any": "none was asked for"}}}],
            "solution": steps or [{"open_app": "Notes"}, {"tap": "New note"}, *writing(plan)],
        }

    def written(name: str) -> dict[str, Any]:
        return {"state": "notes.notes", "has": {"text": {"matches": rf"(?is){title}.*\b{name}\b".replace(" ", r"\W+")}}}

    right, resume = plans[-1], [*read_latest(event), {"open_app": "Notes"}, {"tap": {"type": "TextView"}}]
    steps = [*read_all(event), {"open_app": "Notes"}, {"notes.look_up": f"{event} traders"}, {"scroll": "end"}, "back"]
    steps += [{"tap": "New note"}, *writing(plans[0])]
    for plan in plans[1:-1]:  # it adds each newcomer at once, and writes the whole plan again only at the end
        steps += [*resume, {"type": {"text": lines(plan)[-1], "enter": True}}]
    slip = right | {newcomers[-1]: 0 if right[newcomers[-1]] else 1}
    counted = len(talk) + sum(map(len, late))
    steps += [*resume, {"decide": {"facts": counted, "right": writing(right), "wrong": writing(slip)}}]
    note = {"folder": "Notes", "text": "\n".join([f"{event} traders", RULES, *listed])}
    # Each arrival waits for a name that only the one before it gave, so they come in one order on every route.
    awaited = [seniors[-1], *newcomers]
    return solver(right, *steps) | {
        "instruction": chance.choice(WORDINGS).format(fair=event, form=FORM),
        "setup": [{"add": group(chance, event, [warden, *seniors], talk) | {"notes.notes": note}}],
        "arrivals": [arrival(event, turn, written(awaited[turn]), said) for turn, said in enumerate(late)],
        "max_steps": 40 + 20 * level + facts // 2,
        "wrong_solvers": {
            "misses the last messages": solver(plans[-2]),
            "adds the newcomers and moves nobody": solver({name: plans[0].get(name, right[name]) for name in right}),
            "gives food a pitch without power": solver(fair.plan(power=False)),
            "serves whoever asked first": solver(right | fair.plan(first_come=True)),
        },
    }
