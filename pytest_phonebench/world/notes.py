"""The data of Notes."""

from typing import Annotated

from pytest_phonebench.world.kinds import UNORDERED, Record, TypedDict, Usual

DEFAULT = "Notes"  # the folder that cannot be deleted


class Note(Record):
    folder: Annotated[str, Usual(DEFAULT)]
    text: str  # its first line is the title
    pinned: bool


class Notes(TypedDict):
    folders: Annotated[list[str], UNORDERED]
    notes: list[Note]  # the last edited comes last


_NOTES = [
    ("Work", "Studio door codes (old)\nFront 4471\nStore room 9020"),
    ("Work", "Studio door codes\nChanged in February.\nFront 5832\nStore room 1176"),
    ("Work", "Client call, Copperleaf Books\nSpoke to Mira Lindgren. Cover proofs are due on March 20."),
    ("Recipes", "Lentil soup\n250 g red lentils\n2 carrots\n1 onion\nSimmer for 25 minutes."),
    (DEFAULT, "Gift ideas\nKit: bike lights\nLena: linen apron\nHana: field notebook"),
    (DEFAULT, "Packing list\nPassport\nCharger\nRain jacket\nWalking boots"),
]


def data() -> Notes:
    notes = [Note(folder=folder, text=text, pinned=False) for folder, text in _NOTES]
    return {"folders": [DEFAULT, "Recipes", "Work"], "notes": notes}
