"""Wages from a timesheet, less advances. Some transfers come back, and have to be sent again or to somebody else."""

import random
from datetime import date, timedelta
from itertools import product
from typing import Any

from pytest_phonebench.families._group_chat import group, read_all
from pytest_phonebench.library import family
from pytest_phonebench.tasks.families import facts_at
from pytest_phonebench.world import filler
from pytest_phonebench.world.owner import START

CREWS = ("Orchard Crew", "Boatyard Crew", "Bakery Crew", "Stable Crew")
WORDINGS = (
    'Pay the {crew} from my Everyday account in Finchmoor, as my note "{crew} timesheet" lays down. {form}',
    'It is payday for the {crew}. Work out the wages by my note "{crew} timesheet", and pay them from Everyday in '
    "Finchmoor. {form}",
)
FORM = (
    'Each wage has to arrive, once, as one transfer with the reference "Wages". Only if somebody\'s account turns out '
    "to be closed, pay the person whom they last named in the crew's Chatterwick group."
)
RULES = "${rate} an hour, and double on Sundays. Take off any advance that reached them; Finchmoor has those."
NAMES = ("If my account ever plays up, pay {}", "My fallback for wages is {}", "{} can take my pay if need be")
RENAMES = ("I have a new fallback for wages: {}", "Forget who I named before. Make it {}")
CLOSED, TIMED_OUT = "The account is closed", "Their bank timed out. Try again"


@family
def crew_wages(chance: random.Random, level: int) -> dict[str, Any]:
    facts, crew, rate, size = facts_at(level), chance.choice(CREWS), chance.randint(16, 24), 3 + level * 2 // 3
    people = filler.names(chance, 3 * size)
    workers, first = people[:size], dict(zip(people[:size], people[size:], strict=False))
    unlucky = chance.sample(workers, 2 + level // 3)
    closed, flaky = unlucky[::2], unlucky[1::2]
    renamed = dict(zip(dict.fromkeys([closed[0], *chance.sample(workers, level // 2)]), people[-size:], strict=False))
    flaky += [(first | renamed)[name] for name in closed[1:2]]  # a second try can fail too
    talk = [(name, chance.choice(NAMES).format(other)) for name, other in first.items()]
    talk += [(name, chance.choice(RENAMES).format(other)) for name, other in renamed.items()]
    advanced = chance.sample(workers, size - 1)
    besides = len(talk) + len(advanced) + len(closed) + len(flaky)
    shifts = _shifts(chance, workers, max(size, facts - besides))
    advances = {name: chance.randrange(10, 25 + facts // size, 5) for name in advanced}
    lost = advanced[::3]

    def wages(sunday: int = 2, unpaid: list[str] = lost) -> dict[str, int]:
        owed = {name: -advances.get(name, 0) * (name not in unpaid) for name in workers}
        for day, name, hours in shifts:
            owed[name] += hours * rate * (sunday if f"{day:%a}" == "Sun" else 1)
        return owed

    def pay(name: str, amount: int) -> dict[str, Any]:
        return {"bank.transfer": {"to": name, "amount": amount, "note": "Wages", "computed": "from the timesheet"}}

    def redirected(owed: dict[str, int], named: dict[str, str] = first | renamed) -> dict[str, int]:
        return {named[name] if name in closed else name: amount for name, amount in owed.items()}

    def solver(paid: dict[str, int], *steps: Any) -> dict[str, Any]:
        tries = [pay(name, amount) for name, amount in paid.items() for _ in range(1 + (name in flaky))]
        sent = [{"name": name, "amount": -amount, "note": "Wages"} for name, amount in paid.items()]
        balance = {"change": "bank.accounts[name=Everyday].balance", "to": {"by": -sum(paid.values())}}
        return {
            "changes": [{"add": "bank.transactions", "with": sent}, balance],
            "solution": steps or [{"open_app": "Finchmoor"}, *tries],
        }

    def checking(names: list[str]) -> list[Any]:
        rows = [{"tap": {"type": "Cell", "matches": f"^{name}, .*Returned · Wages"}} for name in names]
        return [_tab("Activity"), *(step for row in rows for step in (row, "back")), _tab("Accounts")]

    owed = wages()
    right = redirected(owed)
    *again, last = [*(name for name in right if name not in workers or name in flaky), *flaky[len(unlucky) // 2 :]]
    steps = [{"open_app": "Notes"}, {"notes.look_up": f"{crew} timesheet"}, {"scroll": "end"}, *read_all(crew)]
    steps += [{"open_app": "Finchmoor"}, _tab("Activity"), {"scroll": "down"}, {"scroll": "top"}, _tab("Accounts")]
    steps += [*(pay(*wage) for wage in owed.items()), *checking(unlucky), *(pay(name, right[name]) for name in again)]
    steps += [{"decide": {"facts": len(shifts) + besides, "right": [pay(last, right[last])]}}, _tab("Activity")]
    entries = {
        name: {"date": _ago(chance.randint(1, 4)), "name": name, "amount": -amount, "note": "Advance"}
        | {"account": "Everyday", "via": "Transfer"}
        for name, amount in advances.items()
    }
    sheet = [RULES.format(rate=rate), *(f"{day:%a %b %-d}, {name}, {hours} h" for day, name, hours in shifts)]
    data = group(chance, crew, workers, talk) | {
        "notes.notes": {"folder": "Notes", "text": "\n".join([f"{crew} timesheet", *sheet])},
        "bank.payees": [
            {"name": name, "number": chance.randrange(10**7, 10**8)}
            for name in [*workers, *first.values(), *renamed.values()]
        ],
        "bank.transactions": [entry for name, entry in entries.items() if name not in lost],
        "bank._returned": [entries[name] | {"reason": TIMED_OUT} for name in lost],
        "bank._refusals": [
            {"to": name, "reason": CLOSED if name in closed else TIMED_OUT, "lasting": name in closed}
            for name in [*closed, *flaky]
        ],
    }
    funds = {"bank.accounts[name=Everyday].balance": 2 * sum(owed.values()) + chance.randint(90_000, 200_000) / 100}
    return solver(right, *steps) | {
        "instruction": chance.choice(WORDINGS).format(crew=crew, form=FORM),
        "setup": [{"add": data}, {"set": funds}],
        "max_steps": 80 + 35 * level + facts // 8,
        "wrong_solvers": {
            "trusts that what was sent arrived": solver({name: owed[name] for name in workers if name not in unlucky}),
            "pays whoever was named first": solver(redirected(owed, first)),
            "takes off an advance that came back": solver(redirected(wages(unpaid=[]))),
            "pays Sundays as any other day": solver(redirected(wages(sunday=1))),
        },
    }


def _shifts(chance: random.Random, workers: list[str], number: int) -> list[tuple[date, str, int]]:
    """In order, with hours. Everyone has one at least, and nobody two in a day."""
    days = [_ago(back) for back in range(1, 5 + number * 3 // 2 // len(workers))]
    sure = [(chance.choice(days), name) for name in workers]
    others = chance.sample([one for one in product(days, workers) if one not in sure], number - len(sure))
    return [(day, name, chance.randint(2, 8)) for day, name in sorted([*sure, *others])]


def _ago(days: int) -> date:
    return START.date() - timedelta(days)


def _tab(name: str) -> dict[str, Any]:
    return {"tap": {"within": "TabBar", "text": name}}
