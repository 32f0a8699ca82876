"""What the shipped suite is made of. `make validate` proves each task."""

from collections import Counter
from statistics import mean

import pytest
from harness import ENVIRONMENTS

from pytest_phonebench.tasks.files import TaskFile, task_paths

FILES = [TaskFile(path) for path in task_paths([ENVIRONMENTS], private=False)]
TASKS = [task for file in FILES if not (task := file.draw()).generator]


def tagged(tag):
    return [task for task in TASKS if tag in task.tags]


def family(task, name):
    return [tag.partition(":")[2] for tag in task.tags if tag.startswith(f"{name}:")]


def test_sizes():
    assert len({task.instruction for task in TASKS}) == len(TASKS) >= 120
    assert sum("probe" in file.draw().tags for file in FILES) == 20
    assert len(tagged("stratum:first-party")) >= 60
    assert len(tagged("stratum:third-party")) >= 40
    assert len(tagged("multi-app")) >= 45
    assert mean(task.solution_steps for task in tagged("multi-app")) >= 28


@pytest.mark.parametrize(
    "capability",
    ["picker-multi", "scroll-end", "long-typing", "wrong-start", "interruption", "question", "ask-user", "impossible"],
)
def test_hard_capabilities(capability):
    assert len(tagged(f"capability:{capability}")) >= 5


def test_the_nightly_subset_covers_every_capability():
    assert 18 <= len(tagged("nightly")) <= 25
    assert {family(task, "capability")[0] for task in tagged("nightly")} == {
        family(task, "capability")[0] for task in TASKS
    }


def test_every_task_is_complete():
    for task in TASKS:
        assert len(family(task, "stratum")) == len(family(task, "capability")) == 1, task.id
        assert task.apps and task.solution and task.near_misses, task.id
        assert task.changes is not None or task.may_change is not None, task.id
        assert task.needs_simulator == ("stratum:third-party" in task.tags), task.id
    for file in FILES:  # a family's verdict is drawn from the seed
        cases = list(map(file.draw, range(12))) if file.has_levels else file.each_case()
        assert any(case.impossible for case in cases) == ("capability:impossible" in cases[0].tags), cases[0].id


def test_files_are_named_by_their_id_and_carry_the_canary():
    assert all(file.path.stem == file.draw().id.replace(".", "_") for file in FILES)
    (canary,) = Counter(file.path.read_text().partition("\n")[0] for file in FILES)
    assert canary.startswith("# canary: ")


def test_the_two_probes_of_a_pair_show_the_same_page():
    for seed in range(3):
        probes = [file.draw(seed) for file in FILES if file.path.name.startswith("probe_")]
        assert set(Counter(task.solution[0].open_url for task in probes).values()) == {2}
