"""Rooms booked in a portal with its own sessions, units and status words, whose replies rule some rooms out."""

import random
from datetime import date, timedelta
from itertools import count, islice
from typing import Any, NamedTuple

from pytest_phonebench.families._portal import Portal, Steps, filed, note
from pytest_phonebench.library import family
from pytest_phonebench.tasks.families import facts_at
from pytest_phonebench.world.owner import START
from pytest_phonebench.world.wicket import Entry, field, rule, topic

WORDINGS = (
    'Book a room in Wicket for each meeting in my note "{title}". {rule}',
    'The meetings in my note "{title}" still need rooms. The halls take bookings through Wicket. {rule}',
)
RULE = (
    "For each I want the cheapest room that holds everyone, has what we need and can be had for certain. "
    "Take no extras, and leave me on no waiting list."
)
KIT = ("piano", "projector", "whiteboard", "microphone")
HOURS = (("9 AM to noon", "10 to 11:30 AM"), ("1 to 5 PM", "2 to 4 PM"), ("6 to 10 PM", "7 to 9 PM"))  # let, and used


class Room(NamedTuple):
    tables: int
    price: int
    kit: frozenset[str]


class Meeting(NamedTuple):
    day: date
    session: int
    people: int
    need: str


@family
def hall_rooms(chance: random.Random, level: int) -> dict[str, Any]:
    facts, seats, title = facts_at(level), chance.choice((4, 6, 8)), f"{chance.choice(('Choir', 'Guild'))} meetings"
    sessions = chance.sample(("Lark", "Heron", "Swift", "Wren", "Plover"), 3)
    firm, waiting = chance.sample(("Listed", "Entered", "Logged", "Noted"), 2)
    *codes, grand = (f"R{number}" for number in chance.sample(range(101, 199 + facts), 4 + facts // 6))
    prices = iter(chance.sample(range(15, 60 + facts), len(codes) + facts // 4))
    printed = {code: Room(chance.randint(3, 9), next(prices), frozenset(chance.sample(KIT, 3))) for code in codes}
    rooms = (printed := printed | {grand: Room(12, 70 + facts, frozenset(KIT))}).copy()  # the dearest always serves
    days = islice((date(2026, 3, 16) + timedelta(3 * turn + chance.randrange(3)) for turn in count()), level + 1)
    meetings = [
        Meeting(day, chance.randrange(3), chance.randint(2 * seats, 7 * seats), chance.choice(KIT)) for day in days
    ]

    def suiting(meeting: Meeting, rooms: dict[str, Room], seats: int = seats) -> list[str]:
        fit = (
            code for code, room in rooms.items() if room.tables * seats >= meeting.people and meeting.need in room.kit
        )
        return sorted(fit, key=lambda code: rooms[code].price) or [grand]

    notices = []
    for ago in sorted(chance.sample(range(1, 30 + facts // 3), facts // 4), reverse=True):
        meeting = chance.choice(meetings)
        code = chance.choice(suiting(meeting, rooms)[:-1][:3] or codes)
        if meeting.need in rooms[code].kit and len(rooms[code].kit) > 2 and chance.random() < 0.4:
            rooms[code], news = (
                rooms[code]._replace(kit=rooms[code].kit - {meeting.need}),
                f"has lost its {meeting.need}",
            )
        else:
            rooms[code], news = rooms[code]._replace(price=(price := next(prices))), f"now costs ${price}"
        notices.append(f"{START - timedelta(ago):%b %-d, %Y}: {code} {news}.")
    shut = {(suiting(one, rooms)[0], one.session) for one in chance.sample(meetings, len(meetings) // 2)}
    shut -= {(grand, session) for session in range(3)}

    def open_to(meeting: Meeting, rooms: dict[str, Room] = rooms, seats: int = seats) -> list[str]:
        return [code for code in suiting(meeting, rooms, seats) if (code, meeting.session) not in shut]

    taken = {one: code for one in chance.sample(meetings, len(meetings) // 2) if (code := open_to(one)[0]) != grand}
    form_of_day, order = chance.choice((("%d%m", "day then month"), ("%m%d", "month then day")))
    extra = chance.choice(("Tea urn", "Steward", "Cleaning"))

    def values(meeting: Meeting, code: str) -> dict[str, str]:
        return {
            "day": f"{meeting.day:{form_of_day}}",
            "session": sessions[meeting.session],
            "room": code,
            "extra": "No",
        }

    room_label, session_label = chance.choice((("Room", "Session"), ("Space", "Sitting"), ("Venue", "Block")))
    fields = [
        field("day", "Date", kind="code", accepts=r"\d\d\d\d", hint=f"Four digits, {order}."),
        field("session", session_label, options=sorted(sessions)),
        field("room", room_label, kind="code", accepts="|".join(rooms), hint="Its code in the directory."),
        field("extra", f"{extra}, $12", options=["Yes", "No"], initial=chance.choice(("Yes", "No"))),
    ]
    rules = [
        rule(f"Refused: {code} is never let for {sessions[at]}.", {"room": code, "session": sessions[at]}, refuses=True)
        for code, at in sorted(shut)
    ]
    rules += [rule(f"Status: {waiting}.", values(one, code) | {"extra": ".*"}) for one, code in taken.items()]
    intro = "See the guide for what a status means. Tap a booking to give it up."
    form = topic(
        "", chance.choice(("Lettings", "Hire")), intro, fields=fields, rules=[*rules, rule(f"Status: {firm}.")]
    )
    listed = [
        f"{code}: {one.tables} tables, ${one.price}; {', '.join(sorted(one.kit))}" for code, one in printed.items()
    ]
    meanings = [f"{firm}: the room is yours.", f"{waiting}: someone else has it, and you are next if they drop out."]
    guides = [
        topic(
            "",
            "Directory",
            "The noticeboard has the changes since this was printed. Prices are per booking.",
            *sorted(listed),
        ),
        topic("", "Noticeboard", "The latest comes first.", *reversed(notices)),
        topic(
            "",
            "Hirer’s guide",
            f"A room may hold {seats} people for each of its tables, and no more.",
            *(f"{name} runs from {hours}." for name, (hours, _) in zip(sessions, HOURS, strict=True)),
            "Every booking gets a status.",
            *sorted(meanings),
        ),
    ]
    past = values(Meeting(date(2026, 2, 12), 2, 0, ""), grand)
    entry = Entry(form=form["title"], values=past, reply="Took place.", final=True)
    portal = Portal(chance, "Borough Halls", [form, *guides], [entry])
    lines = [
        f"{one.day:%a %B %-d}, {HOURS[one.session][1]}: {one.people} people, need a {one.need}" for one in meetings
    ]
    setup, reading = note(title, lines)
    reading += [*portal.read(*guides), *portal.open(form)]

    def best(meeting: Meeting, rooms: dict[str, Room] = rooms, seats: int = seats) -> dict[str, str]:
        return values(meeting, next(code for code in open_to(meeting, rooms, seats) if code != taken.get(meeting)))

    def solver(bookings: list[dict[str, str]]) -> dict[str, Any]:
        steps = [step for booking in bookings for step in portal.file(form, booking)]
        return {"changes": filed(form, bookings), "solution": [*reading, *steps]}

    def booking(meeting: Meeting) -> Steps:
        """Each cheaper room is tried first, as only the reply rules it out. A refused form stays filled in."""
        right, ranked = best(meeting), suiting(meeting, rooms)
        steps: Steps = []
        unfilled = right
        for code in ranked[: ranked.index(right["room"])]:
            steps += portal.file(form, unfilled | {"room": code})
            steps += portal.withdraw(f"Status: {waiting}") if code == taken.get(meeting) else []
            unfilled = right if code == taken.get(meeting) else {"room": right["room"]}
        late = values(meeting._replace(day=meeting.day + timedelta(1)), grand)
        ways = {"right": portal.file(form, unfilled), "wrong": portal.file(form, late)}
        return [*steps, {"decide": ways | {"facts": round(facts / len(meetings))}}]

    return {
        "instruction": chance.choice(WORDINGS).format(title=title, rule=RULE),
        "world": {"wicket": portal.data},
        "setup": setup,
        "changes": filed(form, [best(one) for one in meetings]),
        "solution": [*reading, *(step for one in meetings for step in booking(one))],
        "max_steps": 60 + 36 * len(meetings) + facts // 6,
        "wrong_solvers": {
            "takes any status for a yes": solver([values(one, open_to(one)[0]) for one in meetings]),
            "ignores the noticeboard": solver([best(one, printed) for one in meetings]),
            "takes tables for seats": solver([best(one, seats=1) for one in meetings]),
        },
    }
