"""What a web page is made of."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pytest_phonebench.simulator.view import Shape


class Heading(NamedTuple):
    text: str


class Link(NamedTuple):
    text: str
    path: str  # on the same host


class Row(NamedTuple):
    left: str
    right: str


class Picture(NamedTuple):
    """Pixels alone, with no text alternative."""

    width: int
    height: int
    shapes: Sequence[Shape]


Block = str | Heading | Link | Row | Picture


class WebPage(NamedTuple):
    blocks: Sequence[Block]
    site: str = ""  # the name on its masthead
    colour: str = ""


def address_of(typed: str) -> str:
    """The host and the path, in the one form by which pages are known."""
    return re.sub(r"^(https?://)?(www\.)?|/*([?#].*)?$", "", " ".join(typed.lower().split()))
