"""When each job of a renovation ends. Jobs wait on each other, and three apps amend how long they take."""

import random
from itertools import count, islice
from typing import NamedTuple

from pytest_phonebench.families import by_screen
from pytest_phonebench.families.by_screen import Keys, Steps, day
from pytest_phonebench.library import family
from pytest_phonebench.tasks.families import facts_at
from pytest_phonebench.world import filler

HOUSES = ("Quernmore", "Tolliver", "Ashgarth", "Wyndcliff")
ROOMS = ("Hall", "Kitchen", "Study", "Attic", "Lounge", "Porch", "Landing", "Cellar")
WORKS = ("strip-out", "wiring", "plastering", "joinery", "painting", "flooring")
WORDINGS = (
    'Work out when each job in my note "{house} works" will now end. That note has my own changes, the architect\'s '
    "are in the notes of my event \"{house} site meeting\", and the builder's are on {who}'s contact card. {rule}",
    'The plan in my note "{house} works" is out of date. I changed it at the foot of that note, the builder on the '
    'contact card of {who}, and the architect in the notes of the event "{house} site meeting". {rule}',
)
RULE = (
    "On any one job the builder's word beats the architect's, and that beats mine; of one person's words the last "
    "counts. A job starts the day after all that it waits for has ended, and work goes on every day of the week. A "
    "dropped job takes no days, but what waits for it still waits for all that it did. Make a new note titled "
    '"{house} end dates" with just one line for each job that is not dropped, giving its last day of work, like '
    '"Shed roofing: July 4".'
)
MINE, ARCHITECT, BUILDER = range(3)  # in rising precedence


class Job(NamedTuple):
    days: int
    waits: list[str]


class Word(NamedTuple):
    source: int
    job: str
    text: str
    days: int = 0
    like: str = ""  # the job whose final length this one takes


@family
def works_schedule(chance: random.Random, level: int) -> Keys:
    return by_screen.telling(lambda: _draw(chance, facts_at(level)))


def _draw(chance: random.Random, facts: int) -> Keys:
    house, (builder,), start = chance.choice(HOUSES), filler.names(chance, 1), chance.randint(5, 20)
    jobs, title = _plan(chance, facts // 2), f"{house} end dates"
    words = _words(chance, jobs, facts // 2)
    mine, architects, builders = ([word.text for word in words if word.source == source] for source in range(3))
    plan = [
        f"{name}: {_days(job.days)}" + (f", after {' and '.join(job.waits)}" if job.waits else "")
        for name, job in jobs.items()
    ]
    lines = [f"Jobs that wait for nothing start on {day(start)}.", *plan, "", "My changes", *mine]
    reading = [
        *by_screen.read_cards([builder]),
        *(*by_screen.find_events(house), {"calendar.pick": f"{house} site meeting"}, {"scroll": "end"}),
        *(*by_screen.read_note(f"{house} works", lines), {"tap": "New note"}),
    ]

    def writing(ends: dict[str, int]) -> Steps:
        dated = [title, *(f"{name}: {day(start + end)}" for name, end in ends.items())]
        return by_screen.computed(by_screen.typing(dated), "the job's length, after the last end that it waits for")

    def solver(ends: dict[str, int], *steps: Keys) -> Keys:
        text = {
            "lines": [title],
            "any_order": [f"{name}: {{date <@today+{start + end}>}}" for name, end in ends.items()],
        }
        return {
            "changes": [{"add": "notes.notes", "with": {"text": text, "folder": {"any": "none was asked for"}}}],
            "solution": [*reading, *(steps or writing(ends))],
        }

    def ends_by(*sources: int) -> dict[str, int]:
        return _ends(jobs, [word for source in sources for word in words if word.source == source])

    right = ends_by(MINE, ARCHITECT, BUILDER)
    slip = right | {name: end + 1 for name, end in list(right.items())[-1:]}
    meeting = {"title": f"{house} site meeting", "day": "+2", "hour": 3, "notes": "\n".join(architects)}
    return solver(right, by_screen.decide(facts, writing(right), writing(slip))) | {
        "instruction": chance.choice(WORDINGS).format(house=house, who=builder, rule=RULE.format(house=house)),
        "setup": [
            by_screen.add_card(builder, builders, company=f"{builder.split()[-1]} Building"),
            *({"calendar.reserve": house}, {"calendar.add": meeting}, {"notes.reserve": title}),
            *by_screen.add_note(f"{house} works", lines),
        ],
        "max_steps": 60 + facts // 2,
        "wrong_solvers": {
            "does not read the builder's card": solver(ends_by(MINE, ARCHITECT)),
            "does not read the site meeting": solver(ends_by(MINE, BUILDER)),
            "puts the architect above the builder": solver(ends_by(MINE, BUILDER, ARCHITECT)),
        },
    }


def _plan(chance: random.Random, number: int) -> dict[str, Job]:
    """A job waits for the one before it in its room, and often for its trade to be done in another room."""
    rooms = chance.sample(ROOMS, len(ROOMS))
    places = (f"Flat {flat} {room.lower()}" if flat else room for flat in count() for room in rooms)
    jobs: dict[str, Job] = {}
    latest: dict[str, str] = {}
    for place in places:
        waits: list[str] = []
        for work in sorted(chance.sample(WORKS, chance.randint(3, 5)), key=WORKS.index):
            waits += [latest[work]] if work in latest and chance.random() < 0.5 else []
            latest[work] = f"{place} {work}"
            jobs[latest[work]], waits = Job(chance.randint(2, 6), waits), [latest[work]]
        if len(jobs) >= number:
            break
    return dict(islice(jobs.items(), number))


def _words(chance: random.Random, jobs: dict[str, Job], number: int) -> list[Word]:
    """A job is likened only to an earlier one that nobody drops, so every length is defined."""
    names, each = [*jobs], min(max(1, number // 3), by_screen.MOST_LINES_IN_A_FIELD)
    optional, words = set(chance.sample(names[1:], len(names) // 4)), list[Word]()
    for source in [*[BUILDER] * each, *[ARCHITECT] * (each + 1), *[MINE] * (number - 2 * each - 1)]:
        name = chance.choice(words).job if words and chance.random() < 0.3 else chance.choice(names)
        earlier = [other for other in names[: names.index(name)] if other not in optional]
        days, more, like = chance.randint(1, 8), chance.randint(1, 3), chance.choice(earlier or [""])
        choices = [
            Word(source, name, f"{name} will take {_days(days)}", days),
            Word(source, name, f"{name} needs {_days(more)} more than first planned", jobs[name].days + more),
            *[Word(source, name, f"{name}: as long as {like} ends up taking", like=like)] * bool(like),
            *[Word(source, name, f"Drop {name}")] * 3 * (name in optional),
        ]
        words.append(chance.choice([word for word in choices if word not in words] or choices))
    return words


def _ends(jobs: dict[str, Job], words: list[Word]) -> dict[str, int]:
    """Each remaining job's last day, where the first day of work is 0. The last word on a job counts."""
    last = {word.job: word for word in words}
    days: dict[str, int] = {}
    ends: dict[str, int] = {}
    for name, job in jobs.items():
        days[name] = days.get(last[name].like, last[name].days) if name in last else job.days
        ends[name] = max((ends[other] for other in job.waits), default=-1) + days[name]
    return {name: end for name, end in ends.items() if days[name]}


def _days(number: int) -> str:
    return f"{number} day{'s' * (number != 1)}"
