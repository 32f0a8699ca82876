"""The page at an address: of a site in Safari's data, or one of the few that are the same on every phone."""

import re

from pytest_phonebench.simulator.view import Data
from pytest_phonebench.simulator.web.pages import Block, Heading, Link, Row, WebPage
from pytest_phonebench.simulator.web.probes import probes

GREY = "#8e8e93"  # for a site that names no colour
PLAIN = {f"pages.example/{path}": WebPage([heading, text, picture]) for path, heading, text, picture in probes()}
PLAIN["example.com"] = WebPage([Heading("Example Domain"), "This address is set aside for use in examples."])


def hosts(safari: Data) -> set[str]:
    return {site["host"] for site in safari["sites"]} | {address.partition("/")[0] for address in PLAIN}


def page_at(address: str, safari: Data) -> WebPage | None:
    host, _, path = address.partition("/")
    for site in safari["sites"]:
        for page in site["pages"]:
            if (site["host"], page["path"]) == (host, path):
                blocks = [_filled(block, safari["facts"]) for block in page["blocks"]]
                return WebPage([*blocks, *([Link("Home", "")] if path else [])], site["name"], site["colour"] or GREY)
    return PLAIN.get(address)


def _filled(block: Data, facts: dict[str, str]) -> Block:
    def text(key: str) -> str:
        return re.sub(r"\{(\w+)\}", lambda name: facts.get(name[1], name[0]), block.get(key, ""))

    if block.get("heading"):
        return Heading(text("heading"))
    if block.get("link"):
        return Link(text("link"), text("path"))
    return text("text") or Row(text("left"), text("right"))
