"""Runs that a release stored open, whole, in every later one. `model-a` in them is a script, not a model."""

import csv
import shutil
from pathlib import Path

from pytest_phonebench.results.records import FORMAT_VERSION
from pytest_phonebench.results.run import Run

STORED = Path(__file__).with_name("stored_runs")


def test_there_is_a_run_of_every_format():
    assert sorted(run.name for run in STORED.iterdir()) == [f"format-{n}" for n in range(1, FORMAT_VERSION + 1)]


def test_format_1_opens_whole(phonebench, tmp_path):
    folder = shutil.copytree(STORED / "format-1", tmp_path / "run")
    run = Run.open(folder)
    assert [cell.reason for cell in run.attempts() if not cell.scored] == ["provider-error"]
    trace = run.trace(run.cells()["clock.timer.set", "reference", 1, 1])
    assert [step.verb for step in trace.steps] == ["open_app", "tap", "set_picker", "tap", "done"]
    assert run.image_path(trace.final_screenshot).is_file()
    assert round(run.ledger().spent, 6) == 0.00042

    assert phonebench("report", folder).code == 0
    with (folder / "board.csv").open(encoding="utf-8-sig") as board:
        assert {row["model"]: row["passed"] for row in csv.DictReader(board)} == {"reference": "2", "model-a": "1"}
    assert "The timer can be set." in (folder / "report.html").read_text()
    assert "0 judged now, 2 earlier" in phonebench("arena", "judge", folder, "--judge", "outcome").out


def test_format_2_opens_whole(phonebench, tmp_path):
    folder = shutil.copytree(STORED / "format-2", tmp_path / "run")
    run = Run.open(folder)
    assert [cell.reason for cell in run.attempts() if not cell.scored] == ["provider-error"]
    cells = run.cells()
    assert cells["family.door_list", "reference", 1, 2].outcome == "pass"
    regraded = cells["note", "model-a", 1, 1]
    assert (regraded.first_outcome, regraded.outcome, regraded.continued) == ("pass", "fail", True)
    trace = run.trace(regraded)
    assert trace.steps[2].action["text"] == "ax\bb"
    assert [check.name for check in trace.checks if not check.ok] == ["answer"]
    assert run.instance(trace).task["id"] == "note"
    assert run.image_path(trace.final_screenshot).is_file()
    assert run.ledger().spent > 0

    assert phonebench("report", folder).code == 0
    with (folder / "board.csv").open(encoding="utf-8-sig") as board:
        assert {row["model"]: float(row["passed"]) for row in csv.DictReader(board)} == {"reference": 2, "model-a": 0}
    assert "The same stored actions" in (folder / "report.html").read_text()
