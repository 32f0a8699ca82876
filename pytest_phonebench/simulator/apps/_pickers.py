"""The pickers for a day and a time, which Calendar and Reminders share."""

from calendar import month_name, monthrange
from collections.abc import Callable
from datetime import date, datetime
from functools import partial
from typing import Any

from pytest_phonebench.simulator.apps._events import months_on, weeks_of
from pytest_phonebench.simulator.ui import (
    CARD,
    UI,
    Box,
    Data,
    Do,
    Text,
    View,
    canvas,
    cell,
    glyph,
    icon_button,
    picker,
    time_wheels,
    wheel,
    width_of,
)


class Dial(dict[str, Any]):
    """What a row of wheels shows. It reports each turn."""

    def __init__(self, turned: Callable[[Data], object], **shown: Any) -> None:
        super().__init__(shown)
        self.turned = turned

    def __setitem__(self, key: str, value: Any) -> None:
        self.turned(self | {key: value})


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
        icon_button(
            f"{way} Month", partial(state.update, month=months_on(month, step)), icon, name=f"DatePicker.{way}Month"
        ).at(x, 6)
        for way, step, icon, x in (("Previous", -1, "back", CARD - 92), ("Next", 1, "forward", CARD - 48))
    ]
    grid = [
        day_button(ui, day, day == chosen, partial(choose, day)).at(13 + 50 * column, 70 + 43 * line)
        for line, column, day in weeks_of(month)
    ]
    parts, height = [title, *arrows, weekdays(35, 50).at(0, 48), *grid], grid[-1].y + 52
    return cell([View("DatePicker", 0, 0, CARD, height, children=parts)], height)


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
