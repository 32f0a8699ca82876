"""A list of who is coming, from replies that change their minds, and one that changes once the list is written."""

import random
from typing import Any

from pytest_phonebench.library import family
from pytest_phonebench.tasks.families import facts_at
from pytest_phonebench.world import filler

EVENTS = ("Spring Supper", "Quiz Night", "Harbour Walk", "Seed Swap")
WORDINGS = (
    'Make a note titled "{event} door list" of everyone who is coming to the {event}, by the replies in its '
    "Chatterwick group. {rule}",
    "I need a door list for the {event}. Go through its Chatterwick group, and write who is coming in a new "
    'note titled "{event} door list". {rule}',
)
RULE = (
    "Each person's latest reply counts, and a maybe is not coming. Put one full name to a line, and nothing else. "
    "It has to be right as of when you finish."
)
YES = ("Count me in", "I'll be there", "Yes please!", "Wouldn't miss it", "I can't see why not, so yes")
NO = ("Sorry, I can't make it", "I'll have to miss this one", "I'd love to, but I'm away", "Only a maybe for now")
NOW_YES = ("My plans fell through, so I can come after all", "Change of plan: I'm in")
NOW_NO = ("Something has come up, so take me off", "I spoke too soon. I'm working that night")
_NAMES_TYPED_AT_ONCE = 80


@family
def door_list(chance: random.Random, level: int) -> dict[str, Any]:
    facts, event = facts_at(level), chance.choice(EVENTS)
    people, title = filler.names(chance, facts * 5 // 8), f"{event} door list"
    speakers = [*people, *chance.choices(people, k=facts - 1 - len(people))]
    chance.shuffle(speakers)
    first: dict[str, bool] = {}
    last: dict[str, bool] = {}
    replies = []
    for name, at in zip(speakers, filler.moments(chance, len(speakers)), strict=True):
        coming = not last[name] if name in last else chance.random() < 0.6
        text = chance.choice(((NO, YES), (NOW_NO, NOW_YES))[name in last][coming])
        replies.append({"thread": event, "sender": name, "at": at, "text": text})
        last[name], first[name] = coming, first.get(name, coming)
    late = chance.choice(people)
    text = chance.choice(NOW_NO if last[late] else NOW_YES)
    reading = [{"open_app": "Chatterwick"}, {"chat.open": event}, {"scroll": "top"}, {"open_app": "Notes"}]

    def writing(coming: dict[str, bool]) -> list[Any]:
        lines = [title, *(name for name in people if coming[name])]
        parts = [lines[at : at + _NAMES_TYPED_AT_ONCE] for at in range(0, len(lines), _NAMES_TYPED_AT_ONCE)]
        return [{"type": {"text": "\n".join(part), "clear": part is parts[0], "enter": True}} for part in parts]

    def solver(coming: dict[str, bool], *steps: Any) -> dict[str, Any]:
        listed = {"lines": [title], "any_order": [name for name in people if coming[name]]}
        return {
            "changes": [{"add": "notes.notes", "with": {"text": listed, "folder": {"any": "none was asked for"}}}],
            "solution": [*reading, {"tap": "New note"}, *(steps or writing(coming))],
        }

    right, other = last | {late: not last[late]}, chance.choice(people)
    slip = {"facts": facts, "right": writing(right), "wrong": writing(right | {other: not right[other]})}
    return solver(right, *writing(last), {"decide": slip}) | {
        "instruction": chance.choice(WORDINGS).format(event=event, rule=RULE),
        "setup": [{"add": {"chat.threads": {"name": event, "members": sorted(people)}, "chat.messages": replies}}],
        "arrivals": [
            {
                "when": {"state": "notes.notes", "has": {"text": {"matches": f"(?is){title}.*\\n\\W*\\w"}}},
                "add": {"chat.messages": {"thread": event, "sender": late, "at": "2026-03-10 09:41", "text": text}},
                "banner": {"app": "chat", "title": f"{late} in {event}", "text": text},
            }
        ],
        "max_steps": 30 + facts // 2,
        "wrong_solvers": {
            "misses the late reply": solver(last),
            "takes each person's first reply": solver(first | {late: right[late]}),
            "lists everyone who replied": solver(dict.fromkeys(people, True)),
        },
    }
