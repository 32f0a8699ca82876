import base64
import io
import json
from urllib.request import Request, urlopen

import pytest
from harness import ENVIRONMENTS, leased, play, shipped
from PIL import Image

from pytest_phonebench.simulator import Simulator, export_pages
from pytest_phonebench.yamlfile import read_yaml

PAIRS = range(1, 11)


def pages_of(pair, kind="image"):
    return read_yaml(ENVIRONMENTS / f"probe_{kind}_{pair}.yaml").data["params"]["page"]


PAGES = [page for pair in PAIRS for page in pages_of(pair)]


@pytest.fixture(scope="module")
def simulator():
    with Simulator() as simulator:
        yield simulator


def ask(simulator, route, body=None):
    with urlopen(Request(simulator.url + route, body and json.dumps(body).encode())) as reply:
        return json.load(reply)


def visit(simulator, page):
    session = ask(simulator, "/session", {"capabilities": {}})["sessionId"]
    ask(simulator, f"/session/{session}/url", {"url": f"https://pages.example/{page['path']}"})


@pytest.mark.parametrize("pair", PAIRS)
def test_a_pixel_word_is_drawn_and_is_in_no_page_source(simulator, pair):
    assert pages_of(pair, "text") == pages_of(pair)
    for page in pages_of(pair):
        visit(simulator, page)
        assert page["pixels"] in ask(simulator, "/sim/drawn")["value"]
        for form in "xml", "json":
            source = json.dumps(ask(simulator, f"/source?format={form}")).upper()
            assert page["text"] in source
            assert page["pixels"] not in source


def test_no_word_is_used_twice():
    words = [page[key] for page in PAGES for key in ("text", "pixels")]
    assert len(set(words)) == len(words) == 80


def test_exported_pages_hold_the_same_words_and_pixels(simulator, tmp_path):
    assert export_pages(tmp_path) == len(PAGES)
    names = " ".join(str(path.relative_to(tmp_path)) for path in tmp_path.rglob("*")).upper()
    for page in PAGES:
        markup = (tmp_path / page["path"]).read_text(encoding="utf-8").upper()
        assert page["text"] in markup
        assert page["pixels"] not in markup + names
        assert page["text"] not in names
        assert "ALT=" not in markup
    for page in PAGES[::5]:
        visit(simulator, page)
        frame = next(view for view in simulator.session.phone.screen.walk() if view.kind == "Image")
        picture = Image.open((tmp_path / page["path"]).with_suffix(".png"))
        screen = Image.open(io.BytesIO(base64.b64decode(ask(simulator, "/screenshot")["value"])))
        x, y = round(2 * frame.left), round(2 * frame.top)
        assert screen.crop((x, y, x + picture.width, y + picture.height)).tobytes() == picture.tobytes()


def test_a_probe_runs_on_a_physical_phone_from_its_pages_url():
    with leased(physical=True, pages_url="https://pages.example/") as (_, lease):
        assert play(lease, shipped("probe_text_3")).cell.outcome == "pass"


def test_the_command_exports_or_says_why_not(phonebench, tmp_path):
    assert "Wrote 40 pages" in phonebench("sim", "--export-pages", tmp_path / "site").out
    refused = phonebench("sim", "--export-pages", tmp_path / "site" / PAGES[0]["path"])
    assert refused.code
    assert "give --export-pages another folder" in refused.err
