"""Switches, picker wheels, sliders, segments and tabs. Each shows and changes `store[key]`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pytest_phonebench.simulator.ui.glyphs import glyph
from pytest_phonebench.simulator.view import CARD, MARGIN, Box, Data, Do, Shape, Stroke, Text, View

WHEEL_HEIGHT = 292
WHEEL_ROW = 30
_WHEEL_COAST = 1.7


def switch(store: Data, key: str, title: str = "", *, after: Do | None = None) -> View:
    on = bool(store.get(key))

    def flip() -> None:
        store[key] = not on
        if after:
            after()

    shapes: list[Shape] = [
        Box(0, 0, 63, 29, "green" if on else "faint", 15),
        Box(24 if on else 2, 2, 37, 25, "white", 13),
    ]
    return View("Switch", 0, 0, 63, 29, title, value=str(int(on)), shapes=shapes, tap=flip)


def wheel(
    store: Data,
    key: str,
    rows: Sequence[Any],
    *,
    shown: Callable[[Any], str] = str,
    spoken: Callable[[Any], str] | None = None,
    unit: str = "",
    wraps: bool = False,
    width: float = 90,
) -> View:
    """One column of a `picker`. The tree holds only its current row, as it is spoken."""
    current = rows.index(store[key])

    def turn(steps: float) -> None:
        index = current + round(steps)
        store[key] = rows[index % len(rows) if wraps else min(max(index, 0), len(rows) - 1)]

    def drag(stroke: Stroke) -> bool:
        turn(-stroke.dy / WHEEL_ROW * (_WHEEL_COAST if stroke.flung else 1))
        return not stroke.sideways

    def adjust(text: str) -> None:
        store[key] = next((row for row in rows if shown(row) == text), store[key])

    view = View("PickerWheel", 0, 0, width, WHEEL_HEIGHT, value=(spoken or shown)(store[key]), drag=drag, adjust=adjust)
    view.tap_at = lambda _, y: turn((y - WHEEL_HEIGHT / 2) / WHEEL_ROW)
    x = width * (0.25 if unit else 0.5)
    for offset in range(-4, 5):
        if wraps or 0 <= current + offset < len(rows):
            colour = ("label", "secondary", "secondary", "faint", "faint")[abs(offset)]
            text, y = shown(rows[(current + offset) % len(rows)]), WHEEL_HEIGHT / 2 + offset * WHEEL_ROW
            view.shapes.append(Text(x, y, text, 22 - 1.5 * abs(offset), colour, align="centre"))
    view.shapes.append(Text(x + 18, WHEEL_HEIGHT / 2, unit, 16, weight="SemiBold"))
    return view


def picker(wheels: Sequence[View]) -> View:
    """A row of wheels, to put in a section."""
    x = (CARD - sum(view.width for view in wheels)) / 2
    for view in wheels:
        x += view.at(x, 0).width
    band = Box(10, WHEEL_HEIGHT / 2 - 17, CARD - 20, 34, "fill", 17)
    inner = View("Picker", 0, 0, CARD, WHEEL_HEIGHT, shapes=[band], children=list(wheels))
    return View("Cell", 0, 0, CARD, WHEEL_HEIGHT, children=[inner])


def time_wheels(store: Data) -> list[View]:
    """Wheels for the keys `hour` (1 to 12), `minute` and `half` (AM or PM)."""
    return [
        wheel(store, "hour", range(1, 13), spoken="{} o’clock".format, wraps=True, width=70),
        wheel(store, "minute", range(60), shown="{:02}".format, spoken="{:02} minutes".format, wraps=True, width=70),
        wheel(store, "half", ("AM", "PM"), width=70),
    ]


def slider(store: Data, key: str, title: str = "", width: float = CARD - 2 * MARGIN) -> View:
    """A whole percentage. As on iOS, a tap does nothing: the knob has to be dragged."""
    track = width - 36
    knob = 18 + track * store[key] / 100

    def drag(stroke: Stroke) -> bool:
        grabbed = stroke.sideways and abs(stroke.x - view.left - knob) <= 30
        if grabbed:
            store[key] = min(100, max(0, round(store[key] + 100 * stroke.dx / track)))
        return grabbed

    shapes: list[Shape] = [Box(0, 14, width, 6, "fill", 3), Box(0, 14, knob, 6, "tint", 3)]
    shapes += [Box(knob - 19, 4, 38, 26, "line", 13), Box(knob - 18, 5, 36, 24, "white", 12)]
    view = View("Slider", MARGIN, 9, width, 34, title, value=f"{store[key]}%", shapes=shapes, drag=drag)
    view.adjust = lambda share: store.update({key: round(100 * float(share))})
    return view


def segments(store: Data, key: str, titles: Sequence[str]) -> View:
    width = CARD / len(titles)
    view = View("SegmentedControl", MARGIN, 0, CARD, 34, shapes=[Box(0, 0, CARD, 34, "fill", 17)])
    for index, title in enumerate(titles):
        segment = _one_of(store, key, title, index * width, width, 34, "card")
        segment.shapes.append(Text(width / 2, 17, title, 14, weight="SemiBold", align="centre"))
        view.children.append(segment)
    return view


def tab_bar(store: Data, key: str, icons: Mapping[str, str]) -> View:
    """Tabs by title, each with the name of a glyph."""
    width = CARD / len(icons)
    shapes: list[Shape] = [Box(-0.5, -0.5, CARD + 1, 63, "line", 32), Box(0, 0, CARD, 62, "card", 31)]
    view = View("TabBar", MARGIN, 0, CARD, 62, "Tab Bar", shapes=shapes, solid=True)
    for index, (title, icon) in enumerate(icons.items()):
        tab = _one_of(store, key, title, index * width, width, 62, "fill")
        colour = "tint" if tab.value else "label"
        tab.shapes += [
            *glyph(icon, width / 2, 23, 24, colour),
            Text(width / 2, 47, title, 10.5, colour, "SemiBold", "centre"),
        ]
        view.children.append(tab)
    return view


def _one_of(store: Data, key: str, title: str, x: float, width: float, height: float, highlight: str) -> View:
    view = View("Button", x, 0, width, height, title, tap=lambda: store.update({key: title}))
    if store[key] == title:
        view.value = "1"
        view.shapes.append(Box(3, 3, width - 6, height - 6, highlight, height / 2))
    return view
