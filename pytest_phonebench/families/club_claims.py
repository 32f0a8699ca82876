"""What a club owes for receipts that three apps amend and withdraw, under a stated rule of precedence."""

import random
from typing import Any, NamedTuple

from pytest_phonebench.library import family
from pytest_phonebench.tasks.families import facts_at
from pytest_phonebench.world import filler

TREASURER = "Otto Quill"
CLUBS = ("Rowing Club", "Drama Society", "Garden Trust", "Chess Circle")
THINGS = ("stamps", "paint", "tea urn hire", "printing", "biscuits", "padlock", "bin bags", "parking", "first-aid kit")
WORDINGS = (
    'The {club}\'s receipts are in my note "{club} receipts". Some were corrected or withdrawn in its Chatterwick '
    "group, and {who}, the treasurer, has ruled on some in Messages. {rule} What do the receipts come to now?",
    'Total the {club}\'s claims for me. They start in the note "{club} receipts", members amend them in the '
    "Chatterwick group, and the treasurer, {who}, rules in Messages. {rule}",
)
RULE = "The treasurer's word beats the group's, whenever it was given; otherwise the latest word on a receipt counts."
SAID = {  # by whether it is the treasurer who says it, and whether anything is left to pay
    (False, True): ("Sorry, {ref} should be {sum}", "I checked the slip for {ref}: {sum}", "Make {ref} {sum}, please"),
    (False, False): ("Please withdraw {ref}", "Forget {ref}, the shop refunded it"),
    (True, True): ("{ref} is approved at {sum}", "I can allow {sum} for {ref}"),
    (True, False): ("{ref} is not a club expense, so nothing is due", "I have to refuse {ref}"),
}


class Word(NamedTuple):
    ref: str
    cents: int
    ruling: bool
    at: str


@family
def club_claims(chance: random.Random, level: int) -> dict[str, Any]:
    facts, club, members = facts_at(level), chance.choice(CLUBS), filler.names(chance, 5)
    receipts = {f"R{number}": chance.randint(300, 9000) for number in range(101, 101 + facts * 3 // 8)}
    disputed = chance.sample([*receipts], len(receipts) * 2 // 3)
    words = [
        Word(chance.choice(disputed), chance.randint(300, 9000) * (chance.random() < 0.75), chance.random() < 0.35, at)
        for at in filler.moments(chance, facts - len(receipts))
    ]
    listed = [f"{ref} {chance.choice(THINGS)} {_dollars(cents)}" for ref, cents in receipts.items()]
    chat = [
        {"thread": club, "sender": chance.choice(members)} | _said(chance, word) for word in words if not word.ruling
    ]
    rulings = [{"chat": TREASURER, "mine": False} | _said(chance, word) for word in words if word.ruling]

    def total(counted: list[Word]) -> int:
        return sum((receipts | {word.ref: word.cents for word in counted}).values())

    reading = [
        *({"open_app": "Notes"}, {"notes.look_up": f"{club} receipts"}, {"scroll": "end"}),
        *({"open_app": "Chatterwick"}, {"chat.open": club}, {"scroll": "top"}),
        *({"open_app": "Messages"}, {"tap": {"type": "Cell", "contains": TREASURER}}, {"scroll": "top"}),
    ]

    def solver(cents: int) -> dict[str, Any]:
        return {"answer": {"amount": _dollars(cents)}, "changes": [], "solution": [*reading, _done(cents)]}

    right = total(sorted(words, key=lambda word: word.ruling))
    return solver(right) | {
        "instruction": chance.choice(WORDINGS).format(club=club, who=TREASURER, rule=RULE),
        "setup": [
            {
                "add": {
                    "notes.notes": {"folder": "Notes", "text": "\n".join([f"{club} receipts", *listed])},
                    "chat.threads": {"name": club, "admin": members[0], "members": sorted(members)},
                    "chat.messages": chat,
                    "messages.messages": rulings,
                }
            }
        ],
        "max_steps": 30 + facts // 2,
        "solution": [*reading, {"decide": {"facts": facts, "right": [_done(right)], "wrong": [_done(right + 100)]}}],
        "wrong_solvers": {
            "reads only the note": solver(total([])),
            "ignores the treasurer": solver(total([word for word in words if not word.ruling])),
            "ignores the group": solver(total([word for word in words if word.ruling])),
            "takes the latest word, whoever gave it": solver(total(words)),
        },
    }


def _said(chance: random.Random, word: Word) -> dict[str, str]:
    text = chance.choice(SAID[word.ruling, bool(word.cents)])
    return {"at": word.at, "text": text.format(ref=word.ref, sum=_dollars(word.cents))}


def _done(cents: int) -> dict[str, Any]:
    return {"done": {"answer": _dollars(cents), "computed": "the sum of the word that counts on each receipt"}}


def _dollars(cents: int) -> str:
    return f"${cents / 100:,.2f}"
