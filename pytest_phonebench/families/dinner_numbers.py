"""A caterer's numbers, from a sheet that is amended and contradicted in three apps, by a deadline that moved."""

import random
from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any, NamedTuple

from pytest_phonebench.library import family
from pytest_phonebench.tasks.families import facts_at
from pytest_phonebench.world import filler
from pytest_phonebench.world.files import document
from pytest_phonebench.world.mail import received

EVENTS = ("Reunion Dinner", "Choir Dinner", "Regatta Supper")
MENUS = (("trout", "lamb", "risotto", "gnocchi"), ("hake", "chicken", "ravioli", "polenta"))
CATERER, RELAY = ("Elio Marchetti", "elio.marchetti@example.com"), "Hana Sorrel"
WORDINGS = (
    "Reply to Elio Marchetti in Mail with the final numbers for the {event}. ",
    "Elio Marchetti is catering the {event}, and has emailed for the numbers. Send them in a reply. ",
)
RULE = (
    'First choices are in "{event}" in Files, under Home. Guests have since changed them in Mail and in the '
    "Chatterwick group, and Hana Sorrel has passed changes on in Messages. A guest's own change beats one from Hana, "
    "whenever it came; otherwise the latest counts. A withdrawn email counts as never sent. Ignore changes of dish "
    "sent after Elio's deadline, but leave out anybody who has dropped out at any time. Write only a line for each of "
    'the four dishes, even if nobody wants it, like "Soup: 12".'
)
SAID = {
    "dish": ("Could I have the {} instead?", "Please put me down for the {}.", "I'd like to switch to the {}."),
    "relayed": ("{who} told me they'd like the {}", "{who} wants the {} now", "Put {who} down for the {}"),
    "follow": ("Give me whatever {} ends up having.", "I'll have the same as {}, whatever that is in the end."),
    "withdraw": ("Please ignore my email about the food.", "I take back the email that I sent you, Robin."),
    "drop": ("I'm so sorry, I can't come after all.", "I'll be away that night, so please take me off."),
}
STORIES = (  # what is said of one guest, in order: where, what, and whether after the deadline. Level 1 has three
    ("own dish", "relay dish"), ("own dish extended", "own dish late"), ("relay dish", "mail dish", "chat withdraw"),
    ("own follow",), ("own drop late",), ("chat dish", "mail dish"), (), ("relay dish", "relay dish late"),
    ("mail dish", "chat dish"), ("own follow", "own dish late"), ("own follow", "mail dish", "chat withdraw"), (),
)  # fmt: skip
FIRST_DEADLINE, DEADLINE = date(2026, 3, 3), date(2026, 3, 6)


class Word(NamedTuple):
    at: str
    guest: str
    app: str
    what: str
    value: str  # a dish, or the guest who is followed


@family
def dinner_numbers(chance: random.Random, level: int) -> dict[str, Any]:
    event, menu, stories = chance.choice(EVENTS), chance.choice(MENUS), list[tuple[str, ...]]()
    while (facts := sum(1 + len(story) for story in stories)) < facts_at(level):
        stories.append(STORIES[len(stories) % len(STORIES)])
    sheet, words, coming = dict[str, str](), list[Word](), list[str]()
    for guest, story in zip(filler.names(chance, len(stories)), stories, strict=True):
        sheet[guest], *dishes = chance.sample(menu, len(menu))
        words += _told(chance, guest, story, dishes, coming[-8:])
        coming += [] if "own drop late" in story else [guest]
    words.sort()
    added = _world(chance, event, menu, sheet, words)
    reading = [
        *({"open_app": "Files"}, {"files.open_folder": "Home"}, {"tap": f"{event}.txt"}, {"scroll": "end"}),
        *({"open_app": "Chatterwick"}, {"chat.open": event}, {"scroll": "top"}),
        *({"open_app": "Messages"}, {"tap": {"type": "Cell", "contains": RELAY}}, {"scroll": "top"}),
        *({"open_app": "Mail"}, {"scroll": "end"}),
    ]

    def solver(counted: list[Word], deadline: date = DEADLINE, own_first: bool = True) -> dict[str, Any]:
        numbers = _numbers(sheet, counted, deadline, own_first)
        lines = [f"{dish.title()}: {numbers[dish]}" for dish in menu]
        reply = {"to": [CATERER[1]], "subject": {"any": "none was asked for"}, "body": {"any_order": lines}}
        writing = {"body": "\n".join(lines), "computed": "the count of the dish that stands for each guest"}
        steps = [{"open_app": "Mail"}, {"mail.look_up": "A few more days"}, {"mail.reply": writing}]
        return {"changes": [{"add": "mail.messages", "with": reply}], "solution": steps}

    right, hasty = solver(words), solver(words, own_first=False)
    return right | {
        "instruction": (chance.choice(WORDINGS) + RULE).format(event=event),
        "setup": [{"add": added}],
        "max_steps": 60 + facts // 2,
        "solution": [
            *reading,
            {"decide": {"facts": facts, "right": right["solution"][1:], "wrong": hasty["solution"][1:]}},
        ],
        "wrong_solvers": {
            "takes the latest word, whoever gave it": hasty,
            "keeps to the first deadline": solver(words, FIRST_DEADLINE),
            "has no deadline": solver(words, date.max),
            "misses the withdrawals": solver([word for word in words if word.what != "withdraw"]),
        },
    }


def _told(
    chance: random.Random, guest: str, story: tuple[str, ...], dishes: list[str], others: list[str]
) -> Iterator[Word]:
    """Each word on a day of its own, since not every app shows the time."""
    days = sorted(chance.sample(range(10), len(story)), reverse=True)
    for told, dish, before in zip(story, dishes, days, strict=False):
        app, what, when = [*told.split(), ""][:3]
        offset = {"late": chance.randint(1, 3), "extended": -chance.randint(0, 2)}.get(when, -before)
        at = f"{DEADLINE + timedelta(days=offset)} {filler.moments(chance, 1)[0][11:]}"
        app = chance.choice(("mail", "chat")) if app == "own" else app
        yield Word(at, guest, app, what, chance.choice(others) if what == "follow" else dish)


def _numbers(sheet: dict[str, str], words: list[Word], deadline: date, own_first: bool) -> Counter[str]:
    withdrawn = {(word.guest, "mail") for word in words if word.what == "withdraw"}
    standing = [word for word in words if word.what in ("dish", "follow") and word.at[:10] <= str(deadline)]
    standing = [word for word in standing if (word.guest, word.app) not in withdrawn]
    standing.sort(key=lambda word: own_first and word.app != "relay")
    chosen = sheet | {word.guest: word.value for word in standing}
    for guest, value in chosen.items():  # whoever is followed comes earlier
        chosen[guest] = chosen.get(value, value)
    gone = {word.guest for word in words if word.what == "drop"}
    return Counter(dish for guest, dish in chosen.items() if guest not in gone)


def _world(
    chance: random.Random, event: str, menu: tuple[str, ...], sheet: dict[str, str], words: list[Word]
) -> dict[str, Any]:
    asking = f"Changes close at the end of March 3. The dishes: {', '.join(menu)}."
    extending = "Changes now close at the end of March 6. Send me the numbers after that."
    emails = [
        received(*CATERER, "2026-02-23 10:12", event, asking),
        received(*CATERER, "2026-03-02 15:40", "A few more days", extending),
    ]
    chat, texts = [], []
    for word in words:
        text = chance.choice(SAID["relayed" if word.app == "relay" else word.what]).format(word.value, who=word.guest)
        if word.app == "mail":
            address = ".".join(word.guest.lower().replace(".", "").split()) + "@example.com"
            emails.append(received(word.guest, address, word.at, chance.choice((event, "Dinner", "My order")), text))
        elif word.app == "chat":
            chat.append({"thread": event, "sender": word.guest, "at": word.at, "text": text})
        else:
            texts.append({"chat": RELAY, "mine": False, "at": word.at, "text": text})
    first = document(f"{event}.txt", "\n".join(["First choices", *(f"{one}\t{sheet[one]}" for one in sorted(sheet))]))
    return {
        "files.files": {**first, "folder": "Home", "at": "2026-02-22 18:05"},
        "mail.messages": emails,
        "chat.threads": {"name": event, "members": sorted(sheet)},
        "chat.messages": chat,
        "messages.messages": texts,
    }
