"""Which photos of receipts are second copies, among receipts that nearly agree. All of it is in the pixels."""

import random
from collections.abc import Callable, Hashable
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from pytest_phonebench.library import family
from pytest_phonebench.tasks.families import facts_at
from pytest_phonebench.world.files import document
from pytest_phonebench.world.office_hours import office_hours

SHOPS = {
    "Harbour Coffee": ("Flat whites", "Sandwiches"),
    "Harbour Copy": ("Color copies", "Binding"),
    "Quay Street Parking": ("Parking", "Car wash"),
    "Dacre Hardware": ("Screws", "Masking tape"),
    "Fairlie Art Supplies": ("Sketch pads", "Markers"),
}
NOTES = ("Copperleaf job", "Claim this", "For the studio", "With Amara", "Paid in cash", "Ask Otto")
WORDINGS = (
    'I photographed some receipts more than once. Delete the spare photos from the "Receipts" folder in Files. ',
    'Before my expenses go in, clear the duplicate photos out of the "Receipts" folder in Files. ',
)
RULE = (
    "Two photos are of the same receipt only if the shop, the heading, the number and the date all agree. Of each "
    "receipt, keep the photo with my note in blue pen if there is one, or else the one with the lowest IMG number."
)
FACTS_A_PHOTO = 2  # which receipt it is, and whether it is written on
TWISTS = ("again", "written on later", "next number", "refund", "again", "other shop")


class Photo(NamedTuple):
    shop: str
    heading: str
    number: int
    day: str
    thing: str
    cents: int
    pen: str = ""


@family
def spare_photos(chance: random.Random, level: int) -> dict[str, Any]:
    count = facts_at(level) // FACTS_A_PHOTO
    twists = [TWISTS[at % len(TWISTS)] for at in range(max(3, count * 3 // 8))]
    moments = office_hours(chance, max(2, count - len(twists)), 20 + min(count, 340))
    numbers = sorted(chance.sample(range(2000, 2000 + 12 * len(moments), 4), len(moments)))
    taken = []  # when, and what
    for at, number in zip(moments, numbers, strict=True):
        shop, pen = chance.choice([*SHOPS]), chance.choice(NOTES) * (chance.random() < 0.2)
        day = f"{datetime.fromisoformat(at) - timedelta(days=1):%b %-d, %Y}"
        taken.append(
            (at, Photo(shop, "SALE", number, day, chance.choice(SHOPS[shop]), chance.randint(8, 90) * 50, pen))
        )
    originals = chance.sample(range(len(taken)), len(taken)) * 2
    for twist, first in zip(twists, originals, strict=False):
        at, photo = taken[first]
        if twist in ("again", "written on later"):
            taken[first] = at, (photo := photo._replace(pen=""))
        other = chance.choice([shop for shop in SHOPS if shop != photo.shop])
        differing: dict[str, dict[str, Any]] = {
            "written on later": {"pen": chance.choice(NOTES)},
            "next number": {"number": photo.number + 1, "pen": ""},
            "refund": {"heading": "REFUND", "pen": ""},
            "other shop": {"shop": other, "thing": chance.choice(SHOPS[other]), "pen": ""},
        }
        taken.append((chance.choice(moments[first:]), photo._replace(**differing.get(twist, {}))))
    taken.sort(key=lambda pair: pair[0])
    start = chance.randint(1000, 6000) * (1 + 9 * (len(taken) > 1000))  # so that all have as many digits
    photos = {f"IMG_{start + 3 * at + chance.randrange(3)}.jpg": photo for at, (_, photo) in enumerate(taken)}
    files = [
        {**document(name, _printed(photo), photo.pen), "folder": "Receipts", "at": at}
        for (name, photo), (at, _) in zip(photos.items(), taken, strict=True)
    ]

    def spares(receipt: Callable[[Photo], Hashable] = lambda photo: photo[:4], pen: bool = True) -> list[str]:
        best_first = sorted(photos, key=lambda name: (pen and not photos[name].pen, name))
        kept = {receipt(photos[name]): name for name in reversed(best_first)}
        return sorted(photos.keys() - kept.values())

    opening = [{"open_app": "Files"}, {"files.open_folder": "Receipts"}]

    def deleting(names: list[str]) -> list[Any]:
        ticks = [{"tap": {"type": "Cell", "text": name}} for name in names]
        return [{"tap": "Select"}, *ticks, {"tap": "Delete"}] if names else []

    def solver(names: list[str]) -> dict[str, Any]:
        changes = [{"remove": f"files.files[name={name}]"} for name in names]
        return {"changes": changes, "solution": [*opening, *deleting(names)]}

    looking = [{"tap": {"type": "Cell", "text": min(photos)}}, *[{"tap": "Next"}] * (len(photos) - 1), {"tap": "Done"}]
    slip = {"facts": FACTS_A_PHOTO * len(photos), "right": deleting(spares()), "wrong": deleting(spares()[1:])}
    return solver(spares()) | {
        "instruction": chance.choice(WORDINGS) + RULE,
        "setup": [{"add": {"files.folders": "Receipts", "files.files": files}}],
        "max_steps": 30 + 3 * len(photos),
        "solution": [*opening, *looking, {"decide": slip}],
        "wrong_solvers": {
            "always keeps the first photo": solver(spares(pen=False)),
            "goes by shop, date and total": solver(spares(lambda photo: (photo.shop, photo.day, photo.cents))),
            "deletes only identical photos": solver(spares(lambda photo: photo)),
        },
    }


def _printed(photo: Photo) -> str:
    total = f"${photo.cents / 100:.2f}"
    return f"{photo.shop}\n{photo.heading}\tNo. {photo.number}\n{photo.day}\n\n{photo.thing}\t{total}\nTotal\t{total}"
