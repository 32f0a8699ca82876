"""Invented runs for the report's tests. Nothing here is a measurement."""

import csv
import io
import json

from PIL import Image

from pytest_phonebench.results.records import Attempt, Cell, Manifest, ModelInfo, PhoneInfo, RunSettings, TaskInfo
from pytest_phonebench.results.run import Run

OUTCOMES = {"P": "pass", "F": "fail", "N": "not-scored"}


def new_run(folder, models, tasks, kind="simulator", **settings):
    """`models` and `tasks` map each name to the fields of its entry."""
    manifest = Manifest(
        package_version="0",
        settings=RunSettings(**settings),
        phones={"desk-00008110": PhoneInfo(kind=kind, model="iPhone", ios="18.0")},
        models={name: ModelInfo(**{"version": "1", **fields}) for name, fields in models.items()},
        tasks={name: TaskInfo(**{"version": "1", "solution_steps": 2, **fields}) for name, fields in tasks.items()},
    )
    run = Run(folder, manifest)
    run.save_manifest()
    return run


def add(run, task, model, letter, trace=None, images=(), **fields):
    defaults = {"task_version": "1", "model_version": "1", "reason": "rate-limit" if letter == "N" else None}
    defaults["instance"] = f"trial {fields.get('trial', 1)}"
    cell = Cell(task=task, model=model, outcome=OUTCOMES[letter], **defaults | fields)
    return run.append(Attempt(cell, trace, images=list(images)))


def lettered_run(folder, letters, models=None, tasks=None, **settings):
    """For each model a letter per task (t00, t01...): Pass, Fail, Not scored, or `.` for none. `|` parts trials."""
    trials = {model: text.split("|") for model, text in letters.items()}
    first = next(iter(trials.values()))
    names = [f"t{number:02}" for number in range(len(first[0]))]
    entries = {model: (models or {}).get(model, {}) for model in letters}
    run = new_run(folder, entries, {name: (tasks or {}).get(name, {}) for name in names}, trials=len(first), **settings)
    for model, texts in trials.items():
        for trial, text in enumerate(texts, 1):
            for task, letter in zip(names, text, strict=True):
                if letter != ".":
                    add(run, task, model, letter, trial=trial)
    return run


def png(colour):
    content = io.BytesIO()
    Image.new("RGB", (40, 80), colour).save(content, "PNG")
    return content.getvalue()


def rows(path):
    return list(csv.DictReader(io.StringIO(path.read_text(encoding="utf-8"))))


def summary(folder):
    return json.loads((folder / "summary.json").read_bytes())


def picked(records, *names):
    return [tuple(record[name] for name in names) for record in records]
