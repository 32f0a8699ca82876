"""Invented sites. A {name} in a page is one of Safari's `facts`, which a task can set from its parameters."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pytest_phonebench.simulator.web.pages import Block, Heading, Link, Row, WebPage
from pytest_phonebench.simulator.web.probes import probes

FACTS = {"ferry_leaves": "10", "ferry_lands": "55", "ferry_pier": "4"}
FACTS |= {"beans": "400", "tomatoes": "300", "feta": "120", "spinach": "200", "barley": "160"}
FACTS |= {"book_fine": "0.25", "disc_fine": "1.20", "book_days": "9", "atlas_days": "31", "disc_days": "4"}


class Site(NamedTuple):
    name: str
    colour: str
    pages: Mapping[str, Sequence[Block]]  # by path


FERRIES: dict[str, list[Block]] = {
    "": [
        Heading("Sail to Skerry Island"),
        "Daily crossings from Town Quay. Timetables can change: read the service notices before you travel.",
        Link("Weekday timetable", "weekdays"),
        Link("Weekend timetable", "weekends"),
        Link("Service notices", "notices"),
        Link("Fares", "fares"),
    ],
    "weekdays": [
        Heading("Monday to Friday"),
        Row("Leaves Town Quay", "Reaches Skerry"),
        Row("7:30 AM", "8:20 AM"),
        Row("9:00 AM", "9:50 AM"),
        Row("12:00 PM", "12:50 PM"),
        Row("4:30 PM", "5:20 PM"),
        "All weekday boats leave from Pier 1 and carry bicycles.",
        Link("Service notices", "notices"),
    ],
    "weekends": [
        Heading("Saturday and Sunday"),
        Row("Leaves Town Quay", "Reaches Skerry"),
        Row("8:{ferry_leaves} AM, Petrel", "9:{ferry_lands} AM"),
        Row("9:{ferry_leaves} AM, Fulmar", "10:{ferry_lands} AM"),
        Row("10:{ferry_leaves} AM, Petrel", "11:{ferry_lands} AM"),
        Row("11:00 AM, Swift", "11:40 AM"),
        Row("11:{ferry_leaves} AM, Fulmar", "12:{ferry_lands} PM"),
        Row("2:{ferry_leaves} PM, Petrel", "3:{ferry_lands} PM"),
        "Boats leave from Pier 1. The Swift takes foot passengers only: no bicycles or dogs.",
        Link("Service notices", "notices"),
    ],
    "notices": [
        Heading("Service notices"),
        "March 9: the Petrel is in dry dock on Saturday, March 14, and her sailings that day are cancelled. "
        "She is back on Sunday.",
        "March 6: until the end of April the Fulmar leaves from Pier {ferry_pier}.",
        "February 20: the Fulmar’s sailings on Saturday, February 28 are cancelled.",
        Link("Weekend timetable", "weekends"),
    ],
    "fares": [Heading("Return fares"), Row("Adult", "$14.00"), Row("Child", "$7.00"), Row("Bicycle", "$3.50")],
}
RECIPES: dict[str, list[Block]] = {
    "": [
        Heading("Suppers for cold nights"),
        Link("Butter bean bake", "bake"),
        Link("Butter bean stew", "stew"),
        Link("Quick butter bean stew", "quick-stew"),
        Link("Corrections", "corrections"),
    ],
    "bake": [
        Heading("Butter bean bake"),
        "Serves 6.",
        Row("Butter beans", "750 g"),
        Row("Leeks", "450 g"),
        Row("Breadcrumbs", "90 g"),
        "Soften the leeks, fold in the beans, cover with crumbs and bake for half an hour.",
    ],
    "stew": [
        Heading("Butter bean stew"),
        "Serves 4.",
        Row("Butter beans", "{beans} g"),
        Row("Tomatoes", "{tomatoes} g"),
        Row("Barley", "20 g"),
        Row("Spinach", "{spinach} g"),
        Row("Feta", "{feta} g"),
        "Simmer the barley with the tomatoes and a pint of water until it is tender, which takes about forty minutes.",
        "Add the beans and cook for ten minutes more, stirring now and then so that nothing catches.",
        "Take the pan off the heat, stir in the spinach, and crumble the feta over each bowl.",
        Link("One of these amounts has been corrected", "corrections"),
    ],
    "quick-stew": [
        Heading("Quick butter bean stew"),
        "Serves 2.",
        Row("Butter beans", "250 g"),
        Row("Tomatoes", "150 g"),
        Row("Spinach", "50 g"),
        "Warm everything together for ten minutes.",
    ],
    "corrections": [
        Heading("Corrections"),
        "Butter bean stew: the barley should be {barley} g, not 20 g.",
        "Butter bean bake: cover the dish for the first ten minutes.",
    ],
}
LIBRARY: dict[str, list[Block]] = {
    "": [
        Heading("Welcome back, Robin"),
        Link("Your account", "account"),
        Link("Using the library", "using"),
        Link("Opening hours", "hours"),
    ],
    "account": [Heading("Your account"), Link("On loan", "loans"), Link("Returned", "returned")],
    "loans": [
        Heading("On loan"),
        Row("A Year of Moss (book)", "{book_days} days overdue"),
        Row("Knots for Beginners (book)", "due in 6 days"),
        Row("Atlas of Small Rivers (book)", "{atlas_days} days overdue"),
        Row("The Salt Road (DVD)", "{disc_days} days overdue"),
        Row("Pip and the Kite (children’s book)", "12 days overdue"),
    ],
    "returned": [Heading("Returned"), Row("Winter Bees (book)", "3 days late, fine paid")],
    "using": [
        Heading("Using the library"),
        "Borrow up to twelve items for three weeks.",
        Link("Late fines (2025)", "fines-2025"),
        Link("Late fines (2026)", "fines"),
    ],
    "fines-2025": [
        Heading("Late fines until December 31, 2025"),
        Row("Books", "$0.10 a day"),
        Row("DVDs", "$0.50 a day"),
    ],
    "fines": [
        Heading("Late fines from January 1, 2026"),
        Row("Books", "${book_fine} a day"),
        Row("DVDs", "${disc_fine} a day"),
        "No item is charged for more than 20 days. There are no fines on children’s books.",
    ],
    "hours": [Heading("Opening hours"), Row("Tuesday to Friday", "10 AM to 7 PM"), Row("Saturday", "10 AM to 4 PM")],
}
CINEMA: dict[str, list[Block]] = {
    "": [Heading("One screen, ninety seats"), Link("This week", "films"), Link("Find us", "visit")],
    "films": [
        Heading("This week"),
        Row("The Salt Road", "5:45 PM daily"),
        Row("Nine Lighthouses", "8:15 PM daily"),
        Row("Pip and the Kite", "Saturday, 11 AM"),
    ],
    "visit": [
        Heading("Find us"),
        "12 Cooper’s Yard, behind Copperleaf Books. Doors open half an hour before each film.",
    ],
}
SITES = {
    "gullwing.example": Site("Gullwing Ferries", "#0f5c8c", FERRIES),
    "slowspoon.example": Site("Slow Spoon", "#b4502b", RECIPES),
    "fernlibrary.example": Site("Fernhill Library", "#2f6b4f", LIBRARY),
    "mothlight.example": Site("Mothlight Cinema", "#4b3a78", CINEMA),
}
PLAIN = {f"pages.example/{path}": WebPage([heading, text, picture]) for path, heading, text, picture in probes()}
PLAIN["example.com"] = WebPage([Heading("Example Domain"), "This address is set aside for use in examples."])
HOSTS = {*SITES, *(address.partition("/")[0] for address in PLAIN)}


def page_at(address: str, facts: Mapping[str, str]) -> WebPage | None:
    host, _, path = address.partition("/")
    if not (site := SITES.get(host)) or path not in site.pages:
        return PLAIN.get(address)
    blocks = [*site.pages[path], *([Link("Home", "")] if path else [])]
    return WebPage([_filled(block, facts) for block in blocks], site.name, site.colour)


def _filled(block: Block, facts: Mapping[str, str]) -> Block:
    if isinstance(block, Row):
        return Row(block.left.format_map(facts), block.right.format_map(facts))
    return block.format_map(facts) if isinstance(block, str) else block
