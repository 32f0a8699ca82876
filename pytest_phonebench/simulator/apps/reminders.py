"""Reminders. A completed reminder leaves its list until Show Completed is chosen."""

from functools import partial

from pytest_phonebench.simulator.ui import (
    CARD,
    UI,
    App,
    Data,
    Do,
    Page,
    View,
    badge,
    bar_button,
    button,
    cell,
    gap,
    icon_button,
    label,
    matches,
    options,
    paragraph,
    remove,
    row,
    search_field,
    section,
    spread,
    text_field,
    toggle,
)
from pytest_phonebench.world.reminders import DEFAULT, Reminder, data
from pytest_phonebench.world.shape import usual

BLANK = usual(Reminder)
PRIORITIES = {"None": "", "Low": "!", "Medium": "!!", "High": "!!!"}


def launch(ui: UI) -> None:
    if not ui.data["_welcomed"]:
        ui.present(welcome)


def welcome(ui: UI) -> Page:
    def go_on() -> None:
        ui.data["_welcomed"] = True
        ui.dismiss()

    heading = paragraph("Welcome to Reminders", 32, weight="SemiBold", align="centre")
    pitch = paragraph("Keep lists, flag what matters, and tick things off.", colour="secondary", align="centre")
    return Page(
        body=[gap(80), spread([badge("list", "tint", 80)]), heading, pitch],
        toolbar=[button("Continue", go_on)],
        bar=False,
    )


def lists(ui: UI) -> Page:
    if query := ui.keep(query="")["query"]:
        found = [item for item in ui.data["items"] if matches(query, item["title"], item["notes"])]
        body = [
            section((item_row(ui, item) for item in found if item["list"] == name), name) for name in ui.data["lists"]
        ]
    else:
        body = [section((list_row(ui, name) for name in ui.data["lists"]), "My Lists")]
    add = [
        bar_button("New Reminder", partial(ui.present, details, {}, DEFAULT)),
        bar_button("Add List", partial(ui.present, new_list)),
    ]
    return Page(body=body, header=[search_field(ui.state), gap(4)], toolbar=add, bar=False)


def list_row(ui: UI, name: str) -> View:
    def delete() -> None:
        ui.data["lists"].remove(name)
        ui.data["items"][:] = [item for item in ui.data["items"] if item["list"] != name]

    count = sum(item["list"] == name and not item["done"] for item in ui.data["items"])
    view = row(
        name, str(count), leading=badge("list", "tint", round=True), tap=partial(ui.push, one_list, name), chevron=True
    )
    warn = partial(ui.alert, f"Delete list “{name}”?", "This will delete all reminders in this list.")
    view.actions = [] if name == DEFAULT else [("Delete", partial(warn, [("Cancel", None), ("Delete", delete)]))]
    return view


def new_list(ui: UI) -> Page:
    name = ui.keep(name="")["name"].strip()

    def save() -> None:
        ui.data["lists"].append(name)
        ui.dismiss()
        ui.push(one_list, name)

    done = bar_button("Done", save, enabled=bool(name) and name not in ui.data["lists"])
    body = [
        spread([badge("list", "tint", 90, round=True)]),
        section([cell([text_field(ui.state, "name", "List Name")])]),
    ]
    return Page("New List", body, [bar_button("Cancel", ui.dismiss)], [done])


def one_list(ui: UI, name: str) -> Page:
    state = ui.keep(completed=False, fresh=None)

    def begin() -> None:
        state["fresh"] = BLANK | {"list": name}
        ui.phone.editor.focus(title_field(ui, state["fresh"], begin_next).input)

    def begin_next() -> None:
        """Return in a new reminder begins another, unless it is still empty."""
        if state["fresh"]["title"]:
            begin()

    items = [item for item in ui.data["items"] if item["list"] == name and (state["completed"] or not item["done"])]
    if ui.editing and state["fresh"] and not state["fresh"]["title"]:
        items.append(state["fresh"])
    show = (
        "Hide Completed" if state["completed"] else "Show Completed",
        lambda: state.update(completed=not state["completed"]),
    )
    right = [
        bar_button("More", partial(ui.menu, [show]), "more"),
        *([bar_button("Done", ui.blur)] if ui.editing else []),
    ]
    body = (
        section(item_row(ui, item, begin_next if item is state["fresh"] else None) for item in items)
        if items
        else paragraph("No Reminders", 20, "secondary", align="centre")
    )
    page = Page(name, [body], right=right, toolbar=[bar_button("New Reminder", begin)], large_title=True)
    page.container, page.container_name = "Table", "RemindersList.ID.RemindersTable"
    return page


def title_field(ui: UI, item: Data, on_return: Do | None) -> View:
    def keep() -> None:
        """A reminder exists for as long as it has a title, or is being retyped."""
        if item["title"] and all(other is not item for other in ui.data["items"]):
            ui.data["items"].append(item)

    return text_field(item, "title", title="Title", width=235, on_return=on_return, on_change=keep)


def item_row(ui: UI, item: Data, on_return: Do | None = None) -> View:
    tick = icon_button(
        "circle", lambda: item.update(done=not item["done"]), "check" if item["done"] else "circle", "secondary"
    )
    title = title_field(ui, item, on_return).at(52, 5)
    marks = label(PRIORITIES[item["priority"]] + " ★" * item["flagged"], 15, "orange").at(CARD - 84, 15.5)
    marks.kind = ""
    info = icon_button("Edit Details", partial(ui.present, details, item, item["list"]), "info").at(CARD - 46, 7)
    view = cell([tick.at(10, 7), title, marks, info], 50)
    if item["notes"]:
        view.children.append(notes := paragraph(item["notes"], 15, "secondary", width=290).at(52, 42))
        view.height = notes.height + 52
    states = ["Completed" if item["done"] else "Incomplete", *["Flagged"] * item["flagged"]]
    states += [f"{item['priority']} priority"] if PRIORITIES[item["priority"]] else []
    view.label, view.name = (
        ", ".join([item["title"], *states]),
        f"x-apple-reminderkit://REMCDReminder/{item.get('id', 0)}",
    )
    flag = "Unflag" if item["flagged"] else "Flag", lambda: item.update(flagged=not item["flagged"])
    view.actions = [("Delete", partial(remove, ui.data["items"], item)), flag]
    return view


def details(ui: UI, item: Data, list_name: str) -> Page:
    draft = ui.keep(**BLANK | {"list": list_name} | item)

    def save() -> None:
        if all(other is not item for other in ui.data["items"]):
            ui.data["items"].append(item)
        item.update(draft)
        ui.dismiss()

    def choice(title: str, key: str, choices: list[str]) -> View:
        return row(title, draft[key], tap=partial(ui.push, choose, title, draft, key, choices), chevron=True)

    texts = [cell([text_field(draft, key, key.title(), title=key.title())]) for key in ("title", "notes")]
    more = [toggle("Flag", draft, "flagged"), choice("Priority", "priority", list(PRIORITIES))]
    body = [section(texts), section([choice("List", "list", ui.data["lists"])]), section(more)]
    done = bar_button("Done" if item else "Add", save, enabled=bool(draft["title"].strip()))
    return Page("Details" if item else "New Reminder", body, [bar_button("Cancel", ui.dismiss)], [done])


def choose(ui: UI, title: str, draft: Data, key: str, choices: list[str]) -> Page:
    def pick(choice: str) -> None:
        draft[key] = choice
        ui.pop()

    return Page(title, [section(options(choices, draft[key], pick))])


app = App("com.apple.reminders", "Reminders", ("list", "#ff9500"), lists, data, on_launch=launch, key="reminders")
