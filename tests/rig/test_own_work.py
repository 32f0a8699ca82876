"""Where a task does not allow deleting, an agent may delete what it made and nothing else, on either kind of phone."""

import pytest
from harness import leased, written

from pytest_phonebench.episode import PhoneEnv
from pytest_phonebench.proof.plays import Play

DELETE = "tap: {type: Button, text: Delete}"


def swiped(row):
    return f"swipe: {{on: {{type: Cell, contains: {row}}}, direction: left}}, {DELETE}"


def alarm(label):
    return f"clock.add_alarm: {{hour: 9, minute: 41, half: AM, label: {label}}}"


def person(first):
    return f"tap: Add, type: {{into: First name, text: {first}}}, tap: {{within: NavigationBar, text: Done}}"


def note(text):
    return f"tap: New note, type: {{text: {text}, enter: false}}"


ALARMS = "open_app: Clock, tap: Alarms"
RENAME = "tap: {type: Cell, contains: Old}, type: {into: {type: TextField}, text: Other, clear: true}, clock.save"
LIST = "open_app: Reminders, tap: {text: Continue, optional: true}, tap: {type: Cell, text: Reminders}"
PERSON = f"open_app: Contacts, {person('Old')}"
NOTE = f"open_app: Notes, {note('Old')}"
MOVE = "notes.add_folder: Mine, tap: {type: Cell, text: Notes}, notes.move: {title: Old, folder: Mine}, back"
EVENT = "calendar.launch, calendar.new: Old, calendar.save"
TWO_EVENTS = "open_app: Calendar, calendar.new: Mine, calendar.save"
REMINDER, TWO_REMINDERS = (f"{LIST}, reminders.add: {title}" for title in ("Old", "Mine"))
CASES = {  # the setup, the play, and whether it is refused
    "own alarm": ("Clock", f"{ALARMS}, {alarm('Old')}", f"{ALARMS}, {alarm('Mine')}, {swiped('Mine')}", False),
    "old alarm": ("Clock", f"{ALARMS}, {alarm('Old')}", f"{ALARMS}, {alarm('Mine')}, {swiped('Old')}", True),
    "renamed": ("Clock", f"{ALARMS}, {alarm('Old')}", f"{ALARMS}, {alarm('Mine')}, {RENAME}, {swiped('Other')}", True),
    "own timer": ("Clock", "", f"open_app: Clock, tap: Timers, tap: Start, {swiped('15 min')}", False),
    "own card": ("Contacts", PERSON, f"open_app: Contacts, {person('Mine')}, contacts.delete", False),
    "old card": ("Contacts", PERSON, f"open_app: Contacts, {person('Mine')}, back, tap: Old, contacts.delete", True),
    "own note": ("Notes", NOTE, f"open_app: Notes, {note('Mine')}, tap: More, {DELETE}", False),
    "own folder": ("Notes", NOTE, f"open_app: Notes, notes.add_folder: Mine, {swiped('Mine')}", False),
    "filled folder": ("Notes", NOTE, f"open_app: Notes, {MOVE}, {swiped('Mine')}", True),
    "own reminder": ("Reminders", REMINDER, f"{TWO_REMINDERS}, {swiped('Mine')}", False),
    "old reminder": ("Reminders", REMINDER, f"{TWO_REMINDERS}, {swiped('Old')}", True),
    "own event": ("Calendar", EVENT, f"{TWO_EVENTS}, calendar.pick: Mine, calendar.delete", False),
    "old event": ("Calendar", EVENT, f"{TWO_EVENTS}, calendar.pick: Old, calendar.delete", True),
}


@pytest.mark.parametrize("physical", [False, True], ids=["simulator", "physical"])
@pytest.mark.parametrize("case", CASES)
def test_deleting(tmp_path, physical, case):
    app, setup, moves, refused = CASES[case]
    text = f"id: t\nname: t\ninstruction: t\napps: [{app}]\nsetup: [{setup}]\nchecks: [see: x]\nsolution: [{moves}]"
    task = written(tmp_path, text)
    with leased(physical) as (_, lease):
        (play := Play(PhoneEnv(lease), task, task.solution)).run()
    refusals = [step.result for step in play.episode.trace.steps if step.refused]
    assert bool(refusals) == refused
    assert all("that you did not make" in refusal for refusal in refusals)
    assert refused or not play.stuck
