"""A Chatterwick group in a generated world: what was said in it, what arrives in it, and the steps that read it."""

import random
from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from pytest_phonebench.world import filler
from pytest_phonebench.world.owner import START

Said = tuple[str, str]  # by whom, and what


def group(chance: random.Random, name: str, members: Sequence[str], talk: Sequence[Said]) -> dict[str, Any]:
    """For a setup's `add`. The first member runs it."""
    times = filler.moments(chance, len(talk))
    return {
        "chat.threads": [{"name": name, "admin": members[0], "members": sorted(members)}],
        "chat.messages": [_message(name, said, at) for said, at in zip(talk, times, strict=True)],
    }


def arrival(name: str, turn: int, when: dict[str, Any], talk: Sequence[Said]) -> dict[str, Any]:
    """`turn` counts the arrivals, and keeps them in order in the group."""
    at = f"{START + timedelta(seconds=turn):%F %T}"
    return {
        "when": when,
        "add": {"chat.messages": [_message(name, said, at) for said in talk]},
        "banner": {"app": "chat", "title": f"{talk[-1][0]} in {name}", "text": talk[-1][1]},
    }


def read_all(name: str) -> list[Any]:
    return [{"open_app": "Chatterwick"}, {"chat.open": name}, {"scroll": "top"}, "back"]


def read_latest(name: str) -> list[Any]:
    """From the banner of an arrival."""
    return [{"tap": {"type": "Button", "matches": "^Notification, "}}, {"chat.open": name}, {"scroll": "up"}, "back"]


def _message(name: str, said: Said, at: str) -> dict[str, str]:
    return {"thread": name, "sender": said[0], "at": at, "text": said[1]}
