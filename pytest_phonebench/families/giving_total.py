"""What was given to charity, from receipts among pledges, copies and namesakes. Some have to be opened."""

import random
from typing import Any, NamedTuple

from pytest_phonebench.library import family
from pytest_phonebench.tasks.families import facts_at
from pytest_phonebench.world.files import Document, document
from pytest_phonebench.world.mail import received
from pytest_phonebench.world.office_hours import office_hours

NAMESAKES = (
    ("Harbour Seal Trust", "Harbour Seal Action"),
    ("Fernhill Library Fund", "Fernhill Library Friends"),
    ("Bayside Food Bank", "Bayside Food Forum"),
    ("Alder Woods Trust", "Alder Woods Alliance"),
)
WORDINGS = (
    'My studio matches gifts to the charities listed in "Matched charities" in Files. From the emails in my "Giving" '
    "mailbox in Mail, how much can I ask it to match? ",
    'Total my gifts for the studio\'s matching scheme. The emails are in the "Giving" mailbox in Mail, and only '
    'charities named in the file "Matched charities" in Files qualify. ',
)
RULE = (
    "Count each gift that I paid once, less anything that was returned to me and the value of anything that I got for "
    "it. Pledges, and gifts that other people paid, do not count."
)
THANKS = ("We received your gift of {sum}.", "Thank you for giving {sum}.", "Your {sum} has reached us safely.")
NEWS = (  # long enough to push what follows out of an email's row
    "It has been a busy season for our volunteers, and we could not have managed it without people like you.",
    "Our spring report will be out soon, and it will show how far every dollar has gone over the past year.",
)
CATCHES = {  # by kind of email: the end of a long one
    "with goods": "For your records: this includes {part} for your supper ticket.",
    "long": "For your records: you received nothing in return.",
    "another's": "For your records: {who} paid this gift in your name.",
}
FACTS_AN_EMAIL = 2  # whose it is, and what it is worth
RARE = ("with goods", "namesake", "copy", "photo", "lone copy", "returned", "pledge", "long", "another's")
COUNTING = ("gift", "long", "photo", "with goods", "lone copy")  # the last is of a receipt that never came
TO_OPEN = (*CATCHES, "photo")


class Entry(NamedTuple):
    kind: str
    counts: int  # in dollars
    seems: int  # to somebody who misses its catch
    email: Any


@family
def giving_total(chance: random.Random, level: int) -> dict[str, Any]:
    count = facts_at(level) // FACTS_AN_EMAIL
    matched, namesakes = zip(*(chance.sample(pair, 2) for pair in NAMESAKES), strict=True)
    rare = [RARE[at % len(RARE)] for at in range(max(3, min(count - 2, count // 3 + 3)))]
    kinds = rare + ["gift"] * (count - len(rare) - 1)
    chance.shuffle(kinds)
    kinds = ["gift"] * (1 + rare.count("returned")) + kinds  # so that there is always one to copy or return
    numbers = sorted(chance.sample(range(20_000, 20_000 + 40 * len(kinds)), len(kinds)))
    entries, gifts = list[Entry](), list[tuple[str, int, int]]()
    for kind, number, at in zip(kinds, numbers, office_hours(chance, len(kinds), 330), strict=True):
        charity, dollars = chance.choice(namesakes if kind == "namesake" else matched), chance.randint(4, 24) * 5
        if kind in ("copy", "returned"):
            charity, number, dollars = gift = chance.choice(gifts)
            gifts = [one for one in gifts if kind == "copy" or one != gift]
        part, attached = chance.randint(6, 18), list[Document]()
        subject, body = f"Receipt {number}", chance.choice(THANKS).format(sum=f"${dollars}")
        counts = dollars - part * (kind == "with goods") if kind in COUNTING else 0
        if kind == "gift":
            gifts.append((charity, number, dollars))
        elif kind in CATCHES:
            catch = CATCHES[kind].format(part=f"${part}", who=chance.choice(("Lena Vale", "Sam Underhill")))
            body = f"{body} {chance.choice(NEWS)}\n\n{catch}"
        elif kind in ("copy", "lone copy"):
            body = f"A copy, as you asked. {body}"
        elif kind == "pledge":
            subject, body = f"Reference {number}", f"Thank you for promising ${dollars}. Nothing was charged."
        elif kind == "returned":
            subject, body, counts = f"About receipt {number}", f"We overcharged you, and have returned ${part}.", -part
        elif kind == "photo":
            body = "Here is the slip for the cash that you gave at our stall."
            attached = [document(f"Slip {number}.jpg", f"{charity}\nGift from\tRobin Vale\nReceived\t${dollars}")]
        address = f"giving@{charity.replace(' ', '').lower()}.example"
        email = {**received(charity, address, at, subject, body, *attached), "mailbox": "Giving"}
        entries.append(Entry(kind, counts, 0 if kind in ("photo", "returned", "lone copy") else dollars, email))
    listed = document("Matched charities.pdf", "\n".join(["Larkspur Studio matches gifts to:", *sorted(matched)]))
    reading: list[Any] = [{"open_app": "Files"}, {"files.open_folder": "Work"}, {"files.glance": listed["name"]}]
    reading += [{"open_app": "Mail"}, {"mail.open_mailbox": "Giving"}]
    for email in (entry.email for entry in reversed(entries) if entry.kind in TO_OPEN):
        slips = [{"files.glance": slip["name"]} for slip in email["attachments"]]
        reading += [{"mail.open": email["subject"]}, *slips, "back"]

    def solver(*missed: str) -> dict[str, Any]:
        total = sum(entry.seems if entry.kind in missed else entry.counts for entry in entries)
        done = {"done": {"answer": f"${total:,}", "computed": "the sum of what counts of each gift"}}
        return {"answer": {"amount": f"${total:,}"}, "changes": [], "solution": [done]}

    slip = {"facts": FACTS_AN_EMAIL * len(entries), "right": solver()["solution"], "wrong": solver("copy")["solution"]}
    added = {"mail.mailboxes": "Giving", "mail.messages": [entry.email for entry in entries]}
    return solver() | {
        "instruction": chance.choice(WORDINGS) + RULE,
        "setup": [{"add": added | {"files.files": {**listed, "folder": "Work", "at": "2026-01-05 10:20"}}}],
        "max_steps": 45 + 2 * len(entries),
        "solution": [*reading, {"scroll": "end"}, {"decide": slip}],
        "wrong_solvers": {
            "opens no email": solver(*TO_OPEN),
            "counts the namesakes": solver("namesake"),
            "counts a copy as another gift": solver("copy"),
        },
    }
