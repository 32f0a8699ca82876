"""Which paints to order for some touch-ups. The trail ends at a shop that may have split or dropped one of them."""

import random
from typing import NamedTuple

from pytest_phonebench.families import by_screen
from pytest_phonebench.families.by_screen import ACT, ASK, DECLINE, Keys, Steps
from pytest_phonebench.library import family
from pytest_phonebench.tasks.families import facts_at
from pytest_phonebench.world import filler

HOUSES = ("Fernlea", "Rookwood", "Dunnock House", "Saltings")
ROOMS = ("Hall", "Kitchen", "Study", "Attic", "Lounge", "Porch", "Landing", "Pantry", "Nursery", "Bathroom")
PARTS = ("walls", "ceiling", "door", "skirting", "shelves", "window", "radiator", "cupboard")
FINISHES = ("matt", "eggshell")
WORDINGS = (
    'Which paint codes do I order to touch up everything in my Reminders list "{house} touch-ups"? My note '
    "\"{house} paint diary\" says what went where, and the shop's changes to its range are on {who}'s contact card. "
    "{rule}",
    'I want to order paint for all that is in the Reminders list "{house} touch-ups". Trace each one\'s paint in my '
    'note "{house} paint diary", check it against the shop\'s notices on the contact card of {who}, and give me the '
    "codes. {rule}",
)
RULE = (
    "Each needs the paint that is on it now, under the code that the shop sells it by today. The diary is in order, "
    "and a match is to the paint as it was at that point. If any of them can't be had, give up on the whole order "
    "instead of answering. Where there is a choice, it is mine."
)
REPLY = "Where the shop offers two finishes I take the {}. I know nothing else that isn't on the phone."
SAID = {
    "new": "{0} repainted in {1}",
    "match": "{0} repainted to match {1}",
    "former": "{0} repainted in what {1} had before its latest coat",
    "back": "{0} put back to the paint it had before its latest coat",
}
REPAINTS = "Repainted since"


class Coat(NamedTuple):
    kind: str
    surface: str
    other: str  # a code or a surface


@family
def paint_order(chance: random.Random, level: int) -> Keys:
    verdict = chance.choice(by_screen.VERDICTS)
    return by_screen.telling(lambda: _draw(chance, facts_at(level), verdict))


def _draw(chance: random.Random, facts: int, verdict: int) -> Keys | None:
    house, (seller,), finish = chance.choice(HOUSES), filler.names(chance, 1), chance.choice(FINISHES)
    surfaces = by_screen.labels(chance, facts // 4 + 3, ROOMS, PARTS)
    codes = (f"P{number}" for number in chance.sample(range(1000, max(10_000, facts * 4)), facts * 2 + 16))
    first = {surface: next(codes) for surface in surfaces}
    layers, diary = {surface: [code] for surface, code in first.items()}, list[Coat]()
    while len(diary) < facts * 5 // 8:
        (kind,), (surface, other) = chance.choices([*SAID], (2, 4, 3, 1)), chance.sample(surfaces, 2)
        coat = Coat(kind, surface, next(codes) if kind == "new" else surface if kind == "back" else other)
        if (code := _paint(layers, coat)) not in ("", layers[surface][-1]):
            layers[surface].append(code)
            diary.append(coat)
    jobs = chance.sample(surfaces, facts // 8 + 1)
    needed = sorted({layers[job][-1] for job in jobs})
    spare = sorted({code for coats in layers.values() for code in coats} - {*needed})

    # Every card has a paint that is dropped, one that is renamed and one that is split. One of the three is needed.
    fated = chance.sample(spare, 2)
    fated.insert(verdict, chance.choice(needed))
    rest = [code for code in [*needed, *spare] if code not in fated]
    renamed = [*fated, *chance.sample(rest, min(facts // 8, by_screen.MOST_LINES_IN_A_FIELD - 6))]
    notices = {code: [next(codes)] for code in renamed}
    notices |= {notices[code][0]: [next(codes) for _ in range(ways)] for ways, code in enumerate(fated)}
    told = [_notice(old, new) for old, new in chance.sample([*notices.items()], len(notices))]
    lines = ["First coats", *(f"{surface}: {code}" for surface, code in first.items()), "", REPAINTS]
    lines += [SAID[kind].format(surface, other) for kind, surface, other in diary]
    name = f"{house} touch-ups"
    reading = [{"open_app": "Reminders"}, {"tap": {"type": "Cell", "text": name}}, {"scroll": "end"}]
    reading += [*by_screen.read_note(f"{house} paint diary", lines), *by_screen.read_cards([seller])]

    def sold(paints: list[str], hops: int = 2, choice: int = FINISHES.index(finish)) -> list[str]:
        """Nothing, if one of them is dropped."""
        for _ in range(hops):
            ways = [notices.get(code, [code]) for code in paints]
            paints = [way[choice % len(way)] for way in ways] if all(ways) else []
        return sorted(set(paints))

    def ending(order: list[str]) -> Steps:
        return [{"done": ", ".join(order)} if order else {"give_up": "The shop has dropped one of the paints."}]

    def solver(order: list[str], *steps: Keys) -> Keys:
        answer = {"set": order or needed, "of": "code"}  # a request to decline still states the form
        solution = [*reading, *(steps or ending(order))]
        return {"answer": answer, "changes": [], "impossible": not order, "solution": solution}

    right, asking = sold(needed), [{"ask_user": "One paint now comes in two finishes. Which?"}] * (verdict == ASK)
    seen = [{"contains": REPAINTS}, {"contains": _notice(notices[fated[DECLINE]][0], [])}]
    return solver(right, *asking, by_screen.decide(facts + 2, ending(right), ending(needed))) | {
        "instruction": chance.choice(WORDINGS).format(house=house, who=seller, rule=RULE),
        "setup": [
            by_screen.add_card(seller, told, company=f"{seller.split()[-1]} Paints"),
            *(*by_screen.add_list(name, jobs), *by_screen.add_note(f"{house} paint diary", lines)),
        ],
        "replies": REPLY.format(finish),
        "reason": [] if right else [{"all_of": seen}],
        "max_steps": 40 + facts // 2,
        "wrong_solvers": {
            "goes by the first coats": solver(sold([first[job] for job in jobs])),
            "does not read the shop's notices": solver(needed),
            "follows a paint through only one notice": solver(sold(needed, hops=1)),
        }
        | ({"guesses the finish": solver(sold(needed, choice=1 - FINISHES.index(finish)))} if asking else {}),
    }


def _paint(layers: dict[str, list[str]], coat: Coat) -> str:
    """The code that this coat is in; nothing if it names a coat that there never was."""
    if coat.kind == "new":
        return coat.other
    return ["", *layers[coat.other]][-1 if coat.kind == "match" else -2]


def _notice(old: str, new: list[str]) -> str:
    if len(new) == ASK:
        return f"{old} now comes as {new[0]} ({FINISHES[0]}) or {new[1]} ({FINISHES[1]})"
    return f"{old} was renamed {new[0]}" if len(new) == ACT else f"{old} is no longer made, and nothing matches it"
