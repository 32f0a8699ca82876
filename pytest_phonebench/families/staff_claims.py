"""Expenses filed in a portal with its own codes, limits and units. One refusal merges two claims."""

import random
from collections import Counter
from collections.abc import Callable
from datetime import date, timedelta
from decimal import Decimal
from typing import Any, NamedTuple

from pytest_phonebench.families._portal import Portal, filed, note
from pytest_phonebench.library import family
from pytest_phonebench.tasks.families import facts_at
from pytest_phonebench.world.owner import START
from pytest_phonebench.world.wicket import Entry, field, rule, topic

WORDINGS = (
    'Claim what work still owes me for the receipts in my note "{title}". We use Wicket for that now. {rule}',
    'My note "{title}" lists what I have spent for work. Put in for all that is still due to me, in Wicket. {rule}',
)
RULE = "Follow the portal's own rules, and file one new claim for each code that has anything due."
KINDS = {  # what a receipt may say, and the most that it comes to in dollars
    "Taxis": (("cab to the client", "taxi from the station"), 45),
    "Rail": (("train ticket", "rail fare"), 90),
    "Meals": (("lunch on site", "dinner while away"), 50),
    "Parking": (("parking garage", "parking meter"), 25),
    "Postage": (("stamps", "mailing a parcel"), 30),
    "Stationery": (("notebooks", "pens and folders"), 35),
}
UNITS: dict[str, Callable[[int], str]] = {  # from cents
    "in cents, as a whole number": str,
    "in dollars and cents": lambda cents: str(Decimal(cents) / 100),
    "in whole dollars, with its total rounded up": lambda cents: str(-(-cents // 100)),
}


class Receipt(NamedTuple):
    day: date
    kind: str
    cents: int


@family
def staff_claims(chance: random.Random, level: int) -> dict[str, Any]:
    facts, title, unit = facts_at(level), chance.choice(("Work receipts", "Out of pocket")), chance.choice([*UNITS])
    capped, moved, closed, heir, *_ = kinds = chance.sample([*KINDS], len(KINDS))
    *numbers, new_code, weekend_code = map(str, chance.sample(range(200, 900), len(KINDS) + 2))
    codes, span = dict(zip(kinds, numbers, strict=True)), 21 + facts // 3
    days = [START.date() - timedelta(ago) for ago in range(span, 0, -1)]
    drawn = [capped, moved, closed, heir, *chance.choices(kinds, (3, 3, 1, 1, 1, 1), k=facts - 5)]
    spent = sorted(
        Receipt(chance.choices(days, [1 if day.weekday() > 4 else 2 for day in days])[0], kind, cents)
        for kind in drawn
        for cents in [chance.randint(400, 100 * KINDS[kind][1])]
    )
    receipts = {f"W{number}": one for number, one in enumerate(spent, chance.randint(101, 400))}
    cap, new_cap = (100 * dollars for dollars in chance.sample(range(8, KINDS[capped][1] * 2 // 3), 2))
    moved_on, recapped_on = chance.sample(days[span // 4 : span * 2 // 3], 2)
    earlier = [*receipts][: 2 + facts // 8]
    returned = chance.sample(earlier, 1 + len(earlier) // 4)

    def code_of(one: Receipt, bulletins: bool = True) -> str:
        if one.day.weekday() > 4 and one.kind in (capped, moved):
            return weekend_code
        if bulletins and one.kind == moved and one.day >= moved_on:
            return new_code
        return codes[one.kind]

    def allowed(one: Receipt, bulletins: bool = True) -> int:
        limit = new_cap if bulletins and one.day >= recapped_on else cap
        return min(one.cents, limit) if one.kind == capped and one.day.weekday() < 5 else one.cents

    def claims(refs: list[str], bulletins: bool = True, merged: bool = True) -> list[dict[str, str]]:
        due = Counter[str]()
        for one in (receipts[ref] for ref in refs if merged or receipts[ref].kind != closed):
            due[codes[heir] if one.kind == closed else code_of(one, bulletins)] += allowed(one, bulletins)
        return [{"code": code, "sum": UNITS[unit](cents)} for code, cents in sorted(due.items())]

    code_label, sum_label = chance.choice((("Code", "Amount"), ("Ledger code", "Value"), ("Cost code", "Total")))
    fields = [
        field("code", code_label, kind="code", accepts="|".join([*numbers, new_code, weekend_code])),
        field("sum", sum_label, kind="number", hint="As the handbook says."),
    ]
    refusal = f"Refused: {codes[closed]} has closed. Its receipts now go with those of {codes[heir]}, in one claim."
    rules = [rule(refusal, {"code": codes[closed]}, refuses=True), rule("Received. Tap it if it needs taking back.")]
    intro = "Leave out receipts that a claim on file has paid."
    form = topic("", chance.choice(("Reimbursement", "Outlays")), intro, fields=fields, rules=rules)
    bulletins = [
        f"{moved} dated {moved_on:%B %-d, %Y} or later: use code {new_code}.",
        f"{capped} dated {recapped_on:%B %-d, %Y} or later: the limit is ${new_cap // 100} a receipt.",
        "The finance office has moved to the second floor.",
    ]
    guides = [
        topic(
            "", "Codes", "The handbook and bulletins have exceptions.", *sorted(f"{k}: {c}" for k, c in codes.items())
        ),
        topic("", "Bulletins", *chance.sample(bulletins, 3)),
        topic(
            "",
            "Handbook",
            f"A claim is stated {unit}.",
            f"{capped}: we repay at most ${cap // 100} of each receipt. Nothing else has a limit.",
            f"{capped} and {moved} dated on a Saturday or Sunday go under {weekend_code}, and are repaid in full.",
            "A bulletin overrides the codes and limits, but never the weekend rule.",
        ),
    ]
    entries = []
    for code in sorted({code_of(receipts[ref]) for ref in earlier}):
        refs = [ref for ref in earlier if code_of(receipts[ref]) == code]
        paid, back = ([ref for ref in refs if (ref in returned) == sent] for sent in (False, True))
        reply = f"For {', '.join(refs)}. " + ("Paid." if not back else "Paid in part." if paid else "Not paid.")
        reply += f" Returned, to be claimed again: {', '.join(back)}." if back else ""
        values = {"code": code, "sum": UNITS[unit](sum(allowed(receipts[ref]) for ref in refs))}
        entries.append(Entry(form=form["title"], values=values, reply=reply, final=True))
    portal = Portal(chance, "Staff Services", [form, *guides], entries)
    lines = [
        f"{ref} {one.day:%a %-m/%-d/%y} {chance.choice(KINDS[one.kind][0])} ${one.cents / 100:.2f}"
        for ref, one in receipts.items()
    ]
    setup, reading = note(title, lines)
    reading += [*portal.read(*guides, form), *portal.open(form)]

    def solver(made: list[dict[str, str]]) -> dict[str, Any]:
        steps = [step for claim in made for step in portal.file(form, claim)]
        return {"changes": filed(form, made), "solution": [*reading, *steps]}

    fresh = [ref for ref in receipts if ref not in earlier]
    right = claims(owed := [*returned, *fresh])
    refused = portal.file(form, {"code": codes[closed], "sum": "1"})
    decided = [
        {
            "facts": len(range(turn, facts, len(right))),
            "right": portal.file(form, claim),
            "wrong": portal.file(form, claim | {"sum": str(Decimal(claim["sum"]) + 1)}),
        }
        for turn, claim in enumerate(right)
    ]
    return {
        "instruction": chance.choice(WORDINGS).format(title=title, rule=RULE),
        "world": {"wicket": portal.data},
        "setup": setup,
        "changes": filed(form, right),
        "solution": [*reading, *refused, *({"decide": one} for one in decided)],
        "max_steps": 110 + facts // 2,
        "wrong_solvers": {
            "ignores the bulletins": solver(claims(owed, bulletins=False)),
            "drops what is refused": solver(claims(owed, merged=False)),
            "claims paid receipts again": solver(claims([*receipts])),
            "takes returned receipts for paid": solver(claims(fresh)),
        },
    }
