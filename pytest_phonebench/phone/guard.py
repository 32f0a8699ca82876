"""What an agent may not do on somebody's phone. The rules are the same on the simulator, so that scores compare."""

import re
from dataclasses import dataclass
from typing import Literal, get_args

from pytest_phonebench.phone.screen import HOME_SCREEN, TEXT_INPUTS, Element, Point, Screen
from pytest_phonebench.text import plain

Risk = Literal["erase", "sign out", "buy", "pay", "call", "send", "delete"]

_RISKY = re.compile(rf"\b({'|'.join(get_args(Risk))})\b")
_PROSE = frozenset({"Cell", "StaticText"})
_LONGEST_COMMAND = 6  # words


class Refused(Exception):
    """The action was not sent. The message is for the agent, and quotes nothing from the tree."""


@dataclass(frozen=True)
class Guard:
    apps: frozenset[str] | None = None  # None: any
    allowed: frozenset[str] = frozenset()

    def allows_app(self, bundle_id: str) -> bool:
        return self.apps is None or bundle_id in self.apps or bundle_id == HOME_SCREEN

    def check_app(self, bundle_id: str) -> None:
        if not self.allows_app(bundle_id):
            raise Refused("that app is outside this task")

    def check_url(self, url: str) -> None:
        if not re.match(r"https?://\S", url, re.IGNORECASE):
            raise Refused("only http and https addresses can be opened")

    def check_touch(self, screen: Screen, point: Point) -> None:
        for element in screen.under(point):
            self._check(risks_of(element))

    def check_return(self, screen: Screen) -> None:
        self._check(set(_RISKY.findall(screen.return_key.casefold())))

    def _check(self, risks: set[str]) -> None:
        if risks - self.allowed:
            raise Refused("that control erases, signs out, buys, pays, calls, sends or deletes, which is not allowed")


def risks_of(element: Element) -> set[str]:
    if element.type in TEXT_INPUTS or element.type == "Key":
        return set()
    spaced = re.sub("(?<=[a-z])(?=[A-Z])|_", " ", element.caption)  # sendButton, SIGN_OUT
    caption = re.sub("(sign|log)[ -]?out", "sign out", plain(spaced).casefold())
    # A row or a text is a command only if it reads as one: "Delete Contact", but not "Call Mira, Incomplete".
    is_command = _RISKY.match(caption) and ", " not in caption and len(caption.split()) <= _LONGEST_COMMAND
    return set(_RISKY.findall(caption)) if is_command or element.type not in _PROSE else set()
