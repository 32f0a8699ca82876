"""A notice forwarded to whoever now parks in some bays. Some copies are not delivered, and need a second way."""

import random
from typing import Any

from pytest_phonebench.families._group_chat import Said, group, read_all
from pytest_phonebench.library import family
from pytest_phonebench.tasks.families import facts_at
from pytest_phonebench.world import filler
from pytest_phonebench.world.owner import START

YARDS = ("Tannery Yard", "Foundry Court", "Mill Wharf", "Chapel Mews")
WORDINGS = (
    "{who} has sent me a notice in Chatterwick about work in the {yard} car park. Forward it to each person who now "
    "has one of the bays that close. {form}",
    "Some bays at {yard} are closing. In Chatterwick, forward the notice that {who} sent me to each person who now has "
    "one of them. {form}",
)
FORM = (
    'My note "{yard} bays" is from before the swaps in the {yard} group. Each driver has to get the notice once, in '
    "their own chat. If it does not get through, forward it once more. Only if that fails too, text them just "
    '"Please clear bay NUMBER" in Messages.'
)
SWAPS = ("I've swapped bays with {}", "{} and I have traded bays", "From today {} has my bay, and I have theirs")
NUMBERED = ("I've swapped with whoever had bay {}", "I'm in bay {} now. Its last driver has my old one")
DECLINED = ("I asked {} for a swap, but no luck", "{} and I thought of swapping, but we're staying put")


@family
def bay_notice(chance: random.Random, level: int) -> dict[str, Any]:
    facts, yard = facts_at(level), chance.choice(YARDS)
    manager, *drivers = filler.names(chance, 2 + facts // 2)
    listed = dict(enumerate(drivers, 1))
    closing = sorted(chance.sample([*listed], 1 + 2 * level))
    holders, talk = _swaps(chance, listed, closing, facts * 3 // 8)
    told = {holders[bay]: bay for bay in closing}
    unlucky = chance.sample([*told], level + 1)
    unreachable = unlucky[::2]
    notice = f"Resurfacing on Thursday. Please clear these bays by 8 AM: {', '.join(map(str, closing))}"

    def forward(names: list[str]) -> list[Any]:
        found = [({"type": {"into": {"type": "SearchField"}, "text": name}}, {"chat.choose": name}) for name in names]
        start = [
            {"chat.open": manager},
            {"long_press": {"type": "Cell", "contains": "Resurfacing"}},
            {"tap": "Forward"},
        ]
        return [*start, *(step for pair in found for step in pair), {"tap": {"label": "CHTNavItemView"}}, "back"]

    def text(name: str) -> list[Any]:
        words = f"Please clear bay {told[name]}"
        return [{"messages.compose": name}, {"messages.write": words}, {"tap": {"name": "sendButton"}}, "back"]

    def solver(first: list[str], again: list[str], texted: list[str]) -> dict[str, Any]:
        reached = [name for name in first if name not in unlucky] + [name for name in again if name not in unreachable]
        copies = [{"thread": name, "text": notice, "forwarded_from": manager} for name in reached]
        texts = [{"chat": name, "text": f"Please clear bay {told[name]}"} for name in texted]
        steps = [{"open_app": "Chatterwick"}, *forward(first), *(forward(again) if again else [])]
        return {
            "changes": [{"add": "chat.sent", "with": one} for one in copies]
            + [{"add": "messages.messages", "with": one} for one in texts],
            "solution": [*steps, {"open_app": "Messages"}, *(step for name in texted for step in text(name))],
        }

    right = solver([*told], unlucky, unreachable)
    reading = [{"open_app": "Notes"}, {"notes.look_up": f"{yard} bays"}, {"scroll": "end"}, *read_all(yard)]
    slip = {"facts": len(listed) + len(talk) + len(unlucky), "wrong": text(unlucky[1])}
    data = group(chance, yard, drivers, talk)
    data["chat.threads"] += [{"name": name} for name in [manager, *drivers]]
    data["chat.messages"] += [{"thread": manager, "sender": manager, "at": f"{START:%F} 08:52", "text": notice}]
    data |= {
        "chat._refusals": [
            {"to": name, "reason": "No answer from their phone", "lasting": name in unreachable} for name in unlucky
        ],
        "contacts.people": [
            {"first": name.rpartition(" ")[0], "last": name.rpartition(" ")[2], "phone": _phone(bay)}
            for bay, name in listed.items()
        ],
        "notes.notes": {
            "folder": "Notes",
            "text": "\n".join([f"{yard} bays", *(f"Bay {bay}: {name}" for bay, name in listed.items())]),
        },
    }
    return right | {
        "instruction": chance.choice(WORDINGS).format(who=manager, yard=yard, form=FORM.format(yard=yard)),
        "setup": [{"add": data}],
        "solution": [*reading, *right["solution"][1:], {"decide": slip}],
        "max_steps": 60 + 30 * level + facts // 3,
        "wrong_solvers": {
            "trusts that what was sent arrived": solver([*told], [], []),
            "trusts the second try": solver([*told], unlucky, []),
            "texts without a second try": solver([*told], [], unlucky),
            "ignores the swaps": solver([listed[bay] for bay in closing], unlucky, unreachable),
        },
    }


def _swaps(
    chance: random.Random, listed: dict[int, str], closing: list[int], number: int
) -> tuple[dict[int, str], list[Said]]:
    """Who has each bay in the end, and the messages on the way. The closing bays change hands the most."""
    holders, talk = dict(listed), list[Said]()
    for _ in range(number):
        mine = chance.choice(closing if chance.random() < 0.3 else [*listed])
        theirs = chance.choice([bay for bay in listed if bay != mine])
        wordings = chance.choices([SWAPS, NUMBERED, DECLINED], [5, 3, 2])[0]
        talk.append(
            (holders[mine], chance.choice(wordings).format(theirs if wordings is NUMBERED else holders[theirs]))
        )
        if wordings is not DECLINED:
            holders[mine], holders[theirs] = holders[theirs], holders[mine]
    return holders, talk


def _phone(number: int) -> str:
    """In the range that is kept for fiction, which has a hundred numbers to an area."""
    return f"({502 + number // 100}) 555-01{number % 100:02}"
