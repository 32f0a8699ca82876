"""Contacts."""

from functools import partial
from itertools import groupby

from pytest_phonebench.simulator.ui import (
    UI,
    App,
    Data,
    Page,
    View,
    avatar,
    badge,
    bar_button,
    cell,
    label,
    matches,
    paragraph,
    remove,
    row,
    search_field,
    section,
    spread,
    text_field,
    text_view,
)
from pytest_phonebench.world.contacts import Contact, data
from pytest_phonebench.world.shape import usual

BLANK = usual(Contact)
WAYS = {"phone": "mobile", "email": "home"}  # and the label that iOS gives the first of each


def full_name(person: Data) -> str:
    return f"{person['first']} {person['last']}".strip() or person["company"] or "No Name"


def searched(person: Data) -> list[str]:
    """As on iOS, a number is also found by its digits alone."""
    return [*(person[key] for key in BLANK), "".join(filter(str.isdecimal, person["phone"]))]


def lists(ui: UI) -> Page:
    everyone = row("All iPhone", str(len(ui.data["people"])), tap=partial(ui.push, people), chevron=True)
    return Page("Lists", [section([everyone])], large_title=True)


def launch(ui: UI) -> None:
    ui.title = "Lists"
    ui.push(people)


def people(ui: UI) -> Page:
    def surname(person: Data) -> str:
        return f"{person['last']} {full_name(person)}".strip().upper()

    query = ui.keep(query="")["query"]
    found = sorted((one for one in ui.data["people"] if matches(query, *searched(one))), key=surname)
    body = [
        section((row(full_name(person), tap=partial(ui.push, card, person)) for person in group), letter)
        for letter, group in groupby(found, lambda person: surname(person)[0])
    ]
    toolbar = [search_field(ui.state, width=314), bar_button("Add", partial(ui.present, edit, {}), "plus")]
    empty = paragraph(f"No Results for “{query}”", 20, align="centre")
    return Page("Contacts", body or [empty], toolbar=toolbar, container="Table")


def card(ui: UI, person: Data) -> Page:
    def detail(title: str, value: str) -> View:
        view = row(title, subtitle=value)
        view.hold = partial(ui.menu, [("Copy", partial(setattr, ui.phone.editor, "clipboard", value))])
        return view

    body = [spread([avatar(full_name(person), 110)])]
    body += [paragraph(person["company"], 15, "secondary", align="centre")] if person["company"] else []
    body.append(paragraph(full_name(person), 28, weight="SemiBold", align="centre"))
    body += [section([detail(title, person[key])]) for key, title in WAYS.items() if person[key]]
    body.append(section([notes(person)]))
    return Page(body=body, right=[bar_button("Edit", partial(ui.present, edit, person))], bar_name="CNContactView")


def notes(store: Data) -> View:
    text = text_view(store, "note", "Notes", height=70).at(16, 20)
    return cell([label("Notes", 15, "secondary").at(16, 10), text], text.height + 20)


def edit(ui: UI, person: Data) -> Page:
    draft: Data = ui.keep(draft=BLANK | person)["draft"]

    def save() -> None:
        ui.dismiss()
        if not person:
            ui.data["people"].append(person)
            ui.push(card, person)
        person.update(draft)

    def delete() -> None:
        remove(ui.data["people"], person)
        ui.dismiss()
        ui.pop()

    names = {"first": "First name", "last": "Last name", "company": "Company"}
    body = [section(cell([text_field(draft, key, title, name=title)]) for key, title in names.items())]
    body += [section([way(ui, draft, key)]) for key in WAYS]
    body.append(section([notes(draft)]))
    if person:
        body.append(section([row("Delete Contact", colour="red", tap=partial(ui.confirm, "Delete Contact", delete))]))
    done = bar_button("Done", save, enabled=any(draft[key] for key in BLANK))
    return Page("" if person else "New Contact", body, [bar_button("Cancel", ui.dismiss)], [done], container="Table")


def way(ui: UI, draft: Data, key: str) -> View:
    """The field for a phone number or an address, or the row that reveals it."""
    if draft[key] or ui.state.get(key):
        ui.state[key] = True
        field = text_field(draft, key, key.title(), name=WAYS[key], width=250).at(100, 6.5)
        return cell([label(WAYS[key], colour="tint").at(16, 15.5), field])

    def reveal() -> None:
        ui.state[key] = True
        ui.focus(draft, key)

    return row(f"add {key}", leading=badge("plus", "green", 22, round=True), tap=reveal)


app = App(
    "com.apple.MobileAddressBook", "Contacts", ("person", "#a9a39a"), lists, data, on_launch=launch, key="contacts"
)
