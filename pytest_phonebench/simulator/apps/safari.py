"""Safari, on local pages. Its history is the navigation stack, so the swipe from the left edge goes back."""

from functools import partial

from pytest_phonebench.simulator.ui import (
    CARD,
    MARGIN,
    UI,
    WIDTH,
    App,
    Box,
    Data,
    Page,
    Text,
    View,
    avatar,
    bar_button,
    gap,
    glyph,
    icon_button,
    label,
    matches,
    paragraph,
    row,
    section,
    text_field,
)
from pytest_phonebench.simulator.web import sites
from pytest_phonebench.simulator.web.pages import Block, Heading, Link, Picture, Row, WebPage, address_of
from pytest_phonebench.world.safari import data

PILL = 266


def visit(ui: UI, typed: str) -> None:
    ui.blur()
    if address := address_of(typed):
        ui.push(browse, address)


def start_page(ui: UI) -> Page:
    return framed(ui, "", [gap(), favourites(ui, "")], "ground")


def favourites(ui: UI, query: str) -> View:
    def favourite(site: Data) -> View:
        face = avatar(site["name"], 40, site["colour"] or sites.GREY)
        return row(site["name"], subtitle=site["host"], leading=face, tap=partial(visit, ui, site["host"]))

    rows = [favourite(site) for site in ui.data["sites"] if matches(query, site["name"], site["host"])]
    return section(rows, "Favorites")


def browse(ui: UI, address: str) -> Page:
    if not (page := sites.page_at(address, ui.data)):
        why = "the page" if address.partition("/")[0] in sites.hosts(ui.data) else "the server"
        sorry = paragraph(f"Safari can’t open the page because {why} can’t be found.", 17, "secondary", align="centre")
        return framed(ui, address, [gap(280), sorry], "ground")
    body = [masthead(page), *(drawn(ui, address, block) for block in page.blocks), gap()]
    return framed(ui, address, body, "card")


def masthead(page: WebPage) -> View:
    if not page.site:
        return gap()
    name = label(page.site, 20, "white", "SemiBold").at(MARGIN, 15)
    return View(width=WIDTH, height=56, shapes=[Box(0, 0, WIDTH, 56, page.colour)], children=[name])


def drawn(ui: UI, address: str, block: Block) -> View:
    size = ui.data["_size"]
    match block:
        case Heading(text):
            return paragraph(text, size + 9, weight="SemiBold")
        case Link(text, path):
            words = paragraph(text, size, "tint").at(0, 6)
            follow = partial(visit, ui, f"{address.partition('/')[0]}/{path}")
            return View("Link", MARGIN, 0, CARD, words.height + 12, text, children=[words], tap=follow)
        case Row(left, right):
            cells = [
                paragraph(left, size, width=170).at(0, 0),
                paragraph(right, size, align="right", width=190).at(180, 0),
            ]
            height = max(view.height for view in cells) + 10
            return View("", MARGIN, 0, CARD, height, shapes=[Box(0, height - 1, CARD, 1, "line")], children=cells)
        case Picture(width, height, shapes):
            return View("Image", (WIDTH - width) / 2, 0, width, height, shapes=list(shapes))
    return paragraph(block, size)


def framed(ui: UI, address: str, body: list[View], background: str) -> Page:
    state = ui.keep(typed="")
    if ui.editing:
        offered = favourites(ui, "" if state["typed"] == address else state["typed"])
        return Page("Address", [gap(), offered], toolbar=[typing(ui), bar_button("Cancel", ui.blur)], bar=False)
    back = bar_button("Back", ui.pop, "back", name="BackButton", enabled=bool(address))
    copy = "Copy Address", partial(setattr, ui.phone.editor, "clipboard", f"https://{address}")
    more = bar_button("More", partial(ui.menu, [copy, ("Start Page", ui.pop_to_root)]), "more", enabled=bool(address))
    toolbar = [back, resting(ui, address), more]
    return Page(body=body, toolbar=toolbar, bar=False, background=background, container="WebView", spacing=12)


def plate(width: float, children: list[View]) -> View:
    shapes = [Box(-0.5, -0.5, width + 1, 45, "line", 23), Box(0, 0, width, 44, "card", 22)]
    return View(width=width, height=44, shapes=[*shapes], children=children)


def resting(ui: UI, address: str) -> View:
    def edit() -> None:
        ui.state["typed"] = address
        ui.focus(ui.state, "typed")
        ui.phone.editor.select_all()

    host = address.partition("/")[0] or "Search or enter website name"
    words = label(host, 15 if address else 13, "label" if address else "secondary", width=PILL - 76)
    field = View("TextField", 38, 0, PILL - 76, 44, "Address", "TabBarItemTitle", host, tap=edit)
    field.shapes = [
        shape._replace(x=(field.width - words.width) / 2, y=22) for shape in words.shapes if isinstance(shape, Text)
    ]
    if not address:
        return plate(PILL, [field])
    sizes = [
        (f"{name} Text", partial(ui.data.update, _size=size))
        for name, size in (("Small", 14), ("Standard", 17), ("Large", 21))
    ]
    menu = View("Button", 4, 4, 36, 36, "Page Menu", "PageFormatMenuButton", tap=partial(ui.menu, sizes))
    reload = View("Button", PILL - 40, 4, 36, 36, "reload", "ReloadButton", tap=ui.scrolled.clear)
    menu.shapes, reload.shapes = [*glyph("filter", 18, 18, 18)], [*glyph("reload", 18, 18, 18)]
    return plate(PILL, [menu, field, reload])


def typing(ui: UI) -> View:
    def go() -> None:
        visit(ui, state["typed"])

    state = ui.state
    field = text_field(state, "typed", title="Address", name="URL", width=222, return_key="go", on_return=go)
    clear = icon_button("Clear text", partial(state.update, typed=""), "close", "secondary").at(238, 4)
    return plate(278, [field.at(MARGIN, 2), *([clear] if state["typed"] else [])])


app = App("com.apple.mobilesafari", "Safari", ("compass", "#0a84ff"), start_page, data, open_url=visit, key="safari")
