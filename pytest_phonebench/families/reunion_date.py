"""An evening for a dinner. Replies that lean on each other leave three, and rehearsals then leave one, two or none."""

import random
from typing import NamedTuple

from pytest_phonebench.families import by_screen
from pytest_phonebench.families.by_screen import ASK, Keys, Steps, day
from pytest_phonebench.library import family
from pytest_phonebench.tasks.families import facts_at
from pytest_phonebench.world import filler

SCHOOLS = ("Thornleigh", "Aldermoor", "Brackenby", "Wexcombe")
CHOIRS = ("Cantorum", "Larkfield", "Orlana")
WORDINGS = (
    'Find the evening for our reunion dinner from the replies in my note "{school} replies". {rule}',
    'My note "{school} replies" has the evenings on offer for a reunion dinner, and what everyone has said about '
    "them. Settle the date for me. {rule}",
)
RULE = (
    "It has to suit everyone who is still coming. People are free unless they say otherwise, later words beat earlier "
    "ones, and whoever relies on a lift can't come on an evening that their driver finally can't, whether or not the "
    "driver is staying for dinner. I can't miss a {choir} rehearsal that is in my calendar, unless its notes say that "
    'it is off; my other events can move. Add an event "{school} dinner" from 7 to 8 PM on that evening. If none '
    "works, add nothing and give up. If several do, the choice is mine."
)
REPLY = "If more than one evening works, take the {}. I know nothing else that isn't on the phone."
SAID = {
    "busy": ("{0} can't do {1}", "{0} is busy on {1}", "{0} has to work on {1}"),
    "free": ("{0} can do {1} after all", "{0} is now free on {1}"),
    "lift": ("{0} relies on a lift from {1}",),
    "out": ("{0} won't be at the dinner, whatever the date", "{0} has dropped out of the dinner itself"),
}
ON = ("Going ahead as planned.", "There was talk of calling it off, but it is on.", "Was off, now back on.")
OFF = ("Called off: the hall is shut.", "Was going ahead, but it is now off.")
TURNS = ("first", "second", "third", "final")
REPLIES = "Replies, oldest first"
OPEN = 3  # evenings that suit the guests
MOST_EVENINGS = 150  # a phone's calendar is read 180 days ahead


class Word(NamedTuple):
    kind: str
    who: str
    what: str = ""  # an evening or a driver


@family
def reunion_date(chance: random.Random, level: int) -> Keys:
    left, people = chance.choice(by_screen.VERDICTS), filler.names(chance, facts_at(level) // 8 + 4)
    return by_screen.telling(lambda: _draw(chance, facts_at(level), people, left))


def _draw(chance: random.Random, facts: int, people: list[str], left: int) -> Keys:
    school, choir, earliest = chance.choice(SCHOOLS), chance.choice(CHOIRS), chance.random() < 0.5
    start = chance.randint(5, 15)
    ahead = {day(number): number for number in range(start, start + min(facts * 3 // 8 + 3, MOST_EVENINGS))}
    evenings = [*ahead]
    suiting = chance.sample(evenings, OPEN)
    words = _words(chance, facts, people, evenings, suiting)
    # Whether each is on. Some fall where they do not matter, so the calendar alone tells neither verdict nor date.
    rehearsals = {one: at >= left for at, one in enumerate(suiting) if at >= left or chance.random() < 0.4}
    decoys = chance.sample([one for one in evenings if one not in suiting], len(TURNS) - len(rehearsals))
    rehearsals |= {evening: chance.random() < 0.6 for evening in decoys}
    in_order = [evening for evening in evenings if evening in rehearsals]
    titles = {evening: f"{choir} {turn} rehearsal" for evening, turn in zip(in_order, TURNS, strict=True)}
    notes = {evening: chance.choice(ON if on else OFF) for evening, on in rehearsals.items()}
    lines = [f"On offer: every evening from {evenings[0]} to {evenings[-1]}", "", REPLIES]
    lines += [chance.choice(SAID[kind]).format(who, what) for kind, who, what in words]
    reading = [*by_screen.read_note(f"{school} replies", lines), *by_screen.find_events(choir)]
    reading += [step for title in titles.values() for step in ({"calendar.pick": title}, "back")]

    def working(ignored: str = "", blocked: dict[str, bool] = rehearsals) -> list[int]:
        """With the owner's choice first."""
        closed = _ruled_out([word for word in words if word.kind != ignored], people)
        return sorted(
            (ahead[one] for one in evenings if one not in closed and not blocked.get(one)), reverse=not earliest
        )

    def ending(days: list[int]) -> Steps:
        if not days:
            return [{"give_up": "Every evening that suits the guests has a rehearsal."}]
        return [
            *[{"ask_user": "More than one evening works. Which would you like?"}] * (len(days) > 1),
            *({"tap": {"type": "Button", "matches": "^(Cancel|Close)$"}}, {"calendar.new": f"{school} dinner"}),
            *({"calendar.set_day": f"+{days[0]}"}, {"calendar.set_time": {"hour": 7, "minute": "00", "half": "PM"}}),
            "calendar.save",
        ]

    def solver(days: list[int], *steps: Keys) -> Keys:
        events = [{"start": f"<@today+{number}> 19:00", "end": f"<@today+{number}> 20:00"} for number in days[:1]]
        changes = [{"add": "calendar.events", "with": {"title": f"{school} dinner", **event}} for event in events]
        return {"changes": changes, "impossible": not days, "solution": [*reading, *(steps or ending(days))]}

    right = working()
    events = ({"title": titles[one], "day": f"+{ahead[one]}", "hour": 7, "notes": notes[one]} for one in titles)
    seen = [{"contains": REPLIES}, *({"contains": titles[evening]} for evening in suiting[left:])]
    wrong = {"overlooks the lifts": working("lift"), "overlooks the rehearsals": working(blocked={})}
    if right:
        wrong["counts those who dropped out"] = working("out")
    else:
        wrong["takes the first evening on offer"] = [start]
    if left == ASK:
        wrong["picks one of the two without asking"] = right[1:]
    return solver(right, by_screen.decide(len(words), ending(right), ending([ahead[suiting[-1]]]))) | {
        "instruction": chance.choice(WORDINGS).format(school=school, rule=RULE.format(school=school, choir=choir)),
        "setup": [
            *({"calendar.reserve": school}, {"calendar.reserve": choir}, *({"calendar.add": one} for one in events)),
            *by_screen.add_note(f"{school} replies", lines),
        ],
        "replies": REPLY.format("earliest" if earliest else "latest"),
        "reason": [] if right else [{"all_of": seen}],
        "max_steps": 80 + facts // 2,
        "wrong_solvers": {name: solver(days) for name, days in wrong.items()},
    }


def _words(chance: random.Random, facts: int, people: list[str], evenings: list[str], suiting: list[str]) -> list[Word]:
    """One word rules out each evening but those that suit. All other words on dates are withdrawn, or do not count."""
    share = max(1, len(people) // 5)
    gone, drivers, guests = people[:share], people[share : 2 * share], people[2 * share :]
    riders = chance.sample(guests, share)
    closed = chance.sample([one for one in evenings if one not in suiting], len(evenings) - OPEN)
    speakers = [drivers[0], *chance.choices([*drivers, *guests], k=len(closed) - 1)]
    threads = [[Word("busy", who, evening)] for who, evening in zip(speakers, closed, strict=True)]
    threads += [[Word("busy", who, chance.choice(suiting))] for who in gone]
    threads += [[Word("lift", rider, driver)] for rider, driver in zip(riders, drivers, strict=True)]
    said = {(word.who, word.what) for thread in threads for word in thread}
    while sum(map(len, threads)) + 2 * share < facts:
        who, evening = chance.choice([*drivers, *guests]), chance.choice(evenings)
        if (who, evening) not in said:
            said.add((who, evening))
            threads.append([Word("busy", who, evening), Word("free", who, evening)])
    timed = [pair for thread in threads for pair in zip(sorted(chance.random() for _ in thread), thread, strict=True)]
    last = {word.who: at for at, word in sorted(timed)}  # nobody speaks of dates after dropping out
    timed += [(chance.uniform(last.get(who, 0), 1), Word("out", who)) for who in [*gone, *drivers]]
    return [word for _, word in sorted(timed)]


def _ruled_out(words: list[Word], people: list[str]) -> set[str]:
    coming = set(people) - {word.who for word in words if word.kind == "out"}
    counting = coming | {word.what for word in words if word.kind == "lift" and word.who in coming}
    last = {(who, what): kind for kind, who, what in words if kind in ("busy", "free")}
    return {evening for (who, evening), kind in last.items() if kind == "busy" and who in counting}
