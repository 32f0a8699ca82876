"""Mail's form for a new email, a reply, a forward or a draft."""

import re
from functools import partial

from pytest_phonebench.simulator.apps._documents import content, icon
from pytest_phonebench.simulator.apps._sending import dispatch
from pytest_phonebench.simulator.apps.contacts import full_name
from pytest_phonebench.simulator.ui import (
    CARD,
    MARGIN,
    UI,
    Data,
    Page,
    View,
    bar_button,
    cell,
    label,
    matches,
    paragraph,
    remove,
    row,
    section,
    text_field,
    text_view,
)
from pytest_phonebench.simulator.view import Input
from pytest_phonebench.world.mail import DRAFTS, SENT, Letter
from pytest_phonebench.world.owner import OWNER
from pytest_phonebench.world.shape import usual


def write(ui: UI, letter: Data | None = None) -> None:
    """Open the form, empty or on this email."""
    letter = letter or usual(Letter)
    typed = {"to": ", ".join(letter["to"]), "subject": letter["subject"], "body": letter["body"]}
    ui.present(form, letter, typed)
    ui.focus(typed, "body" if letter["to"] else "to")


def reply(ui: UI, letter: Data) -> None:
    to = letter["to"] if letter["address"] == OWNER.email else [letter["address"]]
    write(ui, _following(letter, "Re: ") | {"to": [*to]})


def forward(ui: UI, letter: Data) -> None:
    write(ui, _following(letter, "Fwd: ") | {"attachments": [content(one) for one in letter["attachments"]]})


def _following(letter: Data, prefix: str) -> Data:
    subject, quoted = prefix + letter["subject"].removeprefix(prefix), f"{letter['sender']} wrote:\n{letter['body']}"
    return dict(usual(Letter, subject=subject, _quoted=quoted))


def form(ui: UI, letter: Data, typed: Data) -> Page:
    people = [person for person in ui.phone.data["contacts"]["people"] if person["email"]]
    known = {full_name(person).casefold(): person["email"] for person in people}
    *earlier, last = names = [part.strip() for part in re.split("[,;]", typed["to"])]
    to = [*dict.fromkeys(known.get(name.casefold(), name) for name in names if name)]

    def keep(mailbox: str) -> None:
        discard()
        letter.update(typed, to=to, mailbox=mailbox, at=f"{ui.now:%F %R}")
        if mailbox == SENT:
            dispatch(ui, ui.data["messages"], letter)
        else:
            ui.data["messages"].append(letter)

    def discard() -> None:
        remove(ui.data["messages"], letter)
        ui.dismiss()

    def send() -> None:
        if wrong := [one for one in to if not re.fullmatch(r"[^\s@]+@[^\s@]+\.\w+", one)]:
            ui.alert("Invalid Address", f"“{wrong[0]}” does not appear to be a valid email address.")
        else:
            keep(SENT)

    def cancel() -> None:
        if (to, typed["subject"], typed["body"]) == (letter["to"], letter["subject"], letter["body"]):
            ui.dismiss()
        else:
            ui.action_sheet("", [("Delete Draft", discard), ("Save Draft", partial(keep, DRAFTS))])

    def choose(person: Data) -> None:
        typed["to"] = ", ".join([*earlier, person["email"], ""])
        ui.focus(typed, "subject")

    def field(title: str, key: str, then: str) -> View:
        entry = text_field(typed, key, title=title, width=CARD - 106, on_return=partial(ui.focus, typed, then))
        return cell([label(title, colour="secondary").at(MARGIN, 15.5), entry.at(90, 6.5)])

    addressing = last and Input(typed, "to").same_as(ui.phone.editor.input)
    offered = [one for one in people if addressing and matches(last, full_name(one), one["email"])][:3]
    suggestions = [row(full_name(one), subtitle=one["email"], tap=partial(choose, one)) for one in offered]
    body = [
        section([field("To:", "to", "subject"), *suggestions, field("Subject:", "subject", "body")]),
        section([cell([text := text_view(typed, "body", "Message body")], text.height)]),
        section(row(one["name"], leading=icon(one)) for one in letter["attachments"]),
        *quotation(letter),
    ]
    left, right = [bar_button("Cancel", cancel, "close")], [bar_button("Send", send, "up", enabled=bool(to))]
    return Page(typed["subject"] or "New Message", body, left, right)


def quotation(letter: Data) -> list[View]:
    return [paragraph(letter["_quoted"], 15, "secondary")] if letter["_quoted"] else []
