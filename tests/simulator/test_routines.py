"""Where reports of iOS 26 can be read in two ways, the routines also work in the one that the simulator leaves."""

from functools import wraps

import pytest
from harness import leased, play, shipped, written

from pytest_phonebench.phone.guard import risks_of
from pytest_phonebench.phone.screen import Element, Rect
from pytest_phonebench.simulator import iphone
from pytest_phonebench.simulator.apps import _event_form, calendar
from pytest_phonebench.simulator.chrome.compose import compose


def redrawn(change):
    """A reading in which each view of the screen is changed like this."""

    def changed(phone):
        screen = compose(phone)
        for view in list(screen.walk()):
            change(view, phone)
        return screen

    @wraps(change)
    def reading(monkeypatch):
        monkeypatch.setattr(iphone, "compose", changed)

    return reading


@redrawn
def no_headings(view, phone):
    if view.kind == "StaticText" and " – " in view.label:
        view.kind = ""


@redrawn
def no_wrapping_button(view, phone):
    if view.label == "Date and Time Picker":
        view.kind = ""


@redrawn
def buttons_vanish(view, phone):
    if view.label == "Date and Time Picker" and phone.front.top.state.get("panel"):
        for button in view.walk():
            button.kind = ""


@redrawn
def week_shows_through(view, phone):
    if view.kind == "Button" and "day, " in view.label and view.top < 200 and not view.name:
        view.visible |= len(phone.front.stacks) > 1 and view.shown[0] == 0


@redrawn
def alerts_for_sheets(view, phone):
    view.kind = {"Sheet": "Alert"}.get(view.kind, view.kind)


@redrawn
def sheets_for_alerts(view, phone):
    if view.kind == "Alert" and view.label.startswith("Delete list"):
        view.kind = "Sheet"


@redrawn
def hits_without_titles(view, phone):
    if ", modified " in view.label:
        view.children = [child for child in view.children if child.kind != "StaticText"]


@redrawn
def details_in_a_toolbar(view, phone):
    for row in [row for row in view.children if row.kind == "Cell"]:
        view.children += [button for button in row.children if button.label == "Edit Details"]
        row.children = [child for child in row.children if child.label != "Edit Details"]


@redrawn
def unlabelled_notes(view, phone):
    if view.name == "Notes text view":
        view.label = view.placeholder = ""


@redrawn
def other_words(view, phone):
    view.label = {"Save": "Done", "Move": "Move Note"}.get(view.label, view.label)


def search_misses_all_day(monkeypatch):
    hits = calendar.hits
    monkeypatch.setattr(calendar, "hits", lambda *args: [event for event in hits(*args) if not event["all_day"]])


def remembered_form(monkeypatch):
    def new_event(ui, day, fresh=_event_form.new_event):
        fresh(ui, day)
        monkeypatch.setattr(_event_form, "new_event", fresh)
        ui.phone.editor.input.store.update(all_day=True, start="2026-06-20 21:35", end="2026-06-22 07:10")
        ui.process.top.state["kind"] = "Reminder"

    monkeypatch.setattr(_event_form, "new_event", new_event)


def played(task):
    """The outcome on a phone that is read and cleaned through its screen, and whether it then has as many records."""
    with leased(physical=True) as (simulator, lease):

        def records():
            data = simulator.session.phone.data
            lists = "calendar.events", "calendar._list", "notes.notes", "reminders.items", "messages.drafts"
            found = [data[app][key] for app, key in (path.split(".") for path in (*lists, "contacts.people"))]
            return [len(part) if isinstance(part, list) else part for part in found]

        before, cell = records(), play(lease, task).cell
        return cell.outcome, cell.detail, records() == before


@pytest.mark.parametrize(
    ("reading", "name"),
    [
        (no_headings, "calendar_question_minutes"),
        (no_wrapping_button, "calendar_add_overnight"),
        (buttons_vanish, "calendar_add_overnight"),
        (week_shows_through, "calendar_move_ask_which"),
        (remembered_form, "calendar_add_weeks_after"),
        (remembered_form, "planner_trip_from_note"),
        (search_misses_all_day, "messages_draft_invoice"),
        (alerts_for_sheets, "messages_draft_reschedule"),
        (sheets_for_alerts, "reminders_flag_last_stop"),
        (hits_without_titles, "multi_merge_contacts"),
        (details_in_a_toolbar, "reminders_flag_last_stop"),
        (unlabelled_notes, "multi_recipe_to_shopping"),
        (other_words, "multi_rota_to_alarms"),
        (other_words, "multi_file_finished_jobs"),
    ],
)
def test_a_task_passes_and_cleans_up(monkeypatch, reading, name):
    reading(monkeypatch)
    assert played(shipped(name)) == ("pass", "", True)


def test_a_reminder_is_given_a_date(tmp_path):
    task = """
id: a
name: a
instruction: a
checks: [{state: "reminders.items[title=Lemons].due", is: 2026-04-19}]
may_change: ["reminders.items[title=Lemons].due"]
solution: [open_app: Reminders, tap: Continue, tap: Groceries, reminders.set_due: {title: Lemons, day: "+40"}]
"""
    with leased() as (_, lease):
        assert play(lease, written(tmp_path, task)).cell.outcome == "pass"


def test_an_event_in_the_day_view_is_no_command():
    event = Element(
        "Button", Rect(0, 0, 9, 9), (4, 4), "Call Mira, from 2:00PM to 3:00PM, Home", "event-shown:Call Mira"
    )
    assert risks_of(event) == set()
