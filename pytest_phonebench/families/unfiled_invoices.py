"""Which emailed invoices are not yet in a folder, where names mislead and some of the files are scans."""

import random
from itertools import cycle, islice
from typing import Any, NamedTuple

from pytest_phonebench.library import family
from pytest_phonebench.tasks.families import facts_at
from pytest_phonebench.world.files import Document, document
from pytest_phonebench.world.mail import received
from pytest_phonebench.world.office_hours import office_hours

FIRMS = ("Alder Paper", "Alden Print", "Corvin Couriers", "Merrick Inks", "Pell Framing", "Tidewater Signs")
WORDINGS = (
    'Every invoice in my "Suppliers" mailbox should also be in the "Invoices" folder in Files. Save any missing. ',
    'My accountant needs the "Invoices" folder in Files. Add each invoice in "Suppliers" in Mail that it lacks. ',
)
RULE = (
    "A scan of an invoice counts as having it. Of a corrected invoice, it is the corrected version that has to be "
    "there. Quotes, statements and delivery notes are not invoices. Leave what is in the folder alone, and keep "
    "whatever name a file is saved under."
)
FACTS = {  # the emails and files that each kind of story takes. Level 1 has the first four
    "missing": 2, "scanned": 2, "old version filed": 3, "quote": 1,
    "new version filed": 3, "unannounced": 1, "statement": 1, "only its delivery note scanned": 2, "filed": 2,
}  # fmt: skip
TO_SAVE = ("missing", "old version filed", "unannounced", "only its delivery note scanned")
VAGUE = ("unannounced", "statement")
COVERS = ("Attached, with thanks.", "Terms are 30 days, as usual.", "Thank you for your order.", "Here you are, Robin.")


class Story(NamedTuple):
    kind: str
    email: Any  # the last about it
    file: Document | None


@family
def unfiled_invoices(chance: random.Random, level: int) -> dict[str, Any]:
    rare = [*islice(cycle([*FACTS][:-1]), 4 if level == 1 else max(8, 2 * level + 2))]
    kinds = rare + ["filed"] * ((facts_at(level) - sum(map(FACTS.__getitem__, rare))) // 2)
    chance.shuffle(kinds)
    moments, emails, stories = office_hours(chance, 2 * len(kinds), 300), [], []
    numbers = sorted(chance.sample(range(10_000, 10_000 + 30 * len(kinds), 3), len(kinds)))
    for at, (kind, number) in enumerate(zip(kinds, numbers, strict=True)):
        (firm, other), total = chance.sample(FIRMS, 2), chance.randint(4000, 90_000)
        what = {"quote": "Quote", "statement": "Statement"}.get(kind, "Invoice")
        paper = _paper(firm, what, number, total)
        subject = f"Paperwork, our ref {number}" if kind in VAGUE else f"{what} {number}"
        emails.append(_email(firm, moments[2 * at], subject, chance.choice(COVERS), paper))
        if "version" in kind:
            old, paper = paper, _paper(firm, what, number, total + chance.choice((-900, -1800, 900, 2700)))
            body = "Sorry, the total was wrong. This one replaces it."
            emails.append(_email(firm, chance.choice(moments[2 * at + 1 :][:20]), f"Corrected: {subject}", body, paper))
        scan, filed = f"Scan {at + 101}.jpg", None
        match kind:
            case "filed" | "new version filed":
                filed = paper
            case "old version filed":
                filed = old
            case "missing":  # another firm's with the same number, or the same firm's next
                filed = _paper(*chance.choice(((other, what, number), (firm, what, number + 1))), total // 2)
            case "scanned":
                filed = document(scan, paper["text"], "Paid")
            case "only its delivery note scanned":
                filed = document(scan, f"{firm}\nDelivery note\nFor invoice\t{number}\nParcels\t2", "All here")
        stories.append(Story(kind, emails[-1], filed))
    stories.sort(key=lambda story: story.email["at"], reverse=True)
    files = [
        {**story.file, "folder": "Invoices", "at": story.email["at"][:11] + "22:45"} for story in stories if story.file
    ]
    unclear = [story.file["name"] for story in stories if story.file and story.kind not in ("filed", "missing")]
    reading: list[Any] = [{"open_app": "Mail"}, {"mail.open_mailbox": "Suppliers"}]
    for email in (story.email for story in stories if story.kind in VAGUE or "version" in story.kind):
        reading += [{"mail.open": email["subject"]}, {"files.glance": email["attachments"][0]["name"]}, "back"]
    reading += [{"scroll": "end"}, {"open_app": "Files"}, {"files.open_folder": "Invoices"}]
    reading += [*({"files.glance": name} for name in sorted(unclear, key=str.casefold)), {"scroll": "end"}]

    def solver(*saved: str) -> dict[str, Any]:
        changes, steps = [], list[Any]()
        for story in (story for story in stories if story.kind in saved):
            name, text = (story.email["attachments"][0][key] for key in ("name", "text"))
            kept = name.replace(".pdf", " 2.pdf") if story.file and story.file["name"] == name else name
            changes.append({"add": "files.files", "with": {"folder": "Invoices", "name": kept, "text": text}})
            steps += [{"mail.look_up": story.email["subject"]}]
            steps += [{"mail.save_attachment": {"name": name, "folder": "Invoices"}}, "back"]
        return {"changes": changes, "solution": [*reading[:2], *steps]}

    right = solver(*TO_SAVE)
    saving = right["solution"][2:]
    added = {"mail.mailboxes": "Suppliers", "mail.messages": emails, "files.folders": "Invoices", "files.files": files}
    slip = {"facts": sum(map(FACTS.__getitem__, kinds)), "right": saving, "wrong": saving[:-3]}
    return right | {
        "instruction": chance.choice(WORDINGS) + RULE,
        "setup": [{"add": added}],
        "max_steps": 30 + 12 * len(rare) + facts_at(level) * 3 // 4,
        "solution": [*reading, {"open_app": "Mail"}, {"decide": slip}],
        "wrong_solvers": {
            "does not look at the scans": solver(*TO_SAVE, "scanned"),
            "takes any version for the corrected one": solver(*set(TO_SAVE) - {"old version filed"}),
            "takes a look-alike for the invoice": solver(*set(TO_SAVE) - {"missing"}),
            "saves quotes too": solver(*TO_SAVE, "quote"),
        },
    }


def _paper(firm: str, what: str, number: int, cents: int) -> Document:
    text = f"{firm}\n{what}\t{number}\nFor\tLarkspur Studio\nTotal\t${cents / 100:,.2f}"
    return document(f"{firm.split()[0]} {number}.pdf", text)


def _email(firm: str, at: str, subject: str, body: str, paper: Document) -> Any:
    address = f"accounts@{firm.split()[0].lower()}.example"
    return {**received(firm, address, at, subject, body, paper), "mailbox": "Suppliers"}
