"""An order that tops up a store cupboard. The shop cuts some lines down, and the rest is made up in other colours."""

import random
from collections import Counter
from typing import Any

from pytest_phonebench.families._goods import goods
from pytest_phonebench.families._group_chat import Said, group, read_all
from pytest_phonebench.library import family
from pytest_phonebench.tasks.families import facts_at
from pytest_phonebench.world import filler

PLACES = ("Art Room", "Print Shop", "Youth Club", "Drop-in Centre")
MAKES = "Alder Birch Corvid Delta Ember Finch Gable Heron Islay Juniper Kestrel Linnet Marlow Norland"
THINGS = """Marker Crayon Folder Binder Stapler Ruler Clipboard Ribbon Tape Chalk Pencil Brush Eraser Tray Lanyard Twine
Sketchbook Envelope Sticker Magnet Ink Pastel Sponge Smock Stencil Wallet Easel Palette"""
COLOURS, SIZE = ["Moss", "Slate", "Oat", "Rust"], "Single"
WORDINGS = (
    'Restock the {place} from Bramblecart. My note "{place} stock" says what we keep, and its Chatterwick group has '
    "the counts and what has happened since. {form}",
    'The {place} cupboard needs topping up to the numbers in my note "{place} stock". The counts, and the changes '
    "since, are in its Chatterwick group. Order what is missing from Bramblecart. {form}",
)
FORM = (
    "The orders have to cover just what is missing. Have them sent to my home with No rush delivery, and take no paid "
    "extras or trials."
)
RULES = "Buy it all in the colour {}. Whatever the shop cannot supply in that, make up in {}, and then in {}."
CHANGES = {  # by the sign of what they do to the count
    -1: ("I took {n} × {item}", "Threw out {n} × {item}, past saving"),
    1: ("Found {n} × {item} behind the door, now on the shelf", "A parent gave us {n} × {item}"),
    0: ("I nearly took {n} × {item}, but managed without", "Moved {n} × {item} to the top shelf"),
}
_COUNTS_TO_A_MESSAGE = 4
Basket = dict[tuple[str, str], int]  # by item and colour


@family
def store_restock(chance: random.Random, level: int) -> dict[str, Any]:
    facts, place, staff = facts_at(level), chance.choice(PLACES), filler.names(chance, 4)
    items, colours = goods(chance, MAKES, THINGS, facts * 3 // 8), chance.sample(COLOURS, 3)
    counted = {item: chance.randint(6, 14) for item in items}
    held, talk = _stocktake(chance, staff, counted, facts // 4)
    moved = sorted(items, key=lambda item: (held[item] == counted[item], chance.random()))
    missing = {item: chance.randint(2, 3) for item in chance.sample(moved[: 2 * level + 1], level + 1)}
    keep = {
        item: held[item] + missing[item] if item in missing else held[item] - chance.randint(0, 1) for item in items
    }
    cut = [*missing][: (level + 1) // 2]
    scarce: Basket = {(item, colours[0]): chance.randrange(missing[item]) for item in cut}
    scarce |= {(item, colours[1]): missing[item] - scarce[item, colours[0]] - 1 for item in cut[1::3]}

    def filled(wanted: dict[str, int], tried: list[str]) -> tuple[list[Basket], Basket]:
        """The orders, each for what the one before left out, and what they bring between them."""
        orders, got, left = [], {}, Counter(wanted)
        for colour in tried:
            orders.append(order := {(item, colour): number for item, number in (+left).items()})
            for line, number in order.items():
                got[line] = min(number, scarce.get(line, number))
                left[line[0]] -= got[line]
        return [*filter(None, orders)], {line: number for line, number in got.items() if number}

    def solver(wanted: dict[str, int], tried: list[str]) -> dict[str, Any]:
        orders, got = filled(wanted, tried)
        lines = [_option(*line) | {"quantity": number, "extra": False} for line, number in got.items()]
        return {
            "changes": [{"add": "shop.orders", "with": {"lines": lines, "delivery": "No rush", "protection": False}}],
            "solution": ["shop.open", *(step for order in orders for step in _ordering(order))],
        }

    right = solver(missing, colours)
    reading = [{"open_app": "Notes"}, {"notes.look_up": f"{place} stock"}, {"scroll": "end"}, *read_all(place)]
    slip = {"facts": facts + len(scarce), "wrong": _ordering({(items[0], colours[2]): 1})}
    sheet = [f"{place} stock", RULES.format(*colours), *(f"{item}: keep {keep[item]}" for item in sorted(items))]
    data = group(chance, place, staff, talk) | {
        "notes.notes": {"folder": "Notes", "text": "\n".join(sheet)},
        "shop.scarce": [_option(*line) | {"quantity": number} for line, number in scarce.items()],
        "shop.catalogue": [
            {"name": item, "aisle": "Desk", "sku": 100 + at, "styles": COLOURS}
            | {"sizes": [{"name": SIZE, "price": chance.randint(4, 24) / 2}]}
            for at, item in enumerate(sorted(items))
        ],
    }
    stale = {item: keep[item] - counted[item] for item in missing if keep[item] > counted[item]}
    return right | {
        "instruction": chance.choice(WORDINGS).format(place=place, form=FORM),
        "setup": [{"add": data}],
        "solution": [*reading, *right["solution"], {"decide": slip}],
        "max_steps": 80 + 40 * level + facts // 4,
        "wrong_solvers": {
            "does not read the receipt": solver(missing, colours[:1]),
            "makes it up in the last colour": solver(missing, colours[::2]),
            "ignores what happened since the count": solver(stale, colours),
        },
    }


def _stocktake(
    chance: random.Random, staff: list[str], counted: dict[str, int], changes: int
) -> tuple[dict[str, int], list[Said]]:
    """What is on the shelves now, and the messages that tell of it."""
    held, counts = dict(counted), [f"{number} × {item}" for item, number in counted.items()]
    parts = [counts[at : at + _COUNTS_TO_A_MESSAGE] for at in range(0, len(counts), _COUNTS_TO_A_MESSAGE)]
    talk = [(chance.choice(staff), f"I counted {', '.join(part)}") for part in parts]
    for item in chance.choices([*counted], k=changes):
        number = chance.randint(1, 3)
        sign = chance.choice([-1, -1, 1, 0]) if held[item] - number > 1 else 1
        held[item] += sign * number
        talk.append((chance.choice(staff), chance.choice(CHANGES[sign]).format(n=number, item=item)))
    return held, talk


def _option(item: str, colour: str) -> dict[str, Any]:
    return {"item": item, "style": colour, "size": SIZE}


def _ordering(order: Basket) -> list[Any]:
    steps: list[Any] = []
    for (item, colour), number in order.items():
        steps += [{"shop.find": item}, {"shop.choose": {"style": colour, "size": SIZE, "quantity": number}}, "shop.add"]
    steps += ["shop.checkout", {"shop.deliver": "No rush"}, {"shop.untick": "Protect my parcel"}]
    return [*steps, {"shop.untick": "Try Bramble Plus"}, "shop.pay", "back", {"shop.tab": "Shop"}]
