"""The board and the battles in Chromium."""

from pathlib import Path

import pytest
from arena_kit import says, traced_run
from browser import DESKTOP, PHONE, chromium, open_page, scrolls_sideways  # noqa: F401
from pytest import approx
from report.invented import rows

# ruff: noqa: F811

RUN, OUT = Path("run"), Path("out")
HOSTILE = '=../"><script>document.title="ran"</script><img src=x>{{7*7}}'


@pytest.mark.parametrize(("width", "dark"), [(DESKTOP, False), (PHONE, True)])
def test_the_board_draws_the_ratings_and_leads_to_each_battle(phonebench, configure, open_page, width, dark):
    letters = {"model-a": "PPPPF" * 3, "model-b": "FPFPP" * 3, "model-c": "FFPFF" * 3}
    traced_run(RUN, letters, models={"model-c": {"baseline": True}})
    phonebench("arena", "judge", RUN, "--judge", "outcome")
    phonebench("arena", "rate", RUN, "--out", OUT)
    page, best = open_page(OUT / "arena.html", width, dark, javascript=False), rows(OUT / "ratings.csv")[0]
    assert "Judged by outcome (a rule" in page.inner_text(".lead")
    assert "model-a\t15/15 (100.0%)\t12/15 (80.0%)\t3\t$0.6250" in page.inner_text("#completion + div")
    axis, row = (page.locator(".forest > div").nth(at) for at in (0, 1))
    assert f"rank {best['rank_best']}–{best['rank_worst']}" in row.inner_text()
    low, *_, high = map(float, axis.locator("text").all_text_contents())
    drawn = [
        row.locator(mark).get_attribute(at) for mark, at in [(".whisker", "x1"), (".dot", "cx"), (".whisker", "x2")]
    ]
    assert [low + float(place[:-1]) / 100 * (high - low) for place in drawn] == approx(
        [float(best[figure]) for figure in ("low", "rating", "high")], abs=0.1
    )
    page.click(".use-case summary")
    assert page.locator(".use-case .dot").count() == 3 and not scrolls_sideways(page)
    assert page.locator(".battles a").count() == 45

    page.click(".battles summary")
    page.click(".battles a")
    page.wait_for_url("**/battles/*")
    assert "outcome: model-a wins" in page.inner_text("main")
    left, right = (side.bounding_box() for side in page.locator(".trace").all())
    assert left["y"] == right["y"] and left["x"] + left["width"] < right["x"] and not scrolls_sideways(page)
    assert page.locator(".shot img").first.evaluate("image => image.naturalWidth") == 40


def test_the_judges_reasons_are_shown_and_hostile_text_stays_text(phonebench, provider, open_page):
    traced_run(RUN, {HOSTILE: "P", "model-b": "P"}, tasks={"t00": {"instruction": HOSTILE}})
    provider.play([says("first", f"Because {HOSTILE}"), says("first", "On second thoughts.")])
    phonebench("arena", "judge", RUN, "--judge", "judge-x")
    phonebench("arena", "rate", RUN, "--out", OUT)
    assert rows(OUT / "ratings.csv")[0]["model"] == f"'{HOSTILE}"
    for path in (OUT / "arena.html", *OUT.glob("battles/*")):
        page = open_page(path, PHONE)
        assert HOSTILE in page.inner_text("main")
        assert page.locator("script, img:not(.shot img)").count() == 0 and not scrolls_sideways(page)
    shown = page.inner_text("main")
    assert "judge-x: a tie" in shown and f"Because {HOSTILE}" in shown
    assert "With model-b as the first run: model-b wins\nOn second thoughts." in shown
