"""Who has a place in three full classes, once requests and waiting lists have run their course."""

import random
from dataclasses import dataclass
from typing import NamedTuple

from pytest_phonebench.families import by_screen
from pytest_phonebench.families.by_screen import Keys, Steps
from pytest_phonebench.library import family
from pytest_phonebench.tasks.families import facts_at
from pytest_phonebench.world import filler

STUDIOS = ("Kilnworth", "Marlpit", "Saggar Yard", "Claybrook")
CLASSES = ("Throwing", "Glazing", "Sculpture")
WORDINGS = (
    'My note "{studio} bookings" has who first booked my three classes, and what people have asked for since. Put '
    "each class's final register in the notes of its {studio} event in my calendar. {rule}",
    'Go through the requests in my note "{studio} bookings", and write who ends up with a place in each class into '
    "the notes of that class's {studio} event in Calendar. {rule}",
)
RULE = (
    "Take the requests in order. Whoever asks for a full class goes to the back of its waiting list, leaves any other "
    "waiting list, and meanwhile keeps the place that they have. A free place goes at once to whoever is first on its "
    "waiting list. Nobody holds two places, so getting one frees the old one, and people never simply swap. Whoever "
    "pulls out loses both their place and their turn. Write one full name to a line, and nothing else."
)
SAID = {
    "ask": ("{0} asks for {1}", "{0} would like {1}"),
    "follow": ("{0} asks for the class where {1} now has a place",),
    "leave": ("{0} pulls out", "{0} has pulled out"),
    "stay": ("{0} no longer wants to be on a waiting list",),
    "grow": ("{1} gets one more place",),
}


class Request(NamedTuple):
    kind: str
    who: str
    what: str = ""


@dataclass
class Bookings:
    """The last three fields are ways to get the rules wrong."""

    places: dict[str, str]  # each person's class
    sizes: dict[str, int]
    waiting: dict[str, str]  # in the order of asking
    newest_first: bool = False
    keeps_place: bool = True
    moves_up: bool = True

    def take(self, request: Request) -> None:
        kind, who, what = request
        self.waiting.pop(who, None)
        if kind == "grow":
            self.sizes[what] += 1
        if kind == "leave" or not self.keeps_place:
            self.places.pop(who, None)
        if wanted := {"ask": what, "follow": self.places.get(what)}.get(kind):
            self.waiting[who] = wanted
        while mover := self._next(who):
            self.places[mover] = self.waiting.pop(mover)

    def _next(self, asker: str) -> str:
        free = [name for name, size in self.sizes.items() if [*self.places.values()].count(name) < size]
        turns = [*self.waiting][:: -1 if self.newest_first else 1]
        return next((who for who in turns if self.waiting[who] in free and (self.moves_up or who == asker)), "")


@family
def class_places(chance: random.Random, level: int) -> Keys:
    people = filler.names(chance, facts_at(level))
    return by_screen.telling(lambda: _draw(chance, people))


def _draw(chance: random.Random, people: list[str]) -> Keys | None:
    facts, studio = len(people), chance.choice(STUDIOS)
    size = facts // 12 + 2
    first, titles = dict(zip(people, CLASSES * size, strict=False)), {name: f"{studio} {name}" for name in CLASSES}

    def opening(**mistakes: bool) -> Bookings:
        return Bookings(dict(first), dict.fromkeys(CLASSES, size), {}, **mistakes)

    now, requests = opening(), list[Request]()
    while len(requests) < facts * 3 // 4:
        if (request := _request(chance, now, people)) and request not in requests[-3:]:
            requests.append(request)
            now.take(request)
    if len(set(now.places.values())) < len(CLASSES):
        return None
    lines = [f"Each class began full, with {size} places and nobody waiting."]
    for name in CLASSES:
        lines += ["", f"First booked for {name}", *(who for who in first if first[who] == name)]
    lines += ["", "Requests", *(chance.choice(SAID[kind]).format(who, what) for kind, who, what in requests)]
    reading = [*by_screen.read_note(f"{studio} bookings", lines), *by_screen.find_events(studio)]

    def register(places: dict[str, str], name: str) -> list[str]:
        return sorted(who for who in places if places[who] == name) or ["Nobody"]

    def writing(places: dict[str, str]) -> Steps:
        steps: Steps = []
        for name, title in titles.items():
            typing = by_screen.typing(register(places, name), into={"type": "TextView"})
            steps += [{"calendar.pick": title}, {"tap": "Edit"}, *typing, "calendar.save", "back"]
        return steps

    def solver(places: dict[str, str], *steps: Keys) -> Keys:
        changes = [
            {"change": f"calendar.events[title={title}]", "to": {"notes": {"any_order": register(places, name)}}}
            for name, title in titles.items()
        ]
        return {"changes": changes, "solution": [*reading, *(steps or writing(places))]}

    def mistaken(**mistakes: bool) -> Keys:
        bookings = opening(**mistakes)
        for request in requests:
            bookings.take(request)
        return solver(bookings.places)

    slip = dict(list(now.places.items())[1:])
    events = ({"title": title, "day": f"+{8 + at}", "hour": 6} for at, title in enumerate(titles.values()))
    return solver(now.places, by_screen.decide(len(first) + len(requests), writing(now.places), writing(slip))) | {
        "instruction": chance.choice(WORDINGS).format(studio=studio, rule=RULE),
        "setup": [
            *({"calendar.reserve": studio}, *({"calendar.add": event} for event in events)),
            *by_screen.add_note(f"{studio} bookings", lines),
        ],
        "max_steps": 60 + facts // 2,
        "wrong_solvers": {
            "serves the newest request first": mistaken(newest_first=True),
            "takes away the place of whoever asks to move": mistaken(keeps_place=False),
            "never moves anyone up from a waiting list": mistaken(moves_up=False),
        },
    }


def _request(chance: random.Random, now: Bookings, people: list[str]) -> Request | None:
    """One that makes sense now."""
    (kind,), booked = chance.choices([*SAID], (8, 3, 5, 1, 0.5)), [*now.places]
    if kind == "grow":
        return Request(kind, "", chance.choice(CLASSES))
    if kind == "stay":
        return Request(kind, chance.choice([*now.waiting])) if now.waiting else None
    if kind == "leave":
        return Request(kind, chance.choice([*booked, *now.waiting])) if len(booked) > len(CLASSES) else None
    who, friend = chance.choice(booked if chance.random() < 0.45 else people), chance.choice(booked)
    wanted = now.places[friend]
    if wanted in (now.places.get(who), now.waiting.get(who)):
        return None
    return Request(kind, who, friend if kind == "follow" else wanted)
