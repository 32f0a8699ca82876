"""A heating controller without its code card: circuits, letters and the order of days are learned by using it."""

import random
from itertools import count, cycle, islice
from typing import Any

from pytest_phonebench.families._portal import Portal, note
from pytest_phonebench.library import family
from pytest_phonebench.tasks.families import facts_at
from pytest_phonebench.world.wicket import Entry, field, rule, topic

WORDINGS = (
    'Set the guest house\'s heating as in my note "{title}". The controller is in Wicket. {rule}',
    'I have taken over a guest house, and Wicket runs its heating. Program it from my note "{title}". {rule}',
)
RULE = "The note has the temperatures that the rooms should really reach. Leave the other rooms as they are."
ROOMS = ("Lounge", "Kitchen", "Study", "Dining Room", "Hallway", "Laundry", "Office", "Sunroom", "Attic", "Porch")
DAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
PERIODS = {1: ("All day",), 2: ("Days", "Nights"), 4: ("Mornings", "Afternoons", "Evenings", "Nights")}
WISHED, SETTABLE = range(16, 22), range(14, 24)  # degrees Celsius; a sensor is out by two at most
FACTS_IN_A_WEEK = 4  # the usual temperature, and three days that differ

Program = dict[str, str]


@family
def heating_plan(chance: random.Random, level: int) -> dict[str, Any]:
    title, periods = chance.choice(("Heating plan", "Room temperatures")), PERIODS[min(4, 2 ** (level // 2))]
    wanted = facts_at(level) // FACTS_IN_A_WEEK // len(periods)
    places = [*chance.sample(ROOMS, len(ROOMS)), *islice((f"Bedroom {number}" for number in count(1)), wanted)]
    rooms, places = places[:wanted], places[: wanted + 2]
    circuits = dict(zip(places, map(str, chance.sample(range(1, len(places) + 1), len(places))), strict=True))
    errors = {room: chance.choice((0, 0, 0, -2, -1, 1, 2)) for room in places}
    letters = dict(zip(SETTABLE, chance.sample("ABCDEFGHJKLMNPRSTUVWXYZ", len(SETTABLE)), strict=True))
    week = [*islice(cycle(DAYS), first := chance.choice((5, 6, 2)), first + 7)]
    paired = sorted(chance.sample(rooms, 2 * max(1, wanted // 4)), key=rooms.index)
    copied = dict(zip(paired[len(paired) // 2 :], paired, strict=False))  # each onto a room earlier in the note

    plan: dict[tuple[str, str], dict[str, int]] = {}
    lines = ["In °C"]
    for turn, room in enumerate(rooms):
        lines += ["", room]
        for period in periods:
            usual, like = chance.choice(WISHED), turn and chance.random() < 0.3 and chance.choice(rooms[:turn])
            base = plan[like, period] if like else dict.fromkeys(DAYS, usual)
            days = sorted(chance.sample(DAYS, FACTS_IN_A_WEEK - 1), key=DAYS.index)
            odd = {day: chance.choice([one for one in WISHED if one != base[day]]) for day in days}
            plan[room, period] = base | odd
            but = ", ".join(f"{day} {degrees}" for day, degrees in odd.items())
            lines.append(f"{period}: {f'as planned for {like}' if like else usual}, but {but}")

    def program(room: str, days: Any = week, sign: int = 1) -> Program:
        weeks = {one: "".join(letters[plan[room, one][day] + sign * errors[room]] for day in days) for one in periods}
        return {"circuit": circuits[room]} | weeks

    word = chance.choice(("Circuit", "Loop", "Channel"))
    numbers = {"kind": "number", "accepts": "|".join(circuits.values()), "hint": f"From 1 to {len(places)}."}
    code = {"kind": "code", "accepts": f"[{''.join(sorted(letters.values()))}]{{7}}", "places": week}
    legend = {letter: f"{degrees}°" for degrees, letter in letters.items()}
    form = topic(
        "",
        chance.choice(("Programs", "Schedules")),
        "Seven letters make a week, one for each day.",
        fields=[field("circuit", word, **numbers), *(field(one, one, legend=legend, **code) for one in periods)],
        rules=[
            rule(f"Saved, and copied over {word} {circuits[to]}.", {"circuit": circuits[room]}, copies_to=circuits[to])
            for room, to in copied.items()
        ],
        named_by="circuit",
    )
    replies = [
        rule(f"{word} {number} heats: {room}. {_sensor(errors[room])}", {"circuit": number}, refuses=True)
        for room, number in circuits.items()
    ]
    intro = "Finds the room, and checks its sensor. It changes nothing."
    test = topic(
        "", chance.choice(("Valve test", "Trace")), intro, fields=[field("circuit", word, **numbers)], rules=replies
    )
    manual = topic(
        "",
        "Installer’s notes",
        f"The code card is lost, but the test patterns under {form['title']} show what each letter means.",
        f"Use {test['title']} to see which room a {word.lower()} heats.",
        "A room is heated until its sensor shows the figure that is set. So if a sensor reads 1° high, set 1° more "
        "than you want; if it reads low, set less.",
        "Saving some programs copies them over another. That other can be saved by itself afterwards.",
    )
    # The old programs use every letter between them, so their read-backs give the whole code.
    old = cycle(chance.sample([*legend], len(legend)))
    order = sorted(circuits.values(), key=int, reverse=True)
    before = [{"circuit": number} | {one: "".join(islice(old, 7)) for one in periods} for number in order]
    entries = [Entry(form=form["title"], values=values, reply="", final=True) for values in before]
    portal = Portal(chance, "Heating Control", [form, test, manual], entries)
    setup, reading = note(title, lines)
    reading += [*portal.read(manual), *portal.open(test)]
    reading += [step for number in reversed(order) for step in portal.file(test, {"circuit": number})]
    reading += ["back", *portal.open(form), {"scroll": "down"}, {"scroll": "top"}]

    def solver(saved: list[Program]) -> dict[str, Any]:
        ends: dict[str, Program] = {}
        onto = {circuits[room]: circuits[to] for room, to in copied.items()}
        for one in saved:
            ends |= {
                number: one | {"circuit": number} for number in (one["circuit"], onto.get(one["circuit"])) if number
            }
        return {
            "changes": [{"change": f"wicket.entries[{order.index(at)}]", "to": {"values": ends[at]}} for at in ends],
            "solution": [*reading, *(step for one in saved for step in portal.file(form, one))],
        }

    def decision(room: str) -> dict[str, Any]:
        right = program(room)
        days = right[periods[0]]
        wrong = right | {periods[0]: min(set(legend) - {days[0]}) + days[1:]}
        ways = {"right": portal.file(form, right), "wrong": portal.file(form, wrong)}
        return {"decide": ways | {"facts": FACTS_IN_A_WEEK * len(periods)}}

    in_turn = sorted(rooms, key=lambda room: room in copied.values())
    return solver([program(room) for room in in_turn]) | {
        "instruction": chance.choice(WORDINGS).format(title=title, rule=RULE),
        "world": {"wicket": portal.data},
        "setup": setup,
        "solution": [*reading, *map(decision, in_turn)],
        "max_steps": 70 + wanted * (12 + 3 * len(periods)),
        "wrong_solvers": {
            "misses that a program was copied over": solver([program(room) for room in rooms]),
            "starts the week on Monday": solver([program(room, DAYS) for room in in_turn]),
            "trusts the sensors": solver([program(room, sign=0) for room in in_turn]),
        },
    }


def _sensor(error: int) -> str:
    return f"Its sensor reads {abs(error)}° {'high' if error > 0 else 'low'}." if error else "Its sensor reads true."
