"""The data of Mail."""

from typing import Annotated

from pytest_phonebench.world.files import Document, document
from pytest_phonebench.world.kinds import AUTOMATIC, UNORDERED, Email, Moment, Record, TypedDict, Usual
from pytest_phonebench.world.owner import OWNER, PEOPLE

INBOX, DRAFTS, SENT, TRASH, ARCHIVE = STANDARD = "Inbox", "Drafts", "Sent", "Trash", "Archive"


class Letter(Record):
    """An email. By default, one that the owner has sent."""

    mailbox: Annotated[str, Usual(SENT)]
    sender: Annotated[str, Usual(OWNER.name)]
    address: Annotated[Email, Usual(OWNER.email)]  # the sender's
    to: Annotated[list[Email], UNORDERED]
    subject: str
    body: str
    attachments: list[Document]
    flagged: bool
    at: Annotated[Moment, AUTOMATIC]
    _unread: bool
    _quoted: str  # the email that it answers or forwards


class Mail(TypedDict):
    mailboxes: Annotated[list[str], UNORDERED]  # the owner's own, beside the standard ones
    messages: list[Letter]
    _sent: list[Letter]  # as they went, whatever became of their copies


def received(sender: str, address: str, at: str, subject: str, body: str, *attachments: Document) -> Letter:
    """An email in the inbox."""
    return Letter(
        mailbox=INBOX, sender=sender, address=address, to=[OWNER.email], subject=subject, body=body,
        attachments=[*attachments], flagged=False, at=at, _unread=False, _quoted="",
    )  # fmt: skip


def data() -> Mail:
    addresses = {person.name: person.email for person in PEOPLE}

    def letter(sender: str, at: str, subject: str, body: str, *attachments: Document) -> Letter:
        return received(sender, addresses[sender], f"2026-{at}", subject, body, *attachments)

    terms = document("Lease renewal.pdf", "Northgate Lettings\nRent from May 1\t$1,905.00\nTerm\t12 months")
    ticket = document("Repair ticket.jpg", "Tarrant Cycles\nTicket\t2291\nChain and brake pads\t$58.00")
    messages = [
        letter("John Tarrant", "02-24 09:48", "Your lease", "The new terms are attached, for when we meet.", terms),
        letter("Mira Lindgren", "03-04 14:12", "Cover proofs", "Could we see the green one beside the blue?"),
        letter("Jon Tarrant", "03-09 15:30", "Your bike", "Show this ticket when you pick it up.", ticket),
        letter("Noor Haddad", "03-10 08:55", "Studio keys", "I have the spare set, in case you were looking."),
    ]
    messages[-1]["_unread"] = True
    return {"mailboxes": ["Receipts"], "messages": messages, "_sent": []}
