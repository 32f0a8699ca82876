"""Alerts, action sheets, context menus, and the buttons behind a swiped row."""

from collections.abc import Sequence

from pytest_phonebench.simulator.app import Popup
from pytest_phonebench.simulator.lettering import width_of
from pytest_phonebench.simulator.ui.basics import button, gap, paragraph, stack, wrap
from pytest_phonebench.simulator.view import CARD, HEIGHT, WIDTH, Box, Choice, Do, Shape, Text, View

_DESTRUCTIVE = ("Delete", "Remove", "Erase", "Discard", "Sign Out")


def popup_layer(popup: Popup, close: Do, near: tuple[float, float], floor: float) -> View:
    """The popup over a dimmed screen. A tap beside it closes anything but an alert."""

    def closing(then: Do | None) -> Do:
        return lambda: (close(), then and then())

    choices = [(title, closing(then)) for title, then in popup.choices]
    if popup.style == "menu":
        panel = _menu(choices)
        panel.at(min(max(16, near[0] - 125), WIDTH - 266), min(near[1] + 26, floor - panel.height - 40))
    else:
        panel = _panel(popup, choices, 320 if popup.style == "alert" else CARD)
        spare = floor - panel.height
        panel.at((WIDTH - panel.width) / 2, spare / 2 if popup.style == "alert" else spare - 34)
    panel.solid, panel.shapes = True, [Box(0, 0, panel.width, panel.height, "card", 30)]
    layer = View("Other", 0, 0, WIDTH, HEIGHT, shapes=[Box(0, 0, WIDTH, HEIGHT, "#00000040")], children=[panel])
    layer.solid, layer.tap = True, None if popup.style == "alert" else close
    return layer


def reveal_actions(row: View) -> None:
    """Slide a row's content aside and put its actions where that leaves room."""
    right = row.width
    buttons = []
    for title, tap in row.actions:
        width = max(76, width_of(title, 15) + 24)
        right -= width
        colour = "red" if title.startswith(_DESTRUCTIVE) else "orange"
        shapes: list[Shape] = [Box(2, 5, width - 6, row.height - 10, colour, 20)]
        shapes.append(Text(width / 2 - 1, row.height / 2, title, 15, "white", align="centre"))
        name = row.action_names.get(title, "")
        buttons.append(View("Button", right, 0, width, row.height, title, name, shapes=shapes, tap=tap))
    for child in row.children:
        child.x -= row.width - right
    row.children += buttons
    row.place(row.left - row.x, row.top - row.y, row.shown)


def _colour(title: str) -> str:
    return "red" if title.startswith(_DESTRUCTIVE) else "label"


def _panel(popup: Popup, choices: Sequence[tuple[str, Do]], width: float) -> View:
    inner = width - 40
    parts = [paragraph(popup.title, weight="SemiBold", width=inner)] if popup.title else []
    parts += [paragraph(popup.message, 15, "secondary", width=inner)] if popup.message else []
    parts += [popup.content()] if popup.content else []
    parts += [button(title, tap, width=inner, height=46, fill="fill", colour=_colour(title)) for title, tap in choices]
    content = stack([gap(10), *(part.at(20, 0) for part in parts), gap(10)], 9)
    kind = "Alert" if popup.style == "alert" else "Sheet"
    return View(kind, 0, 0, width, content.height, popup.title, children=[wrap(content, 2)])


def _menu(choices: Sequence[Choice]) -> View:
    items = [
        View("Button", 0, 0, 250, 44, title, shapes=[Text(24, 22, title, colour=_colour(title))], tap=tap)
        for title, tap in choices
    ]
    content = stack([gap(8), *items, gap(8)])
    return View("CollectionView", 0, 0, 250, content.height, children=[content])
