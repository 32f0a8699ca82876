"""Calendar's form for an event, and its pickers."""

from calendar import month_name, monthrange
from collections.abc import Callable, Iterable
from datetime import date, datetime, timedelta
from functools import partial
from typing import Any, get_args

from pytest_phonebench.simulator.app import Popup
from pytest_phonebench.simulator.apps._events import (
    DAY,
    Occurrence,
    drop,
    first_of,
    months_on,
    weeks_of,
    written,
)
from pytest_phonebench.simulator.ui import (
    CARD,
    UI,
    Box,
    Data,
    Do,
    Page,
    Text,
    View,
    bar_button,
    canvas,
    cell,
    glyph,
    icon_button,
    label,
    options,
    picker,
    row,
    section,
    text_field,
    text_view,
    time_wheels,
    toggle,
    wheel,
    width_of,
)
from pytest_phonebench.world.calendar import REPEATS, Alert, Event
from pytest_phonebench.world.shape import usual


class Dial(dict[str, Any]):
    """What a row of wheels shows. It reports each turn."""

    def __init__(self, turned: Callable[[Data], object], **shown: Any) -> None:
        super().__init__(shown)
        self.turned = turned

    def __setitem__(self, key: str, value: Any) -> None:
        self.turned(self | {key: value})


def new_event(ui: UI, day: date) -> None:
    start = datetime(day.year, day.month, day.day, min(ui.now.hour + 1, 22))
    times = {"start": written(start), "end": written(start + timedelta(hours=1))}
    draft = usual(Event) | times | {"calendar": ui.data["calendars"][0]["name"]}
    ui.present(form, draft, None, lambda one: ui.data.update(_day=str(one.start.date())))
    ui.focus(draft, "title")


def edit_event(ui: UI, one: Occurrence, saved: Callable[[Occurrence], object]) -> None:
    draft = {key: one.event[key] for key in usual(Event)} | {"start": written(one.start), "end": written(one.end)}
    ui.present(form, draft, one, saved)


def form(ui: UI, draft: Data, old: Occurrence | None, saved: Callable[[Occurrence], object]) -> Page:
    changed = ui.keep(before=dict(draft), panel=None)["before"] != draft

    def cancel() -> None:
        question = f"Are you sure you want to discard {'your changes' if old else 'this new event'}?"
        ui.process.popup = Popup("sheet", question, "", [("Discard Changes", ui.dismiss), ("Keep Editing", None)])

    texts = [("title", "Title"), ("location", "Location or Video Call")]
    until = f"{date.fromisoformat(draft['until']):%b %-d, %Y}" if draft["until"] else "Never"
    ending = row("End Repeat", until, tap=partial(ui.push, end_repeat, draft), chevron=True)
    notes = text_view(draft, "notes", "Notes")
    hint = canvas(0, 48, [] if draft["notes"] else [Text(16, 24, "Notes", colour="faint")])
    body = [
        section(cell([text_field(draft, key, title, name=title)]) for key, title in texts),
        section([toggle("All-day", draft, "all_day"), *when(ui, draft, "start"), *when(ui, draft, "end")]),
        section([choice(ui, draft, "repeat", REPEATS), *([ending] if draft["repeat"] != "Never" else [])]),
        section(filing(ui, draft)),
        section([cell([hint, notes], notes.height)]),
    ]
    left = bar_button("Cancel", cancel if changed else ui.dismiss)
    right = bar_button(
        "Done" if old else "Add", ui.dismiss if old and not changed else partial(save, ui, draft, old, saved)
    )
    return Page("Edit Event" if old else "New Event", body, [left], [right], container="Table")


def save(ui: UI, draft: Data, old: Occurrence | None, saved: Callable[[Occurrence], object]) -> None:
    def store(event: Data) -> None:
        event["title"] = event["title"].strip() or "New Event"
        event["skipped"] = [day for day in event["skipped"] if day != event["start"][:10]]
        if not old or event is not old.event:
            ui.data["events"].append(event)
        ui.dismiss()
        saved(first_of(event))

    def split(one: Occurrence, onwards: bool) -> None:
        drop(ui.data["events"], one, onwards)
        store(draft if onwards else draft | {"repeat": "Never", "until": "", "skipped": []})

    if fault := fault_in(first_of(draft)):
        ui.alert("Cannot Save Event", fault)
    elif old and old.repeats:
        ways = {"Save for This Event Only": False, "Save for Future Events": True}
        ui.action_sheet("This is a repeating event.", [(way, partial(split, old, on)) for way, on in ways.items()])
    elif old:
        old.event.update(draft)
        store(old.event)
    else:
        store(draft)


def fault_in(one: Occurrence) -> str:
    if one.end.date() < one.start.date() if one.event["all_day"] else one.end < one.start:
        return "The start date must be before the end date."
    return "An event that repeats can last a week at most." if one.repeats and one.end - one.start > 7 * DAY else ""


def choice(ui: UI, event: Data, key: str, choices: Iterable[str]) -> View:
    menu = [(title, partial(event.update, {key: title})) for title in choices]
    return row(key.title(), event[key], tap=partial(ui.menu, menu), chevron=True)


def filing(ui: UI, event: Data) -> list[View]:
    names = [calendar["name"] for calendar in ui.data["calendars"]]
    return [choice(ui, event, "calendar", names), choice(ui, event, "alert", get_args(Alert))]


def when(ui: UI, draft: Data, key: str) -> list[View]:
    """The row for the start or the end, and the picker that is open under it."""
    moment = datetime.fromisoformat(draft[key])

    def move(to: datetime) -> None:
        if key == "start":  # the length stays
            draft["end"] = written(first_of(draft).end + (to - moment))
        draft[key] = written(to)

    def show(part: str) -> None:
        ui.state.update(panel=None if ui.state["panel"] == (key, part) else (key, part), month=None, wheels=False)
        ui.blur()

    parts = {"date": f"{moment:%b %-d, %Y}"} | ({} if draft["all_day"] else {"time": f"{moment:%-I:%M %p}"})
    pills = [pill(text, partial(show, part), ui.state["panel"] == (key, part)) for part, text in parts.items()]
    right = CARD - 10.0
    for view in reversed(pills):
        right -= view.at(right - view.width - 6, 9).width + 6
    rows = [cell([label(f"{key.title()}s").at(16, 15.5), *pills])]
    if ui.state["panel"] == (key, "date"):
        rows.append(day_picker(ui, moment.date(), lambda day: move(datetime.combine(day, moment.time()))))
    elif ui.state["panel"] == (key, "time") and "time" in parts:
        rows.append(time_picker(moment, move))
    return rows


def pill(text: str, tap: Do, open: bool) -> View:
    width = width_of(text) + 22
    face = Text(11, 17.5, text, colour="tint" if open else "label")
    return View("Button", 0, 0, width, 35, text, shapes=[Box(0, 0, width, 35, "fill", 17), face], tap=tap)


def time_picker(moment: datetime, move: Callable[[datetime], object]) -> View:
    def turned(to: Data) -> None:
        move(moment.replace(hour=to["hour"] % 12 + 12 * (to["half"] == "PM"), minute=to["minute"]))

    dial = Dial(turned, hour=moment.hour % 12 or 12, minute=moment.minute, half=("AM", "PM")[moment.hour // 12])
    hours, _, halves = time_wheels(dial)
    fives = sorted({*range(0, 60, 5), moment.minute})
    minutes = wheel(dial, "minute", fives, shown="{:02}".format, spoken="{:02} minutes".format, wraps=True, width=70)
    return picker([hours, minutes, halves])


def day_picker(ui: UI, chosen: date, choose: Callable[[date], object]) -> View:
    """A month's grid, whose title turns it into wheels for the month and the year."""
    state = ui.keep(month=None, wheels=False)
    month = state["month"] or chosen

    def turned(to: Data) -> None:
        state["month"] = None
        choose(date(to["year"], to["month"], min(chosen.day, monthrange(to["year"], to["month"])[1])))

    name = f"{month:%B %Y}"
    title = View("Button", 16, 4, width_of(name, weight="SemiBold") + 22, 40, "Month", value=name)
    title.shapes = [Text(0, 20, name, weight="SemiBold"), *glyph("forward", title.width - 10, 20, 13, "tint")]
    title.tap = partial(state.update, wheels=not state["wheels"])
    if state["wheels"]:
        dial, years = Dial(turned, month=month.month, year=month.year), range(month.year - 50, month.year + 51)
        months = wheel(dial, "month", range(1, 13), shown=lambda number: month_name[number], wraps=True, width=160)
        return cell([title, picker([months, wheel(dial, "year", years)]).at(0, 40)], 332)
    arrows = [
        icon_button(f"{way} Month", partial(state.update, month=months_on(month, step)), icon).at(x, 6)
        for way, step, icon, x in (("Previous", -1, "back", CARD - 92), ("Next", 1, "forward", CARD - 48))
    ]
    grid = [
        day_button(ui, day, day == chosen, partial(choose, day)).at(13 + 50 * column, 70 + 43 * line)
        for line, column, day in weeks_of(month)
    ]
    return cell([title, *arrows, weekdays(35, 50).at(0, 48), *grid], grid[-1].y + 52)


def weekdays(x: float, pitch: float) -> View:
    letters = [
        Text(x + pitch * at, 9, letter, 12, "secondary", "SemiBold", "centre") for at, letter in enumerate("SMTWTFS")
    ]
    return canvas(7 * pitch, 18, letters)


def day_button(ui: UI, day: date, chosen: bool, tap: Do) -> View:
    today = day == ui.now.date()
    view = View("Button", 0, 0, 44, 42, "Today, " * today + f"{day:%A, %B %-d}", tap=tap)
    view.shapes = [Box(3, 2, 38, 38, "tint" if today else "label", 19)] if chosen else []
    view.shapes.append(
        Text(22, 21, str(day.day), 19, "card" if chosen else "tint" if today else "label", align="centre")
    )
    return view


def end_repeat(ui: UI, draft: Data) -> Page:
    def choose(way: str) -> None:
        draft["until"] = "" if way == "Never" else draft["until"] or draft["start"][:10]

    rows = options(("Never", "On Date"), "On Date" if draft["until"] else "Never", choose)
    if draft["until"]:
        rows.append(day_picker(ui, date.fromisoformat(draft["until"]), lambda day: draft.update(until=str(day))))
    return Page("End Repeat", [section(rows)], container="Table")
