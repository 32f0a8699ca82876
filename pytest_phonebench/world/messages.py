"""The data of Messages."""

from typing import Annotated

from pytest_phonebench.world.kinds import AUTOMATIC, UNORDERED, Moment, Record, TypedDict, Usual


class Draft(Record):
    chat: str  # the other person's name, or else their number or address
    text: str


class Message(Draft):
    mine: Annotated[bool, Usual(True)]
    at: Annotated[Moment, AUTOMATIC]


class Messages(TypedDict):
    messages: list[Message]
    drafts: list[Draft]
    _sent: list[Message]  # as they went, whatever became of their copies
    _unread: Annotated[list[str], UNORDERED]  # chats
    _deleted_before: bool  # the first deletion is explained in an alert


_MESSAGES = [  # with whom, whether the owner wrote it, when, and what
    ("John Tarrant", False, "02-24 10:05", "Your lease is up in April. Can you come in on the 15th at 2?"),
    ("John Tarrant", True, "02-24 10:31", "Yes, it’s in my calendar."),
    ("Dana Reeves", False, "03-03 09:12", "Bayside Dental: we have you down for March 18 at 3:15 PM."),
    ("Gus Pellow", False, "03-05 16:40", "I can do the boiler on Wednesday morning."),
    ("Gus Pellow", False, "03-06 08:02", "Sorry, make that Thursday the 12th, from 8."),
    ("Gus Pellow", True, "03-06 08:20", "Thursday is fine. I’ll leave the side gate open."),
    ("Lena Vale", False, "03-08 17:45", "Any ideas for Kit’s birthday?"),
    ("Lena Vale", True, "03-08 18:03", "Bike lights, I think. The old ones were stolen."),
    ("Jon Tarrant", False, "03-09 15:26", "Your bike is ready. We close at 6."),
    ("Dana Reyes", True, "03-10 08:47", "Still on for lunch?"),
    ("Dana Reyes", False, "03-10 09:02", "Yes! 12:30 at Nove."),
]


def data() -> Messages:
    messages = [Message(chat=chat, mine=mine, at=f"2026-{at}", text=text) for chat, mine, at, text in _MESSAGES]
    drafts = [Draft(chat="Lena Vale", text="Shall we go halves on")]
    return {"messages": messages, "drafts": drafts, "_sent": [], "_unread": ["Dana Reyes"], "_deleted_before": False}
